// Taps on the sheet, sharing, and moving between screens: with one character, then with 200.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { rollParty } from "../../tests/browser/support/scenes.js";

const SCREENS = [
  "characters",
  "dice",
  "fight",
  "spells",
  "monsters",
  "adventures",
  "tables",
  "rules",
  "campaign",
  "print",
  "settings",
];

async function measure(page, size, target) {
  const options = { target, times: 20 };
  // Finding a button by its role would itself keep the slowed page busy.
  const tap = (selector) => () => page.locator(selector).first().click();
  const escape = () => page.keyboard.press("Escape");
  await slowCpu(page);
  await reportTaps(page, `Open a check, ${size}`, tap(".stat"), { ...options, between: escape });
  await tap(".stat")();
  await reportTaps(page, `Roll a check, ${size}`, tap("dialog .primary"), options);
  await escape();
  await reportTaps(page, `Undo, ${size}`, tap("[aria-label=Undo]"), options);
  await reportTaps(page, `Share, with its QR code, ${size}`, tap(".sheet-tools :nth-child(3)"), {
    ...options,
    between: escape,
  });
  const open = (n) => page.locator(`.nav [href="#/${SCREENS[n % SCREENS.length]}"]`).dispatchEvent("click");
  await reportTaps(page, `Open each screen, ${size}`, open, { target, times: 4 * SCREENS.length });
  await page.close();
}

await withSite(async ({ browser, site }) => {
  for (const [size, target] of [
    [1, 50],
    [200, 100],
  ]) {
    const page = await phone(browser, site);
    await page.goto("./");
    await rollParty(page, size);
    await page.locator(".card-name").first().click();
    await page.getByText("Ready offline").waitFor();
    await measure(page, `party of ${size}`, target);
  }
});
