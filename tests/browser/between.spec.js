import { test, expect, open, expectUsable, started, NARROW } from "./support/index.js";

const tap = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).click();
const top = (page) => page.getByRole("dialog").last();
const gear = (page) => page.getByRole("region", { name: "Gear" });

async function pickOption(page, name) {
  await top(page).getByRole("radio", { name, exact: true }).check();
}

/** Copies in a character with every stat 5 and 12 HP, and leaves their sheet open. */
async function fromPaper(page, name, figures = {}) {
  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await tap(page, "Other ways");
  await tap(page, "Copy one from paper");
  await top(page).getByRole("textbox", { name: "Character's name" }).fill(name);
  for (const [figure, value] of Object.entries(figures)) {
    await top(page).getByRole("spinbutton", { name: figure, exact: true }).fill(String(value));
  }
  await tap(top(page), "Done");
}

test("a chosen caster shops, gets drunk, sleeps it off and reaches level 3", async ({ page }) => {
  test.slow();
  await page.setViewportSize(NARROW);
  await open(page, "#/characters");
  await tap(page, "Other ways");
  await tap(page, "Copy one from paper");
  await expect(top(page).getByRole("textbox", { name: "Character's name" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("Nameless");
  await open(page, "#/characters/new");
  await tap(page, "Roll six stats");
  const preview = page.getByRole("region", { name: "So far" });
  const rolled = async (stat) => (await page.getByRole("button", { name: new RegExp(`^${stat}`) }).innerText()).match(/\d$/)[0];
  const [strength, intelligence] = [await rolled("Strength"), await rolled("Intelligence")];
  await tap(page, /^Strength/);
  await tap(page, /^Intelligence/);
  await expect(preview).toContainText(`${intelligence} Str`);
  await expect(preview).toContainText(`${strength} Int`);
  await preview.getByRole("textbox", { name: "Name" }).fill("Zelda");
  await expectUsable(page);

  await tap(page, "Next");
  await tap(page, "Next");
  await expect(page.getByRole("alert")).toHaveText("Pick a race first.");
  await tap(page, /^Elf/);
  await tap(page, "Next");
  for (const name of [/^Dodge/, /^Magic Casting/, /^Fireball/, /^Heal Wounds/]) await tap(page, name);
  await expectUsable(page);
  await tap(page, "Next");
  await tap(page, "Buy Dagger for 3 GP");
  await expectUsable(page);

  const halfMade = await preview.innerText();
  await page.reload();
  await started(page);
  for (const name of ["Back", "Stats", "Gear"]) await tap(page, name);
  await expect(preview).toHaveText(halfMade, { useInnerText: true });
  await tap(page, "Finish");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Zelda");
  await expect(gear(page)).toContainText("Dagger");

  await tap(page, /^Gold:/);
  await top(page).getByRole("spinbutton", { name: "GP in the purse" }).fill("20");
  await tap(top(page), "Done");
  await tap(page, "Shop");
  await pickOption(page, "Armor");
  await expect(top(page).getByRole("listitem").filter({ hasText: "Upper, 18 Hits" })).toContainText("Hits 0 → 18");
  await tap(page, "Buy Splint Mail for 20 GP");
  await tap(page, "Take that back");
  await tap(page, "Buy Chain Mail for 15 GP");
  await tap(page, "Buy Iron Shield for 9 GP");
  await expect(page.getByRole("alert")).toHaveText("Zelda has 5 GP and needs 9.");
  await expectUsable(page);
  await tap(top(page), "Close");

  // Tequila is held on 3d4+2, so even Stamina 8 fails two times in three.
  await tap(page, "Tavern");
  await top(page).getByRole("combobox", { name: "Who pays" }).selectOption("The house");
  await expect(async () => {
    await tap(page, "Order Tequila, Free");
    await expect(top(page).getByText("Very Drunk (40 min)", { exact: true })).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expectUsable(page);
  await tap(page, "Sleep it off");
  await expect(page.getByRole("button", { name: "Sleep until morning" })).toContainText("(1 d)");
  await tap(page, "Sleep until morning");
  await expect(top(page)).toContainText("Zelda is no longer Very Drunk.");
  await expectUsable(page);
  await tap(top(page), "Close");
  await tap(top(page), "Close");
  await expect(page.getByRole("button", { name: "Day 2, 08:00: pass time" })).toBeVisible();

  await tap(page, "Award EXP");
  await top(page).getByRole("textbox", { name: "EXP" }).fill("3,000");
  await page.keyboard.press("Enter");
  await tap(page, "Level up");
  await tap(top(page), /^Vit /);
  await expect(top(page)).toContainText("You also gain 1d4+1 HP.");
  await tap(page, "Take level 2");
  await tap(top(page), "Spot");
  await expectUsable(page);

  await page.reload();
  await started(page);
  await tap(page, "Level up");
  await expect(top(page).getByRole("button", { name: "Spot" })).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Take level 3");
  await tap(top(page), "Done");
  await expect(page.getByRole("region", { name: "Level 3" })).toContainText("2,000 more for level 4.");
  await expect(page.getByRole("region", { name: "Skills" })).toContainText("Spot");
  await expectUsable(page);
});

test("a homemade weapon is bought, rewritten, handed over and sold", async ({ page }) => {
  await open(page, "#/characters");
  await fromPaper(page, "Una");
  await fromPaper(page, "Odo", { Gold: 30 });
  await tap(page, "Shop");
  await tap(page, "Make your own");
  await top(page).getByRole("textbox", { name: "Item name" }).fill("Ladle <of> Doom");
  await top(page).getByRole("spinbutton", { name: "Price in GP" }).fill("24");
  await tap(page, "Make hits cause a status");
  await tap(top(page), /^Dazed/);
  await expectUsable(page);
  await tap(top(page), "Done");
  await tap(page, "Buy Ladle <of> Doom for 24 GP");
  await tap(top(page), "Close");

  await tap(page, "Stow Ladle <of> Doom");
  await expect(page.getByRole("button", { name: "Wield Ladle <of> Doom" })).toBeFocused();
  await expect(gear(page)).toContainText("1 of 4 spaces");
  await tap(gear(page), /^Ladle <of> Doom 3 damage, leaves the target Dazed/);
  await tap(top(page), "Raise Damage");
  await expectUsable(page);
  await tap(top(page), "Give");
  await expect(gear(page)).not.toContainText("Ladle");

  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await page.getByRole("link", { name: /^Una/ }).click();
  await expect(gear(page)).toContainText("4 damage");
  await tap(page, "Shop");
  await pickOption(page, "Sell");
  await expect(page.getByRole("button", { name: "Sell Ladle <of> Doom for 12 GP" })).toBeVisible();
  await expectUsable(page);
  await tap(page, "Haggle over Ladle <of> Doom");
  await top(page).getByRole("spinbutton", { name: "Price in GP" }).fill("5");
  await tap(page, "Sell for 5 GP");
  await expect(page.getByRole("alert")).toHaveText("The selling price must be from 6 to 24, not 5.");
  await top(page).getByRole("spinbutton", { name: "Price in GP" }).fill("24");
  await tap(page, "Sell for 24 GP");
  await expect(top(page)).toContainText("24 GP");
  await expect(top(page)).toContainText("Nothing to sell");
});

test("the party checks, drinks and earns together, and a house rule mends its armor", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "At midnight" }).check();
  await expectUsable(page);
  await fromPaper(page, "Una", { Stamina: 0, Strength: 8, Level: 2 });
  await fromPaper(page, "Odo", { Gold: 4, Stamina: 8, Strength: 1 });
  await tap(page, "Add an item");
  await pickOption(page, "Armor");
  await tap(page, "Take Helmet");
  await tap(top(page), "Done");
  await tap(gear(page), /^Helmet/);
  await tap(top(page), "Lower Hits left");
  await tap(top(page), "Done");
  await expect(gear(page)).toContainText("3/4 Hits");
  await tap(page, /pass time$/);
  await tap(page, "Sleep until morning");
  await tap(top(page), "Close");
  await expect(gear(page)).toContainText("4/4 Hits");

  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await tap(page, "Group check");
  await tap(top(page), "Roll");
  await expect(top(page)).toContainText("1 of 2 passed");
  await tap(top(page), "Close");
  await tap(page, "Buy a round");
  await top(page).getByRole("combobox", { name: "Who pays" }).selectOption("Odo (4 GP)");
  await tap(page, "Order Ale, 2 GP");
  await expect(top(page)).toContainText("Odo pays 4 GP.");
  await expect(top(page)).toContainText("Una is Tipsy");
  await expectUsable(page);
  await tap(top(page), "Close");
  await tap(page, "Award EXP");
  await top(page).getByRole("textbox", { name: "EXP" }).fill("1000");
  await top(page).getByRole("checkbox", { name: /^Divide by level/ }).check();
  await expectUsable(page);
  await tap(page, "Award it");
  const cards = page.getByRole("list", { name: "Characters" }).getByRole("listitem");
  await expect(cards.filter({ hasText: "Level up!" })).toHaveText([/^Odo/]);
  await expectUsable(page);
});
