// Taps in the spellbook and the casting dialog, CPU slowed 4×: with one caster, and then among 200 characters.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { fromPaper, rollParty } from "../../tests/browser/support/scenes.js";

const CROWD = 200;

async function measure(page, scene, target) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog", { name: "Cast a spell" });
  const fireball = button("Cast Fireball");
  const options = { target, times: 20 };

  await reportTaps(page, `Open the casting dialog, ${scene}`, () => fireball.click(), {
    ...options,
    between: () => button("Close").click(),
  });
  await fireball.click();
  await reportTaps(page, `Tick a target, ${scene}`, () => dialog.getByRole("checkbox").first().click(), options);

  // Taking each cast back keeps the target alive, and the spell memorized.
  await dialog.getByRole("checkbox").first().check();
  await reportTaps(page, `Cast Fireball, ${scene}`, () => button("Cast").click(), {
    ...options,
    between: () => button("Take back").click(),
  });
  await button("Close").click();
}

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  await page.goto("./");
  await fromPaper(page, "Odo", { Intelligence: 8 }, ["Magic Casting", "Fireball"]);
  await page.goto("./#/spells");
  await page.getByText("Ready offline").waitFor();
  await slowCpu(page);
  await measure(page, "alone", 50);

  await page.goto("./#/characters");
  await rollParty(page, CROWD - 1);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goto("./#/spells");
  await measure(page, `${CROWD} characters`, 100);
});
