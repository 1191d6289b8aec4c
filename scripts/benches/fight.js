// Taps in the tracker: the sample fight, then 100 combatants among 200 characters with a full log.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { button } from "../../tests/browser/support/names.js";

async function sampleFight(browser, site) {
  const page = await phone(browser, site);
  await page.goto("./#/fight");
  await button(page, "Sample fight").click();
  return page;
}

async function swell(page) {
  await page.getByRole("link", { name: "Characters" }).click();
  await button(page, "Roll a party").click();
  await page.getByRole("spinbutton", { name: "Party size" }).fill("196");
  await button(page, "Roll them").click();
  await page.getByRole("link", { name: "Fight" }).click();
  await button(page, "Add").click();
  await button(page, "Improvise someone").click();
  await page.getByRole("spinbutton", { name: "How many" }).fill("91");
  await button(page, "Add to the fight").click();
  // Each pair logs a few lines and leaves everyone standing.
  for (let n = 0; n < 150; n++) {
    await page.keyboard.press("1");
    await page.keyboard.press("Control+z");
  }
}

async function measure(page, size, target) {
  // Finding a button by its role would itself keep the slowed page busy.
  const tap = (selector) => () => page.locator(selector).first().click();
  const undo = () => page.keyboard.press("Control+z");
  await slowCpu(page);
  await reportTaps(page, `Attack, ${size}`, tap(".fight-targets button"), { target, times: 20 });
  await reportTaps(page, `Next turn, ${size}`, tap(".fight-go button"), { target, times: 20 });
  const monsters = page.locator(".fight-go .primary");
  while (!(await monsters.isVisible())) await page.keyboard.press("n");
  await reportTaps(page, `Play the monsters, ${size}`, tap(".fight-go .primary"), { target, times: 20, between: undo });
  await page.close();
}

await withSite(async ({ browser, site }) => {
  await measure(await sampleFight(browser, site), "9 combatants", 50);
  const crowded = await sampleFight(browser, site);
  await swell(crowded);
  await measure(crowded, "100 combatants", 100);
});
