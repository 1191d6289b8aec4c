import {
  LAPTOP,
  NARROW,
  acting,
  button,
  expect,
  expectUsable,
  expectUsableEverywhere,
  health,
  improvise,
} from "./support/index.js";
import { lastAction, open, order, rollCharacter, started, targets, test } from "./support/index.js";

const rows = (page) => order(page).getByRole("listitem");

/** Everything the tracker says about the state of the fight. */
const state = async (page) => [
  await page.getByRole("heading", { level: 1 }).textContent(),
  await order(page).textContent(),
  await acting(page).textContent(),
  await lastAction(page).textContent(),
];

/** Plays the monsters if it is their turn, or else attacks the last target or another in reach, or else closes in. */
async function takeTurn(page) {
  const monsters = button(page, "Play the monsters");
  const again = page.locator(".fight-targets .again");
  for (const choice of [monsters, again, page.locator(".fight-targets button:not(.far)").first()]) {
    if ((await choice.isVisible()) && (await choice.isEnabled())) return choice.click();
  }
  if (await targets(page).first().isVisible()) {
    await targets(page).first().click();
    await page.getByRole("dialog").getByRole("button").last().click();
  }
  return button(page, "Next turn").click();
}

test("four characters fight five monsters to the loot, and an undo and a reload change nothing", async ({ page }) => {
  test.slow();
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await expect(rows(page)).toHaveCount(9);
  await expect(acting(page)).toHaveCount(1);
  for (let turn = 0; turn < 5; turn++) await takeTurn(page);
  await expectUsableEverywhere(page);

  const before = await state(page);
  await takeTurn(page);
  await expect.poll(() => state(page)).not.toEqual(before);
  await button(page, "Undo").click();
  await expect.poll(() => state(page)).toEqual(before);
  await page.reload();
  await started(page);
  await expect.poll(() => state(page)).toEqual(before);

  // The AAID keeps the party on its feet by making it hard to hit.
  await button(page, "Several at once").click();
  await button(page, "The party").click();
  await expectUsable(page);
  await button(page, "Status").click();
  await button(page, "Make your own").click();
  await page.getByRole("textbox", { name: "Status name" }).fill("Plot armor");
  await page.getByRole("combobox", { name: "Lasts" }).selectOption("Until ended");
  await page.getByRole("combobox", { name: "Add an effect" }).selectOption("More or fewer Combat Dice");
  await page.getByRole("spinbutton", { name: "By" }).fill("9");
  await button(page, "Apply").click();
  await expect(order(page)).toContainText("Plot armor");

  const won = page.getByRole("link", { name: "EXP and loot" });
  while (!(await won.isVisible())) await takeTurn(page);
  await expect(page.getByText("The party wins!")).toBeVisible();
  await expect(won).toBeFocused();
  await won.click();
  await expect(page.getByRole("region", { name: "Experience" })).toContainText("Only the killing blow");
  const find = page.getByRole("region", { name: "Loot" }).getByRole("listitem").first();
  await expect(find).toContainText("Left");
  await button(page, "Take all").click();
  await page.reload();
  await started(page);
  await expect(find).toContainText("Stash");
  await expectUsableEverywhere(page);
  await button(page, "End the fight").click();
  await expect(page.getByRole("region", { name: "Afterwards" })).toContainText(/gains [\d,]+ EXP.* takes /s);
});

test("the AAID sets up a fight, calls a hit, buries a character and replaces them", async ({ page }) => {
  await open(page, "#/characters");
  await rollCharacter(page, "Odo");
  await page.getByRole("link", { name: "Fight" }).click();
  await expectUsableEverywhere(page);
  await button(page, "Add the party").click();
  await improvise(page, "Landlord", { Vitality: 20, Damage: 99 }, { secret: true });
  await improvise(page, "Rat", { Vitality: 1, Damage: 1, "How many": 2 });
  await expect(rows(page)).toHaveText([/Landlord.*Secret/, /Odo/, /Rat 1/, /Rat 2/]);
  await expectUsableEverywhere(page);

  await button(page, "Start the fight").click();
  await button(page, "Reorder").click();
  await button(page, "Move Odo down").click();
  await expectUsable(page);
  await expect(rows(page)).toHaveText([/Landlord/, /Rat/, /Odo/, /Rat/]);
  await button(page, "Reorder").click();
  await expect(acting(page)).toContainText("Landlord");

  await button(page, /^Switch attack/).click();
  await button(page, /^Adjust/).click();
  await page.getByRole("checkbox", { name: "Call it a hit" }).check();
  await expectUsable(page);
  await button(page, "Pick a target").click();
  await button(page, /^Attack Odo.*100%/).click();
  await expect(lastAction(page)).toContainText("Odo is dead, thanks to Landlord's Wallop.");
  await expect(order(page)).not.toContainText("Secret");

  await order(page).getByRole("button", { name: /Odo/ }).click();
  await expectUsable(page);
  await button(page, "Roll a replacement").click();
  await expect(rows(page)).toHaveCount(5);
  await page.getByRole("link", { name: "End fight" }).click();
  await expect(page.getByRole("region", { name: "For the graveyard" })).toContainText("Landlord's Wallop");
  await button(page, "End the fight").click();
  await page.getByRole("link", { name: "Characters" }).click();
  await expect(page.getByRole("list", { name: "Graveyard" })).toContainText("Odo");
});

test("the surprised side outlasts a reload, and Back leaves a fight that has ended", async ({ page }) => {
  await open(page, "#/characters");
  await rollCharacter(page, "Odo");
  await page.getByRole("link", { name: "Fight" }).click();
  await button(page, "Add the party").click();
  await improvise(page, "Rat", { Vitality: 20 });
  const foes = page.getByRole("group", { name: "Taken by surprise" }).getByRole("radio", { name: "Foes" });
  await foes.check({ force: true });
  await page.reload();
  await expect(foes).toBeChecked();
  await button(page, "Start the fight").click();
  await expect(acting(page)).toContainText("Odo");

  await page.getByRole("link", { name: "End fight" }).click();
  await button(page, "Add an item").click();
  await button(page, "Take Dagger").click();
  await button(page, "End the fight").click();
  await expect(button(page, "Sample fight")).toBeVisible();
  await page.goBack();
  await expect(health(page)).toBeVisible();

  await page.getByRole("link", { name: "Fight" }).click();
  await button(page, "Sample fight").click();
  await page.getByRole("link", { name: "End fight" }).click();
  await button(page, "End the fight").click();
  await expect(button(page, "Sample fight")).toBeVisible();
  await page.goBack();
  await expect(health(page)).toBeVisible();
});

test("in the log, a name leads to its sheet, a status explains itself and dice roll", async ({ page }) => {
  await open(page, "#/characters");
  await rollCharacter(page, "Odo");
  await button(page, "Statuses").click();
  await button(page, "Dazed 3 turns").click();
  await button(page, /^Strength.*make a check/).click();
  await button(page, "Roll").click();
  await page.goto("./#/log");
  await page.getByText("Working").first().click();
  await expectUsableEverywhere(page);
  await button(page, /^\dd4$/)
    .first()
    .click();
  await expect(page.getByRole("main").getByText(/^\dd4: \d+/)).toBeVisible();
  await page.getByRole("link", { name: "Dazed" }).click();
  await expect(page.getByRole("dialog", { name: "Dazed" })).toBeVisible();
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Odo" }).first().click();
  await expect(health(page)).toContainText("Dazed");
});

test("a small phone's controls leave room for the order, and say when every foe is secret", async ({ page }) => {
  await page.setViewportSize(NARROW);
  await open(page, "#/characters");
  await rollCharacter(page, "Odo");
  await page.goto("./#/fight");
  await button(page, "Add the party").click();
  await improvise(page, "Rat", { Vitality: 1, "How many": 5 }, { secret: true });
  await expect(rows(page)).toHaveCount(6);

  await button(page, "Start the fight").click();

  await expect(page.getByText("Only secret foes are left.")).toBeVisible();
  await expectUsable(page);
  await button(page, "Reveal Rat A").click();
  await expect(targets(page)).toHaveCount(1);
  for (let rat = 0; rat < 4; rat++) {
    await button(order(page), /Secret/)
      .first()
      .click();
    await page.getByRole("checkbox", { name: "Secret from the players" }).uncheck();
    await button(page, "Close").click();
  }
  await expect(targets(page)).toHaveCount(5);
  const controls = await page.getByRole("region", { name: "This turn" }).boundingBox();
  expect(controls.height).toBeLessThan(NARROW.height * 0.4);

  const switcher = button(page, /^Switch attack/);
  await switcher.click();
  await expectUsable(page);
  await page.getByRole("group", { name: "Attack with" }).getByRole("button", { name: /Daze/ }).click();
  await expect(switcher).toContainText("Daze");
  await expect(page.getByRole("group", { name: "Attack with" })).toBeHidden();
});

test("every foe in a crowd can be targeted, like monsters share a row, and the display follows the turn", async ({
  page,
}) => {
  await open(page, "#/characters");
  await rollCharacter(page, "Odo", { Vitality: 50, "Maximum HP": 900, HP: 900 });
  await page.goto("./#/fight");
  await button(page, "Add the party").click();
  await improvise(page, "Rat of Unusual Persistence", { "How many": 40, Damage: 0 });
  await button(page, "Start the fight").click();
  await expect(targets(page)).toHaveCount(40);
  await expect(rows(page).first()).toContainText(/Party: Odo.*Vit\s50.*Speed\s\d+\sft/);
  await targets(page).last().click();
  await expect(lastAction(page)).toContainText("Rat of Unusual Persistence 40");
  await expect(page.locator("[aria-live]").getByText("Rat of Unusual Persistence 1's turn.")).toBeAttached();

  await button(page, "Group like monsters").click();
  await expect(rows(page)).toHaveText([/Odo/, /40 × Rat of Unusual Persistence/]);
  await expectUsable(page);

  const [display] = await Promise.all([page.waitForEvent("popup"), button(page, "Players' display").click()]);
  await order(page)
    .getByRole("button", { name: /Persistence 35/ })
    .click();
  await button(page, "Act now").click();
  await expect(acting(display)).toContainText("Persistence 35");
  await expect(acting(display)).toBeInViewport({ ratio: 1 });
});

test("a laptop runs turns from the keyboard, and the sheet shows the tracker's numbers", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await page.keyboard.press("1");
  await expect(lastAction(page)).toContainText(/hits|misses/);
  await button(page, "Next turn").focus();
  await page.keyboard.press("Enter");
  await expect(button(page, "Next turn")).toBeFocused();
  await page.keyboard.press("w");
  await expect(rows(page).nth(2)).toContainText("Waiting");
  await page.keyboard.press("n");
  await expect(rows(page).nth(4)).toHaveAttribute("aria-current");

  const hero = rows(page).filter({ hasText: "Party" }).first();
  await hero.getByRole("button").click();
  await button(page, "Damage").click();
  await page.getByRole("textbox", { name: "Amount" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const bars = await hero.locator(".bars").textContent();
  await hero.getByRole("button").click();
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await expect(health(page)).toContainText(bars);

  const dock = page.getByRole("complementary", { name: "Tray and log" });
  await expect(dock).toBeVisible();
  await button(page, "Tray and log").click();
  await page.reload();
  await started(page);
  await expect(dock).toHaveCount(0);
});

test("a player alone attacks, and End turn counts a status down", async ({ page }) => {
  await open(page, "#/characters");
  await button(page, "Roll a character").click();
  const attack = page.getByRole("region", { name: "Attack" });
  await button(page, /^Attack 0 Combat Dice/).click();
  await expect(attack).toContainText(/Hit! \d+ damage/);

  await button(page, "Statuses").click();
  await button(page, "Dazed 3 turns").click();
  await expect(attack).toContainText("Tap End turn after each of your turns");
  await button(page, "End turn").click();
  await expect(health(page)).toContainText(/Dazed\s\(2\sturns/);
  await button(page, "End turn").click();
  await button(page, "End turn").click();
  await expect(attack.getByText("is no longer Dazed.").first()).toBeVisible();
});

test("a death by poison at End turn is shown", async ({ page }) => {
  await open(page, "#/characters");
  // No roll of the poison's dice is as low as 1, and any damage kills at 0 HP.
  await rollCharacter(page, "Odo", { Stamina: 1, HP: 0 });
  await button(page, "Statuses").click();
  await button(page, /^Poisoned/).click();
  await button(page, "End turn").click();
  await button(page, "End turn").click();
  const told = page.getByRole("region", { name: "Attack" }).getByText(/thanks to poison/i);
  await expect(told.first()).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Roll a replacement")).toBeVisible();
});
