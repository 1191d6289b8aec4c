// A year's campaign (20 sessions, 30 people, 40 things in the stash, a full log), and one ten times that.
import { backup, button, importFile, visit } from "../../tests/browser/support/saves.js";
import { phone, report, reportTaps, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

const FIRST_SESSION = 19_000;
const NOTES = "They haggled with the wrong goblin, set fire to the evidence, and promised to come back. ".repeat(15);

/** A backup with a fight under way, a full log and one person. */
async function seedGame(browser, site) {
  const page = await phone(browser, site);
  await page.goto("./#/campaign/people");
  await button(page, "Improvise someone").click();
  await visit(page, "#/fight");
  await button(page, "Sample fight").click();
  await button(page, "Next turn").evaluate((control) => {
    for (let n = 0; n < 1_000; n++) control.click();
  });
  const file = JSON.parse(await backup(page));
  await page.context().close();
  return file;
}

function campaign(seed, times) {
  const [saved] = seed.games;
  const each = (count, make) => Array.from({ length: count * times }, (_, n) => make(n));
  const person = saved.creatures.find((who) => who.monster?.person);
  const [item] = saved.creatures.find((who) => !who.monster).gear;
  const fight = { name: "Toll Bridge", foes: [["Goblin", 4]], rounds: 6, winner: "party", exp: 280, gold: 12 };
  const recap = (n) => ({
    date: FIRST_SESSION + 7 * n,
    fights: [fight, fight, fight],
    deaths: [["Odo the Damp", "poison"]],
    levels: [["Una Ninetoes", 2]],
    gold: 36,
    items: Array.from({ length: 10 }, (_, kind) => [`Somebody's keys ${kind}`, 1]),
  });
  const stash = { gold: 500, items: each(40, (n) => ({ ...item, id: 0, place: "stowed", name: `Trophy ${n}` })) };
  const game = {
    ...saved,
    game: { ...saved.game, stash },
    creatures: [...saved.creatures, ...each(30, (n) => ({ ...person, id: (n + 1).toString(16).padStart(16, "0") }))],
    journal: each(20, (n) => ({ date: FIRST_SESSION + 7 * n, title: `Trouble, part ${n}`, text: NOTES })),
    recaps: each(20, recap),
  };
  return JSON.stringify({ ...seed, games: [game] });
}

await withSite(async ({ browser, site }) => {
  const seed = await seedGame(browser, site);
  for (const [times, target] of [
    [1, 50],
    [10, 100],
  ]) {
    const file = campaign(seed, times);
    const scene = `${20 * times} sessions, ${Math.round(file.length / 1000)} kB`;
    const page = await phone(browser, site);
    const time = (name, act) => reportTaps(page, `${name}, ${scene}`, act, { target, times: 20 });
    await page.goto("./");
    await importFile(page, file);
    await page.getByText("Ready offline").waitFor();
    await slowCpu(page);

    await visit(page, "#/campaign");
    await page.getByRole("textbox", { name: "Session notes" }).focus();
    await time("Type a note", () => page.keyboard.press("o"));
    report(`Save as Markdown, ${scene}`, await tapToPaint(page, () => button(page, "Save as Markdown").click()), "ms");
    await visit(page, "#/campaign/people");
    await time("Improvise someone", () => button(page, "Improvise someone").click());
    await visit(page, "#/fight");
    await time("Next turn", () => button(page, "Next turn").click());
    await page.context().close();
  }
});
