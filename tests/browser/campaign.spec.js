// Keeping a campaign: players, spoils, the stash, people, the journal and our tables.
import {
  button,
  expect,
  expectUsableEverywhere,
  field,
  fromPaper,
  improvise,
  number,
  region,
} from "./support/index.js";
import { open, order, PHONE, printPdf, started, test } from "./support/index.js";
import { download, roster, visit } from "./support/saves.js";

test.use({ viewport: PHONE, timezoneId: "America/Chicago" });

const dialog = (page) => page.getByRole("dialog");
const pile = (within, name) => within.getByRole("button", { name });
const tab = (page, name) => page.getByRole("navigation", { name: "Campaign" }).getByRole("link", { name }).click();

async function reload(page) {
  await page.reload();
  await started(page);
}

/** Odo and Una, with 10 GP each. */
async function twoFriends(page) {
  await open(page, "#/characters");
  for (const name of ["Odo", "Una"]) await fromPaper(page, name, { Gold: 10 });
}

/** Kills every foe in the saved game, so that no journey depends on how a fight goes. */
async function winAtOnce(page) {
  await page.evaluate(() => {
    const key = "d4-table:game:first";
    const saved = JSON.parse(localStorage[key]);
    const { game, creatures } = saved.games[0];
    const foes = game.fight.order.filter(({ side }) => side === "foes").map(({ id }) => id);
    for (const foe of creatures.filter(({ id }) => foes.includes(id))) foe.hp = -1;
    localStorage[key] = JSON.stringify(saved);
  });
  await reload(page);
  await page.getByRole("link", { name: "EXP and loot" }).click();
}

test("a player is away, and gets no part of the gold or the fight", async ({ page }) => {
  await twoFriends(page);
  await fromPaper(page, "Wat", { Gold: 10 });
  await button(page, "More").click();
  await expectUsableEverywhere(page);
  await dialog(page).getByRole("link", { name: "Campaign" }).click();
  await tab(page, "Party");
  await field(page, "Who plays Wat").pressSequentially("Sam");
  await page.getByRole("checkbox", { name: "Sitting out" }).last().check();
  await reload(page);

  await visit(page, "#/characters");
  await expect(roster(page).last()).toContainText(/played by Sam.*Sitting out/);
  await button(page, "Award gold").click();
  await field(page, "GP").fill("15");
  await page.getByRole("checkbox", { name: "Split it between them" }).check();
  await button(page, "Award it").click();
  await visit(page, "#/campaign/party");
  await expect(page.getByRole("combobox", { name: "Who" }).getByRole("option")).toHaveText([
    "Odo (18 GP)",
    "Una (17 GP)",
  ]);
  await visit(page, "#/fight");
  await button(page, "Add the party").click();
  await expect(order(page).getByRole("listitem")).toHaveCount(2);
  await expect(order(page)).not.toContainText("Wat");
});

test("a fight's spoils go through the stash and the purse, and its ally stays", async ({ page }) => {
  await twoFriends(page);
  await visit(page, "#/fight");
  await button(page, "Add the party").click();
  await button(page, "Add monsters").click();
  await dialog(page).getByRole("searchbox").fill("Apologetic");
  for (let bandits = 0; bandits < 3; bandits++) await pile(dialog(page), "Apologetic Bandit").click();
  await page.keyboard.press("Escape");
  await button(page, "Add").click();
  await dialog(page).getByRole("radio", { name: "Party" }).check();
  await button(page, "Improvise someone").click();
  await field(page, "Name").fill("Sir Bob");
  await button(page, "Add to the fight").click();
  await button(page, "Start the fight").click();
  await winAtOnce(page);

  // Each bandit has 8 GP, a Short Sword (7 GP), a Leather Jerkin and a mask that nobody buys.
  const loot = region(page, "Loot");
  await expect(loot.getByRole("listitem")).toHaveCount(3);
  await field(page, "What the journal will call this fight").fill("Sorry Business");
  await pile(loot, "3 × Short Sword").click();
  await button(dialog(page), "Una").click();
  await expectUsableEverywhere(page);
  await button(dialog(page), "Leave").click();
  await button(page, "Sell all").click();
  await expect(loot.getByRole("listitem")).toContainText([/Una × 1 Sold × 2/, "Sold", "Left"]);
  await button(page, "Take all").click();
  await loot.getByRole("combobox", { name: "24 GP" }).selectOption("Party purse");
  await expect(page.getByRole("checkbox", { name: "Sir Bob" })).toBeChecked();
  await expectUsableEverywhere(page);
  await button(page, "End the fight").click();

  await visit(page, "#/campaign");
  await expect(region(page, "Recap")).toContainText("Sorry Business, against 3 × Apologetic Bandit: won");
  await expect(region(page, "Recap")).toContainText(/24 GP.*3 × Short Sword/);
  await tab(page, "People");
  await expect(page.getByRole("list", { name: "People" })).toContainText(/Sir Bob.*Ally/);
  await tab(page, "Party");
  await expectUsableEverywhere(page);
  await pile(region(page, "Stash"), "2 × Short Sword").click();
  await button(page, "Sell one for 3 GP").click();
  await pile(region(page, "Stash"), "Short Sword").click();
  await button(dialog(page), "Odo").click();
  await expect(region(page, "Stash")).not.toContainText("Short Sword");
  await number(page, "GP").fill("11");
  await button(page, "Put in").click();
  await expect(page.getByRole("alert")).toContainText("Odo has 10 GP and needs 11.");
  await button(page, "Share it out").click();
  await expect(region(page, "Purse")).toContainText(/1 GP between them.*Odo \(23 GP\)Una \(23 GP\)/);
});

test("the journal keeps each evening under its real date, and saves as Markdown", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-05T21:00:00-06:00");
  await twoFriends(page);
  await visit(page, "#/campaign");
  await expect(region(page, "Notes")).toContainText(/Session 1\s*Friday,? 5 March 2027/);
  await field(page, "Session title").fill("The <b>Goose</b>");
  await field(page, "Session notes").pressSequentially("# HONK");

  await page.clock.setFixedTime("2027-03-06T00:40:00-06:00");
  await visit(page, "#/tables/weapons");
  await button(page, "Roll 5d4").click();
  const weapon = await page.getByRole("group", { name: "Result" }).locator("p").innerText();
  await button(page, "Give").click();
  await expectUsableEverywhere(page);
  await button(dialog(page), "Una").click();

  await page.clock.setFixedTime("2027-03-12T19:00:00-06:00");
  await visit(page, "#/campaign");
  await reload(page);
  await expect(region(page, "Notes")).toContainText(/Session 2\s*Friday,? 12 March 2027/);
  await page.getByText("Previously…").click();
  await expect(page.getByRole("group").filter({ hasText: "Previously…" })).toContainText(`# HONKTreasure${weapon}`);
  await page.getByLabel("Date", { exact: true }).fill("2027-03-05");
  await expect(field(page, "Session notes")).toHaveValue("# HONK");
  await expectUsableEverywhere(page);
  const { name, text } = await download(page, "Save as Markdown");
  expect(name).toBe("My-game-journal.md");
  expect(text).toContain("## Session 1: The \\<b\\>Goose\\</b\\>");
  expect(text).toContain(`\\# HONK\n\n### Treasure\n\n- ${weapon}\n`);
  expect(text).not.toContain("Session 2");

  await button(page, "Undo").click();
  await expect(region(page, "Recap")).toContainText("Nothing to report");
});

test("people are made up in a tap, found again, and fought", async ({ page }) => {
  await open(page, "#/campaign/people");
  const people = page.getByRole("list", { name: "People" }).getByRole("listitem");
  await button(page, "Improvise someone").click();
  await expect(people).toContainText(["Has heard: "]);
  await field(page, "Find or add someone").fill("Doreen");
  await page.keyboard.press("Enter");
  await field(page, "Note").fill("Keeps the inn, and a grudge.");
  await dialog(page).getByText("Stats", { exact: true }).click();
  await page.getByRole("combobox", { name: "The stats of" }).selectOption("Goose");
  await button(page, "Use these").click();
  await expectUsableEverywhere(page);
  await button(page, "Done").click();
  await expectUsableEverywhere(page);
  await field(page, "Find or add someone").fill("GRUDGE");
  await expect(people).toHaveText([/Doreen.*5\/5/]);

  await button(page, "Fight Doreen").click();
  await expect(order(page)).toContainText("Doreen");
  await improvise(page, "Rat", {});
  await button(page, "Add").click();
  await page.getByText("People they have met").click();
  await dialog(page).getByRole("group").filter({ hasText: "People they have met" }).getByRole("button").click();
  await expect(order(page).getByRole("listitem")).toHaveCount(3);
});

test("our tables say whose they are, and the convention preset sets four rules", async ({ page }) => {
  await open(page, "#/tables");
  await region(page, "Ours, for improvising").getByRole("button", { name: "Roll on Tavern Names" }).click();
  await expect(page.getByText("Not from the rulebook")).toBeVisible();
  await expect(page.locator("tr[aria-current]")).toHaveCount(1);
  await expect(button(page, "Give")).toHaveCount(0);

  await visit(page, "#/settings");
  await page.getByRole("radio", { name: "Convention" }).check();
  for (const name of ["Doubled", "After each fight", "Not counted", "Even shares for the survivors"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
});

test("a d100 table of your own prints all its rows on one page", async ({ page }) => {
  const rows = Array.from({ length: 100 }, (_, n) => `${n + 1}. Smell number ${n + 1} of the sewer`);
  await open(page, "#/tables/new");
  await field(page, "Table name").fill("Smells");
  await field(page, "Rows").fill(rows.join("\n"));
  await button(page, "Save table").click();
  await expect(page.getByRole("heading", { name: "Smells" })).toBeVisible();
  const { pages, text } = await printPdf(page);
  expect(pages).toHaveLength(1);
  expect(new Set(text.match(/Smell number \d+/g)).size).toBe(100);
});
