import { test, expect, open, expectUsable, started, field, NARROW } from "./support/index.js";
import {
  doubleTap,
  editSheet,
  fillNumbers,
  fromPaper,
  health,
  number,
  retype,
  rollReal,
  unfold,
  useRealDice,
} from "./support/index.js";

const named = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const tap = (scope, name) => named(scope, name).click();
const top = (page) => page.getByRole("dialog").last();
const gear = (page) => page.getByRole("group", { name: "Belongings" });
const preview = (page) => page.getByRole("region", { name: "So far" });
const pickOption = (page, name) => top(page).getByRole("radio", { name, exact: true }).check();

/** From an open Gear fold. */
async function find(page, aisle, ...titles) {
  await tap(page, "Add an item");
  await pickOption(page, aisle);
  for (const title of titles) await tap(page, `Take ${title}`);
  await tap(top(page), "Done");
}

test("a chosen caster is made over a reload, and Back and a double tap do no harm", async ({ page }) => {
  await page.setViewportSize(NARROW);
  await open(page, "#/characters");
  await tap(page, "Other ways");
  await page.getByRole("link", { name: "Choose everything yourself" }).click();
  await tap(page, "Roll six stats");
  const rolled = async (stat) => (await named(page, new RegExp(`^${stat}`)).innerText()).match(/\d$/)[0];
  const [strength, intelligence] = [await rolled("Strength"), await rolled("Intelligence")];
  expect(strength).not.toBe(intelligence);
  await tap(page, /^Strength/);
  await tap(page, /^Intelligence/);
  await expect(preview(page)).toContainText(`${intelligence} Str`);
  await expect(preview(page)).toContainText(`${strength} Int`);
  await field(page, "Name").fill("Zelda");
  await expectUsable(page);

  await tap(page, "Next");
  await tap(page, "Next");
  await expect(page.getByRole("alert")).toHaveText("Pick a race first.");
  await tap(page, /^Elf/);
  await tap(page, "Next");
  for (const name of [/^Dodge/, /^Magic Casting/, /^Fireball/, /^Heal Wounds/]) await tap(page, name);
  await expectUsable(page);
  await doubleTap(named(page, "Next"));
  await tap(page, "Buy Dagger for 3 GP");
  await expectUsable(page);

  const halfMade = await preview(page).innerText();
  await page.reload();
  await started(page);
  await expect(page.getByRole("heading", { name: "Go shopping" })).toBeVisible();
  for (const step of ["Pick two skills", "Pick a race", "Place your rolls"]) {
    await page.goBack();
    await expect(page.getByRole("heading", { name: step })).toBeFocused();
  }
  await page.goBack();
  await page.getByRole("link", { name: "Carry on choosing" }).click();
  for (const name of ["Gear", "Back", "Next"]) await tap(page, name);
  await expect(preview(page)).toHaveText(halfMade, { useInnerText: true });
  await tap(page, "Finish");
  await expect(page.getByRole("heading", { name: "Zelda", level: 1 })).toBeAttached();
  await unfold(page, "Gear");
  await expect(gear(page)).toContainText("Dagger");
  await page.goBack();
  await expect(page).toHaveURL(/#\/characters$/);
});

test("a new race that brings a picked skill keeps the old race's skill, and says so", async ({ page }) => {
  await open(page, "#/characters/new");
  for (const name of ["Roll six stats", "Next", /^Dwarf/, "Next", /^Hide/, /^Dodge/, "Back", /^Halfling/])
    await tap(page, name);
  await expect(
    page.getByText("Hide now comes with the race, so Combat Training is your pick in its place."),
  ).toBeVisible();
  await expect(preview(page)).toContainText("Skills: Hide, Combat Training, Dodge");
});

test("a character shops, gets drunk, sleeps it off and reaches level 3", async ({ page }) => {
  await page.setViewportSize(NARROW);
  await open(page, "#/characters");
  await tap(page, "Other ways");
  await tap(page, "Copy one from paper");
  await expectUsable(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("Nameless");
  await fromPaper(page, "Zelda", { Gold: 20 });
  await useRealDice(page);

  await tap(page, "Shop");
  await expect(named(page, "Take that back")).toBeDisabled();
  await pickOption(page, "Armor");
  await expect(top(page).getByRole("listitem").filter({ hasText: "Upper, 18 Hits" })).toContainText("Hits 0 → 18");
  await tap(page, "Buy Splint Mail for 20 GP");
  await tap(page, "Take that back");
  await tap(page, "Buy Chain Mail for 15 GP");
  await tap(page, "Buy Iron Shield for 9 GP");
  await expect(page.getByRole("alert")).toHaveText("Zelda has 5 GP and needs 9.");
  await expectUsable(page);
  await tap(top(page), "Close");

  await tap(page, "Tavern");
  await top(page).getByRole("combobox", { name: "Who pays" }).selectOption("The house");
  await tap(page, "Order Tequila, Free");
  await rollReal(page, 12);
  await expect(top(page)).toContainText(/Hic!.*Zelda is Very Drunk \(40 min\)\./);
  await expectUsable(page);
  await tap(page, "Sleep it off");
  await tap(page, "Sleep until morning (1 d)");
  await expect(top(page)).toContainText("Zelda is no longer Very Drunk.");
  await expectUsable(page);
  await tap(top(page), "Close");
  await tap(top(page), "Close");
  await expect(named(page, /Day 2.*08:00.*pass time/)).toBeVisible();

  await unfold(page, "Level");
  await tap(page, "Award EXP");
  await field(top(page), "EXP").fill("3,000");
  await page.keyboard.press("Enter");
  await tap(page, "Level up");
  await tap(top(page), "Vit 5 → 6");
  await expect(top(page)).toContainText("You also gain 1d4+1 HP.");
  await tap(page, "Take level 2");
  await rollReal(page, 3);
  await tap(top(page), "Spot");
  await expectUsable(page);

  await page.reload();
  await tap(page, "Level up");
  await expect(named(top(page), "Spot")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Take level 3");
  await rollReal(page, 2);
  await expect(top(page)).toContainText("Zelda is level 3, with 18/18 HP.");
  await tap(top(page), "Done");
  await unfold(page, "Skills");
  await expect(page.getByRole("list", { name: "Skills" })).toContainText("Spot");
});

test("a homemade weapon is bought, rewritten, handed over and sold", async ({ page }) => {
  await open(page, "#/characters");
  await fromPaper(page, "Una");
  await fromPaper(page, "Odo", { Gold: 30 });
  await tap(page, "Shop");
  await tap(page, "Make your own");
  await field(page, "Item name").fill("Ladle <of> Doom");
  await number(page, "Price in GP").fill("24");
  await tap(page, "Make hits cause a status");
  await tap(top(page), /^Dazed/);
  await expectUsable(page);
  await tap(top(page), "Done");
  await tap(page, "Buy Ladle <of> Doom for 24 GP");
  await tap(top(page), "Close");

  await unfold(page, "Gear");
  await tap(page, "Stow Ladle <of> Doom");
  await expect(named(page, "Wield Ladle <of> Doom")).toBeFocused();
  await expect(gear(page)).toContainText("1 of 4 spaces");
  await expectUsable(page);
  await tap(gear(page), /^Ladle <of> Doom 3 damage, leaves the target Dazed/);
  await tap(top(page), "Raise Damage");
  await expectUsable(page);
  await tap(top(page), "Give");
  await expect(gear(page)).not.toContainText("Ladle");

  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await page.getByRole("link", { name: /^Una/ }).click();
  await unfold(page, "Gear");
  await expect(gear(page)).toContainText("4 damage");
  await tap(page, "Shop");
  await pickOption(page, "Sell");
  await expect(named(page, "Sell Ladle <of> Doom for 12 GP")).toBeVisible();
  await expectUsable(page);
  await tap(page, "Haggle over Ladle <of> Doom");
  await number(page, "Price in GP").fill("5");
  await tap(page, "Sell it");
  await expect(page.getByRole("alert")).toHaveText("Price in GP must be a whole number from 6 to 24.");
  await number(page, "Price in GP").fill("24");
  await tap(page, "Sell it");
  await expect(top(page)).toContainText("24 GP");
  await expect(top(page)).toContainText("Nothing to sell");
});

test("a double tap sells one item, though the next slides under the finger", async ({ page }) => {
  await open(page);
  await fromPaper(page, "Odo");
  await unfold(page, "Gear");
  await find(page, "Weapons", "Club", "Dagger");
  await tap(page, "Shop");
  await pickOption(page, "Sell");
  await doubleTap(named(page, "Sell Club for 1 GP"));
  await tap(top(page), "Close");
  await expect(gear(page).getByRole("listitem")).toHaveText([/^Dagger/]);
});

test("a half-typed number changes no gold and repairs no armor", async ({ page }) => {
  await open(page);
  await fromPaper(page, "Una");
  await fromPaper(page, "Odo", { Gold: 25 });
  await unfold(page, "Gear");
  await tap(page, "Gold: 25");
  await number(page, "GP in the purse").click();
  for (const key of ["End", "Backspace", "Backspace", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("alert")).toContainText("GP in the purse must be a whole number");
  await expect(number(page, "GP in the purse")).toHaveValue("25");

  await number(page, "GP to give away").fill("0");
  await tap(page, "Give");
  await expect(page.getByRole("alert")).toContainText("GP to give away must be a whole number from 1");
  await expect(number(page, "GP in the purse")).toHaveValue("25");
  await expectUsable(page);
  await number(page, "GP to give away").fill("10");
  await tap(page, "Give");
  await expect(named(page, "Gold: 15")).toBeVisible();

  await find(page, "Armor", "Chain Mail");
  await tap(gear(page), /^Chain Mail/);
  await fillNumbers(page, { "Hits left": 9 });
  await retype(number(page, "Hits when new"), "20");
  await tap(top(page), "Done");
  await expect(gear(page)).toContainText("Upper, 9/20 Hits");
});

test("a potion is kept at full HP, with a word why, and drunk when it would help", async ({ page }) => {
  await open(page);
  await fromPaper(page, "Odo");
  await unfold(page, "Gear");
  await find(page, "Other", "Healing Potion");
  await tap(page, "Drink Healing Potion");
  await expect(page.getByRole("alert")).toHaveText("Odo is at full HP, so a potion would be wasted.");
  await editSheet(page, { HP: 11 });
  await tap(page, "Drink Healing Potion");
  await expect(health(page)).toContainText("12/12");
  await expect(gear(page)).not.toContainText("Healing Potion");
});

test("the party checks, drinks a round at the price shown, and earns together", async ({ page }) => {
  await open(page);
  await fromPaper(page, "Una", { Stamina: 0, Strength: 8, Level: 2 });
  await fromPaper(page, "Bo", { HP: 2, Strength: 1 });
  await fromPaper(page, "Odo", { Gold: 20, Stamina: 8, Strength: 1 });
  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await tap(page, "Group check");
  await tap(top(page), "Roll");
  await expect(top(page)).toContainText("1 of 3 passed");
  await tap(top(page), "Close");

  await tap(page, "Buy a round");
  const payer = top(page).getByRole("combobox", { name: "Who pays" });
  await payer.selectOption("Odo (20 GP)");
  await expect(top(page).getByRole("listitem").filter({ hasText: "Could kill" })).toHaveText([
    /^Troll-whomper.*Could kill Bo/,
  ]);
  await tap(page, "Order Brandy, 18 GP");
  await expect(top(page)).toContainText("Odo pays 18 GP.");
  await expect(top(page)).toContainText("Una is Drunk");
  await expect(payer.getByRole("option", { selected: true })).toHaveText("Odo (2 GP)");
  await expectUsable(page);
  await tap(top(page), "Close");

  await tap(page, "Award EXP");
  await field(top(page), "EXP").fill("1000");
  await top(page)
    .getByRole("checkbox", { name: /^Divide by level/ })
    .check();
  await top(page).getByText("To each of 3").click();
  await top(page).getByRole("checkbox", { name: "Bo" }).uncheck();
  await expectUsable(page);
  await tap(page, "Award it");
  const cards = page.getByRole("list", { name: "Characters" }).getByRole("listitem");
  await expect(cards.filter({ hasText: "Level up!" })).toHaveText([/^Odo/]);
});

test("a status is changed and ended, and a special poison is saved once and given again", async ({ page }) => {
  await open(page);
  await fromPaper(page, "Odo");
  await tap(page, "Statuses");
  await tap(page, "Dazed 3 turns");
  await tap(page, "Statuses");
  await expectUsable(page);
  await tap(page, "Change Dazed");
  await tap(page, "Lower Turns");
  await tap(page, "Apply");
  await expect(page.getByRole("list", { name: "Statuses", exact: true })).toContainText("Dazed 2 turns");
  await tap(page, "End Dazed");

  await tap(page, "Adjust Poisoned");
  await field(page, "Status name").fill(" ");
  await tap(page, "Save for later");
  await expect(page.getByRole("alert")).toHaveText("Give the status a name.");
  await field(page, "Status name").fill("Bad Oyster");
  await tap(page, "Save for later");
  await page.getByRole("combobox", { name: "Add an effect" }).selectOption("Fails checks");
  await top(page).getByRole("checkbox", { name: "Dex" }).check();
  await named(page, "Remove this effect").first().click();
  await expect(page.getByRole("list", { name: "Effects" }).getByRole("listitem")).toHaveText([
    /^Fails Dex and Com checks\./,
  ]);
  await number(page, "Turns").fill("7");
  await expectUsable(page);
  await tap(page, "Save for later");
  await page.goBack();
  await expect(named(page, /^Bad Oyster/)).toHaveCount(1);
  await tap(page, "Bad Oyster 7 turns");
  await expect(health(page)).toContainText("Bad Oyster (7 turns)");
  await expect(health(page)).not.toContainText("Dazed");
});

test("a house rule mends armor at midnight", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "At midnight" }).check();
  await expectUsable(page);
  await fromPaper(page, "Odo");
  await unfold(page, "Gear");
  await find(page, "Armor", "Helmet");
  await tap(gear(page), /^Helmet/);
  await tap(top(page), "Lower Hits left");
  await tap(top(page), "Done");
  await expect(gear(page)).toContainText("3/4 Hits");
  await tap(page, /pass time$/);
  await tap(page, /^Sleep until morning/);
  await tap(top(page), "Close");
  await expect(gear(page)).toContainText("4/4 Hits");
});
