// Playing alone: each kind of tap, over five days' quests.
import { percentile, phone, report, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

const DAYS = 5;

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  const times = { "Set out": [], "A choice in a scene": [], "A turn in a fight": [], "Play it out": [] };
  // Finding a button by its role would itself keep the slowed page busy.
  const choices = page.locator(".solo-choices button");
  const time = async (name, control) => times[name].push(await tapToPaint(page, () => control.press("Enter")));
  await page.goto("./#/solo");
  await choices.first().waitFor();
  await slowCpu(page);
  for (let day = 1; day <= DAYS; day++) {
    // Only the date: Playwright's clock would replace the timers that are being read.
    await page.evaluate((day) => (Date.prototype.getTime = () => Date.UTC(2027, 0, day, 12)), day);
    await time("Set out", choices.filter({ hasText: "Quest of the day" }));
    await page.locator(".solo-pips").waitFor();
    while (!(await page.locator(".solo-monument").count())) {
      const playOut = choices.filter({ hasText: "Play it out" });
      if (day % 2 === 0 && (await playOut.count())) await time("Play it out", playOut);
      else
        await time(
          (await page.locator(".map-view").count()) ? "A turn in a fight" : "A choice in a scene",
          choices.first(),
        );
    }
  }
  for (const [name, taps] of Object.entries(times)) {
    report(`${name}, median`, percentile(taps, 50), "ms");
    report(`${name}, 95th percentile`, percentile(taps, 95), "ms", 50);
  }
});
