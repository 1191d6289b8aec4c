// The bestiary, the monster editor, encounters and the forecast.
import {
  button,
  expect,
  expectUsable,
  expectUsableEverywhere,
  field,
  link,
  number,
  open,
  order,
  retype,
  started,
  test,
} from "./support/index.js";
import { visit } from "./support/saves.js";

const monsters = (within) => within.getByRole("list", { name: "Monsters" }).getByRole("listitem");
const statBlock = (page) => page.getByRole("region", { name: "Stat block" });
const forecast = (page) => page.getByRole("region", { name: "Forecast" });
const SIMULATION = { timeout: 60_000 };
const finished = (page) => expect(forecast(page)).toContainText("10,000 fights.", SIMULATION);

async function newMonster(page, name) {
  await open(page, "#/monsters");
  await button(page, "New monster").click();
  await field(page, "Monster name").pressSequentially(name);
}

async function pick(page, count, name) {
  await number(page, "How many").fill(String(count));
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

test("a goose is found, copied, changed and kept through a reload", async ({ page }) => {
  await open(page, "#/monsters");
  await expect(monsters(page)).toHaveCount(35);
  await expectUsableEverywhere(page);
  await button(page, "New monster").click();
  await link(page, "Bestiary").click();
  await expect(monsters(page).first()).toContainText("Lunch-Bound Chicken");
  await page.getByRole("combobox", { name: "Sort" }).selectOption("Strongest first");
  await expect(monsters(page).first()).toContainText("Dragon");
  await page.getByRole("searchbox", { name: "Search monsters" }).fill("GOOSE ");
  await expect(monsters(page)).toHaveCount(1);
  await button(page, "Goose").click();
  await expect(page.getByRole("dialog")).toContainText("HONK.");
  await expectUsableEverywhere(page);

  await button(page, "Copy and tweak").click();
  await field(page, "Monster name").fill("Goose <b>Prime</b>");
  await page.getByRole("textbox", { name: /Body parts/ }).fill("\nLeft foot\n\nRight foot\n");
  await number(page, "Maximum HP").fill("90");
  await button(page, "Add a hide").click();
  await button(page, "Done").click();
  await button(page, "Add a starting status").click();
  await button(page, "Done").click();
  await page.getByRole("checkbox", { name: "Dazed" }).check();

  await page.reload();
  await started(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Goose <b>Prime</b>");
  for (const text of ["90 HP", "Thick Hide (5 Hits)", "Invisible, Never Dazed", "Left foot; Right foot"]) {
    await expect(statBlock(page)).toContainText(text);
  }
  await expectUsableEverywhere(page);
  await button(page, "Work it out").click();
  await expect(statBlock(page)).toContainText(/Boss|Doom/, SIMULATION);

  await button(page, "Delete").click();
  await expect(monsters(page).first()).toContainText("Lunch-Bound Chicken");
  await button(page, "Undo").click();
  await expect(monsters(page).first()).toContainText("Prime");
});

test("a homemade monster gets a poisonous sword, loot and a status of its own", async ({ page }) => {
  await newMonster(page, "Moth");
  const dialog = page.getByRole("dialog");
  await button(page, "Add an attack").click();
  await field(dialog, "Item name").fill("Sword");
  await number(dialog, "Damage").fill("5");
  await button(dialog, "Make hits cause a status").click();
  await dialog.getByRole("button", { name: /^Poisoned/ }).click();
  await button(dialog, "Done").click();
  await button(page, "Remove Claws").click();
  await button(page, "Add a starting status").click();
  await field(dialog, "Status name").fill("Dusty");
  await button(dialog, "Done").click();
  await button(page, "Add gear").click();
  await dialog.getByRole("button", { name: /Dagger/ }).click();
  for (const text of ["AttacksSword (5 damage, leaves the target Poisoned)", "TraitsDusty", "LootDagger"]) {
    await expect(statBlock(page)).toContainText(text);
  }
});

test("emptying a line of Body parts leaves the typing on that line", async ({ page }) => {
  await newMonster(page, "Moth");
  const parts = page.getByRole("textbox", { name: /Body parts/ });
  await parts.fill("Wing\nEye\nFeeler");
  await parts.press("ArrowUp");
  await parts.press("End");
  for (const key of ["Backspace", "Backspace", "Backspace", ..."Dust"]) await page.keyboard.press(key);
  await expect(parts).toHaveValue("Wing\nDust\nFeeler");
  await expect(statBlock(page)).toContainText("Wing; Dust; Feeler");
});

test("one Undo in the monster editor takes back one edit", async ({ page }) => {
  await newMonster(page, "Moth");
  const edits = [
    ["Eats socks.", () => field(page, "Description").pressSequentially("Eats socks.")],
    ["Flap!", () => field(page, "Threat it shouts").pressSequentially("Flap!")],
    ["30 HP", () => retype(number(page, "Maximum HP"), "30").then(() => page.keyboard.press("Tab"))],
    ["6 Str", () => button(page, "Raise Strength").click()],
    ["Climb", () => page.getByRole("checkbox", { name: "Climb" }).check()],
    ["Flies", () => page.getByRole("checkbox", { name: "Flies" }).check()],
    ["Never Dazed", () => page.getByRole("checkbox", { name: "Dazed" }).check()],
    ["Fears lamps.", () => field(page, "Notes").pressSequentially("Fears lamps.")],
  ];
  for (const [, edit] of edits) await edit();
  for (const [shown] of edits.toReversed()) {
    await expect(statBlock(page)).toContainText(shown);
    await button(page, "Undo").click();
    await expect(statBlock(page)).not.toContainText(shown);
  }
  await expect(field(page, "Monster name")).toHaveValue("Moth");
});

test("an encounter is built, forecast, shared and started", async ({ page, newDevice }) => {
  await open(page, "#/monsters/encounters");
  await button(page, "New encounter").click();
  await link(page, "Encounters").click();
  await expect(page.getByText("No encounters yet")).toBeVisible();
  await expectUsableEverywhere(page);
  await button(page, "New encounter").click();
  await field(page, "Encounter name").fill("Lunch");
  await button(page, "Add monsters").click();
  await pick(page, 2, "Dragon");
  await page.getByRole("button", { name: /^Goose/ }).click();
  await expectUsable(page);
  await button(page, "Done").click();
  await expect(number(page, "Number of Goose")).toHaveValue("1");
  await button(page, "Remove Goose").click();
  await finished(page);
  await expect(forecast(page)).toContainText("Hopeless");
  await expect(forecast(page).getByRole("list", { name: "Chance of dying" }).getByRole("listitem")).toHaveCount(4);
  await expectUsableEverywhere(page);

  await button(page, "Easy").click();
  await expect(forecast(page).getByText("Easy")).toBeVisible(SIMULATION);
  await expect(field(page, "Encounter name")).toHaveValue("Lunch");
  await button(page, "Undo").click();
  await expect(number(page, "Number of Dragon")).toHaveValue("2");

  await button(page, "Share").click();
  const friend = await newDevice();
  await friend.goto(await field(page, "Link").inputValue());
  await expect(friend.getByRole("region", { name: "Lunch" })).toContainText("2 × Dragon");
  await button(friend, "Add to my collection").click();
  await expect(number(friend, "Number of Dragon")).toHaveValue("2");
  await button(page, "Close").click();

  await button(page, "Roll a party").click();
  await page.getByText("For 4 characters").click();
  await page.getByRole("group").filter({ hasText: "For 4 characters" }).getByRole("checkbox").first().uncheck();
  await link(page, "Encounters").click();
  await expect(page.getByText("For 3 of 4 characters")).toBeVisible();
  await button(page, "Start the fight: Lunch").click();
  await expect(order(page).locator("> li")).toHaveCount(5);
  await finished(page);
  await expect(forecast(page)).toContainText("to go");
  await expect(button(page, "Undo")).toHaveAttribute("title", /2 × Dragon/);
});

test("a suggested encounter is kept, and search finds it", async ({ page }) => {
  await open(page, "#/monsters/encounters");
  await button(page, "Deadly").click();
  await expect(forecast(page).getByText("Deadly")).toBeVisible(SIMULATION);
  await button(page, "Remove the map").click();
  await page.getByRole("checkbox", { name: "On a map" }).uncheck();
  await button(page, "Easy").click();
  await expect(forecast(page).getByText("Easy")).toBeVisible(SIMULATION);
  await expect(button(page, "Add a map")).toBeVisible();
  await field(page, "Encounter name").fill("Lunch");
  await link(page, "Encounters").click();
  await button(page, "Search").click();
  await page.getByRole("searchbox").fill("lunch");
  await page.getByRole("button", { name: /^Lunch Your encounter/ }).click();
  await expect(field(page, "Encounter name")).toHaveValue("Lunch");
});

test("the tracker's forecast follows the monsters that are added", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Add monsters").click();
  await pick(page, 2, "Lunch-Bound Chicken");
  await button(page, "Done").click();
  await expect(forecast(page)).toContainText("Nothing to forecast");
  await button(page, "No characters yet: roll a party").click();
  await finished(page);
  await expect(forecast(page)).toContainText("Easy");
  await visit(page, "#/monsters");
  await button(page, "Dragon").click();
  await button(page, "Add to the fight").click();
  await visit(page, "#/fight");
  await expect(forecast(page)).toContainText("Hopeless", SIMULATION);
});
