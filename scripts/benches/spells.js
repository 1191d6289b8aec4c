// Taps in the spellbook and the casting dialog, CPU slowed 4×: with one caster, and then among 200 characters.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";

const CROWD = 200;

async function measure(page, scene, target) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog", { name: "Cast a spell" });
  const fireball = page.getByRole("button", { name: /^(Cast|Push your luck with) Fireball$/ });
  const options = { target, times: 20 };

  await reportTaps(page, `Open the casting dialog, ${scene}`, () => fireball.click(), { ...options, between: () => button("Close").click() });
  await fireball.click();
  await reportTaps(page, `Tick a target, ${scene}`, () => dialog.getByRole("checkbox").first().click(), options);

  // A stray blast stops to ask who is caught. Taking each cast back keeps the caster alive.
  const between = async () => {
    const question = page.getByRole("dialog", { name: "Your choice" });
    if (await question.isVisible()) await question.getByRole("button", { name: "Done" }).click();
    await button("Take back").click();
  };
  const cast = dialog.getByRole("button", { name: /^(Cast|Push your luck)$/ });
  await reportTaps(page, `Cast Fireball, ${scene}`, () => cast.click(), { ...options, between });
  await button("Close").click();
}

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  await page.goto("./#/spells");
  await page.getByRole("button", { name: "Roll a caster" }).click();
  await slowCpu(page);
  await measure(page, "alone", 50);

  await page.goto("./#/characters");
  await page.getByRole("button", { name: "Roll a party" }).click();
  const size = page.getByRole("spinbutton", { name: "Party size" });
  await size.fill(String(CROWD - 1));
  await page.getByRole("dialog").getByRole("button", { name: /^Roll/ }).click();
  await size.waitFor({ state: "detached" });
  await page.goto("./#/spells");
  await measure(page, `${CROWD} characters`, 100);
});
