// How long 200 pregens take to reach the browser's print dialog, and taps on the Print screen.
import { percentile, phone, report, reportTaps, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

/** Runs in the page: what the app does when printing begins, then the browser's layout of the result. */
function preparePages() {
  const start = performance.now();
  dispatchEvent(new Event("beforeprint"));
  const drawn = performance.now();
  const paper = document.querySelector(".print-paper");
  paper.style = "display: block; width: 190mm";
  paper.getBoundingClientRect();
  const laidOut = performance.now();
  const codes = paper.querySelectorAll(".qr").length;
  paper.style = "";
  dispatchEvent(new Event("afterprint"));
  if (codes !== 200) throw new Error(`${codes} QR codes were drawn`);
  return { drawing: drawn - start, layout: laidOut - drawn };
}

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("./#/print");
  await page.getByRole("spinbutton", { name: "Number of pregens" }).fill("200");

  const [ready, layouts] = [[], []];
  for (let run = 0; run < 5; run++) {
    const rolling = await tapToPaint(page, () => button("Roll pregens").click());
    const { drawing, layout } = await page.evaluate(preparePages);
    ready.push(rolling + drawing);
    layouts.push(layout);
  }
  report("200 pregens rolled and drawn, with QR codes, median", percentile(ready, 50), "ms", 1000);
  report("The browser's layout of them, median", percentile(layouts, 50), "ms");

  await slowCpu(page);
  await reportTaps(page, "Next page of 200", () => button("Next page").click());
  await reportTaps(page, "Roll 200 pregens", () => button("Roll pregens").click(), { target: 100, times: 20 });
  await page.getByLabel("Four to a page").check();
  await reportTaps(page, "Next page of 200, four to a page", () => button("Next page").click(), { target: 100 });
});
