// Search, and a table of 1,000 rows.
import { phone, report, reportTaps, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

const rows = Array.from({ length: 1000 }, (_, n) => `${n + 1}\tA drawer of 2d4 spoons, the ${n + 1} of its kind`);

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("./#/tables/new");
  // One event, as a paste is. `fill` would send one for each line.
  await page.getByRole("textbox", { name: "Rows" }).evaluate((field, text) => {
    field.focus();
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }, rows.join("\n"));
  await page.getByText("1000 rows on 1d1000").waitFor();
  await slowCpu(page);
  await reportTaps(page, "Type in 1,000 rows", () => page.keyboard.press("s"), { target: 100, times: 20 });
  await page.getByRole("textbox", { name: "Table name" }).fill("Drawers");
  await page.getByText("Drawers: 1000 rows").waitFor();
  report("Save 1,000 rows", await tapToPaint(page, () => button("Save table").click()), "ms", 100);
  await reportTaps(page, "Roll on 1,000 rows", () => button("Roll 1d1000").click(), { target: 100 });

  await page.goto("./#/tables/weapons");
  await reportTaps(page, "Roll on Weapons", () => button("Roll 5d4").click());

  await button("Search").click();
  await page.getByRole("searchbox").waitFor();
  report("First letter of a search", await tapToPaint(page, () => page.keyboard.press("a")), "ms", 100);
  const keys = [..."rmour", ...Array(6).fill("Backspace"), ..."spider", ...Array(6).fill("Backspace"), "a"];
  await reportTaps(page, "Each later letter", (n) => page.keyboard.press(keys[n % keys.length]));
});
