import {
  test,
  expect,
  open,
  started,
  expectUsable,
  expectUsableEverywhere,
  LAPTOP,
  button,
  doubleTap,
  unfold,
} from "./support/index.js";

const box = (page) => page.getByRole("textbox", { name: "Dice expression" });
const result = (page) => page.getByRole("status", { name: "Result" });
const history = (page) => page.getByRole("region", { name: "History" });
const asking = (page) => page.getByRole("dialog", { name: "Your dice" });

async function roll(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function withRealDice(page, whose) {
  await open(page, "#/dice");
  await page.getByRole("radio", { name: whose }).check();
}

test("typing shows the reading and the exact odds, and bad input is pointed at", async ({ page }) => {
  await open(page, "#/dice");
  const odds = page.getByRole("region", { name: "Odds" });
  await box(page).fill("4D6 kh3");
  await expect(page.getByText("The total of 4d6 (keeping the highest 3).")).toBeVisible();
  await expect(odds).toContainText("Mean 12.24");
  await expect(odds).toContainText("SD 2.85");
  await expect(odds).toContainText("Range 3 to 18");
  await box(page).press("Enter");
  await expect(result(page).getByRole("img")).toHaveCount(4);
  await expect(result(page).getByRole("img", { name: "dropped" })).toHaveCount(1);
  await expect(odds).toContainText("Last roll");

  // Of the 16 ways that 2d4 fall, 6 make 6 or more; so do 3 of a d8's faces.
  await roll(page, "2d4");
  await page.getByRole("textbox", { name: "Compare with" }).fill("1d8");
  await page.getByRole("radio", { name: "At least" }).check();
  await odds.getByText("As a table").click();
  await expect(odds.getByRole("row", { name: "6 37.5% 37.5%" })).toBeVisible();
  await expect(odds).toContainText("2d4 rolls higher 50% of the time, and 1d8 does 37.5%.");
  await expectUsableEverywhere(page);

  await roll(page, "2d4+1d0");
  await expect(page.getByRole("alert")).toContainText("A die needs at least one side.");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("0");

  await roll(page, "1000d100");
  await expect(odds).toContainText("too long to work out");
  await expect(result(page)).toContainText("1000d100");
});

test("taps build a pool and a check, and history and favourites outlast a reload", async ({ page }) => {
  await open(page, "#/dice");
  await button(page, "Roll 3d4").click();
  await expect(result(page).getByRole("img")).toHaveCount(3);
  for (const name of ["Add a d6", "Raise Modifier", "Add a d20", "Add a d6"]) await button(page, name).click();
  await expect(box(page)).toHaveValue("2d6+1d20+1");
  await button(page, "Roll").click();
  await expect(button(page, "Roll again")).toBeFocused();

  await button(page, "Favourites").click();
  await page.getByRole("textbox", { name: "Name for 2d6+1d20+1" }).fill("Big <stick>");
  await expectUsable(page);
  await button(page, "Save favourite").click();

  await button(page, "d4 check").click();
  for (const name of ["Raise Stat", "Raise Difficulty", "Raise Modifier", "Raise Modifier"])
    await button(page, name).click();
  await expect(box(page)).toHaveValue("3d4+2 vs 6");
  // 4 of the 64 ways make 4 or less.
  await expect(page.getByText("6.3% to pass")).toBeVisible();
  await expectUsableEverywhere(page);
  await roll(page, "0d4 vs 6");
  await expect(result(page)).toContainText("Passed!");

  await page.reload();
  await started(page);
  await expect(result(page)).toContainText("0d4 vs 6");
  await history(page).getByRole("button", { name: /^3d4 / }).click();
  await expect(history(page).getByRole("listitem")).toHaveCount(4);
  await button(page, "Big <stick>").click();
  await expect(result(page)).toContainText("2d6+1d20+1 # Big <stick>");
  await button(page, "Clear history").click();
  await expect(history(page).getByRole("listitem")).toHaveCount(0);
  await button(page, "Bring it back").click();
  await expect(history(page).getByRole("listitem")).toHaveCount(5);
});

test("one tray follows the player from screen to screen, and a roll is shown in one place", async ({ page }) => {
  await open(page, "#/characters");
  await button(page, "Dice tray").click();
  await button(page, "Roll 2d4").click();
  await expect(result(page).getByRole("img")).toHaveCount(2);
  await expectUsable(page);
  await box(page).fill("3d6");
  await page.getByRole("link", { name: "Odds, history and real dice" }).click();
  await expect(page.getByRole("region", { name: "Odds" })).toContainText("Mean 10.50");
  await expect(result(page)).toContainText("2d4");

  await page.setViewportSize(LAPTOP);
  const dock = page.getByRole("complementary", { name: "Tray and log" });
  await expect(dock.getByRole("region", { name: "Log" })).toBeVisible();
  await expect(result(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Fight" }).click();
  await button(page, "Sample fight").click();
  const lastAction = await page.getByRole("region", { name: "Last action" }).textContent();
  await roll(dock, "5d1+2");
  await expect(result(dock)).toContainText("5d1+2 7");
  await expect(dock.getByRole("region", { name: "Log" })).not.toContainText("5d1+2");
  await expect(page.getByRole("region", { name: "Last action" })).toHaveText(lastAction);
  await page.getByText("More dice, checks and favourites").click();
  await expectUsable(page);
  await page.getByRole("link", { name: "Open the log" }).click();
  await expect(page.getByRole("main")).toContainText("5d1+2: 7");
});

test("quick taps on dice each count, but never answer for real dice", async ({ page }) => {
  await open(page, "#/dice");
  await doubleTap(button(page, "Add a d8"));
  await expect(box(page)).toHaveValue("2d8");
  await doubleTap(button(page, "Roll"));
  await doubleTap(button(page, "Roll 1d4"));
  await expect(history(page).getByRole("listitem")).toHaveText([/^1d4/, /^1d4/, /^2d8/, /^2d8/]);

  await page.getByRole("radio", { name: "Everyone" }).check();
  await doubleTap(button(page, "Roll again"));
  await expect(asking(page)).toContainText("Roll 1d4");
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

test("a whole character is made from real dice, typed and tapped", async ({ page }) => {
  await withRealDice(page, "Characters");
  await page.getByRole("link", { name: "Characters" }).click();
  await button(page, "Roll a character").click();
  await button(asking(page), "5").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("list", { name: "Characters" }).getByRole("listitem")).toHaveCount(0);

  await button(page, "Roll a character").click();
  await expect(asking(page)).toContainText("Dexterity");
  await button(asking(page), "Back").click();
  const type = async (text) => {
    await asking(page).getByRole("textbox", { name: "Total" }).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("9");
  await expect(page.getByRole("alert")).toHaveText("2d4 can only make 2 to 8.");
  await button(asking(page), "2").click();
  await expectUsableEverywhere(page);
  await button(asking(page), "Back").click();

  const rolls = [
    ["2d4", "Strength", "8"],
    ["2d4", "Dexterity", "3 4"],
    ["2d4", "Intelligence", "2"],
    ["2d4", "Vitality", "6"],
    ["2d4", "Stamina", "4"],
    ["2d4", "Combat", "5"],
    ["3d4", "Hit Points", "11"],
    ["1d4", "Race", "2"],
    ["4d4", "Skills", "14"], // An elf has First Aid already.
    ["4d4", "Skills", "4"],
    ["4d4", "Skills", "5"],
    ["4d4", "Equipment", "8"],
    ["4d4", "Equipment", "9"],
    ["2d4", "Upper Armor", "2"],
    ["2d4", "Lower Armor", "5"],
    ["2d4", "Other Armor", "4"],
    ["5d4", "Weapons", "18"],
    ["3d4", "Gold", "12"],
  ];
  for (const [dice, why, typed] of rolls) {
    await expect(asking(page).getByRole("heading", { level: 3 })).toHaveText(new RegExp(`Roll ${dice} .*: ${why}`));
    await type(typed);
    if (why !== "Race") continue;
    await page.reload();
    await started(page);
    await button(page, "Roll a character").click();
  }
  await expect(asking(page)).toHaveCount(0);
  for (const stat of ["Strength 8", "Dexterity 7", "Intelligence 2", "Vitality 6", "Stamina 4", "Combat 5"]) {
    await expect(page.getByRole("button", { name: stat })).toBeVisible();
  }
  await unfold(page, "Gear");
  // HP is 11 + Vitality; armor is Chain Mail 18, Leather 6 and a Helmet 4.
  for (const text of [
    /elf/i,
    "17/17",
    "28/28",
    "Duelist",
    "Dodge",
    "First Aid",
    "Tent",
    "Candle",
    "Longsword",
    "12 GP",
  ]) {
    await expect(page.getByRole("main")).toContainText(text);
  }
});

test("the tray stays open under its real dice", async ({ page }) => {
  await withRealDice(page, "Everyone");
  await page.getByRole("link", { name: "Characters" }).click();
  await button(page, "Dice tray").click();
  await button(page, "Roll 2d4").click();
  await button(asking(page), "7").click();
  await expect(result(page.getByRole("dialog", { name: "Dice tray" }))).toHaveText("2d4 7");
});

test("the tray asks for faces when a rule needs them, and for a large total on a keypad", async ({ page }) => {
  await withRealDice(page, "Everyone");
  await roll(page, "3d6kh2+1d100+1d1");
  await button(asking(page), "6").click();
  await expect(asking(page).getByRole("textbox", { name: "Faces" })).toBeFocused();
  await page.keyboard.type("1 4\n");
  await expect(asking(page)).toContainText("Roll 1d100");
  await expectUsable(page);
  for (const key of ["7", "0", "Enter", "Roll this one for me"]) await button(asking(page), key).click();
  await expect(result(page)).toContainText("1d1 81");
  await expect(result(page).getByRole("img", { name: "1 dropped" })).toBeVisible();
});

test("a choice in the middle of a command is asked between its rolls, and can be taken back", async ({ page }) => {
  await withRealDice(page, "Everyone");
  await open(page, "#/spells/old-school");
  await page.getByRole("textbox", { name: "Other PCs and NPCs" }).fill("Odo");
  await button(page, "Thief's failed scroll").click();
  await button(page, "Roll the mishap").click();
  await button(asking(page), "3").click();
  const choosing = page.getByRole("dialog", { name: "Your choice" });
  await expectUsable(page);
  await expect(button(choosing, "Creatures")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(asking(page), "Back").click();
  await button(choosing, "An area").click();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.getByRole("dialog")).toContainText("The thief is at the very center");
});

test("dice in a sentence roll when tapped, or from the keyboard", async ({ page }) => {
  await withRealDice(page, "Everyone");
  await open(page, "#/rules/fireball");
  const fireball = page.getByRole("button", { name: "3d4+1" });
  await fireball.click();
  await button(asking(page), "9").click();
  await expect(page.getByText("3d4+1: 10")).toBeVisible();
  await expect(fireball).toHaveAttribute("data-total", "10");
  await expect(fireball).toBeFocused();
  await page.keyboard.press("Space");
  await button(asking(page), "4").click();
  await page.getByRole("link", { name: "Dice" }).click();
  await expect(history(page).getByRole("listitem")).toHaveText(["3d4+1 5", "3d4+1 10"]);
});

test("dice on the spellbook's cards roll too", async ({ page }) => {
  await withRealDice(page, "Everyone");
  await page.getByRole("link", { name: "Spells" }).click();
  await button(page, "d6").first().click();
  await expect(asking(page)).toContainText("d6");
});
