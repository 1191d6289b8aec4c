// Taps in the tracker: the sample fight with its map put away, then 100 combatants among 200 characters with a full log.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { loadDice } from "../../tests/browser/support/dice.js";
import { sampleWithNoMap } from "../../tests/browser/support/maps.js";
import { improvise, rollParty } from "../../tests/browser/support/scenes.js";

async function sampleFight(browser, site) {
  const page = await phone(browser, site);
  await page.addInitScript(loadDice, 1);
  await page.goto("./#/fight");
  await sampleWithNoMap(page);
  return page;
}

async function swell(page) {
  await page.getByRole("link", { name: "Characters" }).click();
  await rollParty(page, 196);
  await page.getByRole("link", { name: "Fight" }).click();
  await improvise(page, "Bystander", { "How many": 91 });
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
  await reportTaps(page, `Next turn, ${size}`, tap(".fight-go > :last-child"), { target, times: 20 });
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
