import { test, expect, open, expectUsable, inEveryLayout, started, button } from "./support/index.js";

const number = (within, name) => within.getByRole("spinbutton", { name, exact: true });
const monsters = (page) => page.getByRole("list", { name: "Monsters" }).getByRole("listitem");
const forecast = (page) => page.getByRole("region", { name: "Forecast" });
const finished = (page) => expect(forecast(page)).toContainText("10,000 fights.", { timeout: 60_000 });
const usable = (page) => inEveryLayout(page, () => expectUsable(page));

test.slow();

test("a goose is found, copied, given a poisonous sword and kept through a reload", async ({ page }) => {
  await open(page, "#/monsters");
  await expect(monsters(page).first()).toContainText("Lunch-Bound Chicken");
  await usable(page);
  await button(page, "New monster").click();
  await page.getByRole("link", { name: "Bestiary" }).click();
  await expect(monsters(page).first()).toContainText("Lunch-Bound Chicken");
  await page.getByRole("combobox", { name: "Sort" }).selectOption("Strongest first");
  await expect(monsters(page).first()).toContainText("Dragon");
  await page.getByRole("searchbox", { name: "Search monsters" }).fill("GOOSE ");
  await expect(monsters(page)).toHaveCount(1);
  await button(page, "Goose").click();
  await expect(page.getByRole("dialog")).toContainText("HONK.");
  await usable(page);

  await button(page, "Copy and tweak").click();
  await page.getByRole("textbox", { name: "Monster name" }).fill("Goose <b>Prime</b>");
  await page.getByRole("textbox", { name: /Body parts/ }).fill("\nLeft foot\n\nRight foot\n");
  await number(page, "Maximum HP").fill("30");
  await button(page, "Add an attack").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Item name" }).fill("Sword");
  await number(dialog, "Damage").fill("5");
  await button(dialog, "Make hits cause a status").click();
  await dialog.getByRole("button", { name: /^Poisoned/ }).click();
  await button(dialog, "Done").click();
  await button(page, "Add a starting status").click();
  await button(dialog, "Done").click();
  await page.getByRole("checkbox", { name: "Dazed" }).check();

  await page.reload();
  await started(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Goose <b>Prime</b>");
  const block = page.getByRole("region", { name: "Stat block" });
  for (const text of ["30 HP", "Sword (5 damage, leaves the target Poisoned)", "Invisible, Never Dazed", "Left foot; Right foot"]) {
    await expect(block).toContainText(text);
  }
  await usable(page);
  await button(page, "Work it out").click();
  await expect(block).toContainText(/Boss|Doom/, { timeout: 60_000 });

  await button(page, "Delete").click();
  await expect(monsters(page).first()).not.toContainText("Prime");
  await button(page, "Undo").click();
  await expect(monsters(page).first()).toContainText("Prime");

  await button(page, "New monster").click();
  await page.getByRole("textbox", { name: "Monster name" }).pressSequentially("Moth");
  await page.getByRole("link", { name: "Bestiary" }).click();
  await expect(button(page, "Moth")).toBeVisible();
});

test("an encounter is built, forecast, shared and started", async ({ page, newDevice }) => {
  await open(page, "#/monsters/encounters");
  await usable(page);
  await button(page, "New encounter").click();
  await page.getByRole("link", { name: "Encounters" }).click();
  await expect(page.getByText("No encounters yet")).toBeVisible();
  await button(page, "New encounter").click();
  await page.getByRole("textbox", { name: "Encounter name" }).fill("Lunch");
  await button(page, "Add monsters").click();
  await number(page, "How many").fill("2");
  await expectUsable(page);
  await page.getByRole("button", { name: /^Dragon/ }).click();
  await finished(page);
  await expect(forecast(page)).toContainText("Hopeless");
  await expect(forecast(page).getByRole("list", { name: "Chance of dying" }).getByRole("listitem")).toHaveCount(4);
  await usable(page);

  await button(page, "Easy").click();
  await expect(forecast(page).getByText("Easy")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("textbox", { name: "Encounter name" })).toHaveValue("Lunch");
  await button(page, "Undo").click();
  await expect(number(page, "Number of Dragon")).toHaveValue("2");

  await page.goto("./#/dice");
  await button(page, "Search").click();
  await page.getByRole("searchbox").fill("lunch");
  await page.getByRole("button", { name: /^Lunch Your encounter 2 × Dragon/ }).click();
  await button(page, "Share").click();
  const friend = await newDevice();
  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.getByRole("button", { name: /^Add/ }).click();
  await open(friend, "#/monsters/encounters");
  await expect(friend.getByRole("list", { name: "Encounters" })).toContainText("2 × Dragon");
  await button(page, "Close").click();

  await button(page, "Roll a party").click();
  await page.getByRole("link", { name: "Encounters" }).click();
  await button(page, "Start the fight: Lunch").click();
  await expect(page.getByRole("list", { name: "Turn order" }).locator("> li")).toHaveCount(6);
  await finished(page);
  await expect(forecast(page)).toContainText("to go");
  await expect(button(page, "Undo")).toHaveAttribute("title", /2 × Dragon/);
});

test("the one-shot rolls its checks, and its fights are a tap from the tracker", async ({ page }) => {
  await open(page, "#/adventure");
  await button(page, "Start the fight: The Movers").click();
  await button(page, "No characters yet: roll a party").click();
  await expect(page.getByRole("list", { name: "Turn order" }).locator("> li")).toHaveCount(8);
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await page.goto("./#/adventure");
  await button(page, "Roll a party").click();
  await usable(page);
  await button(page, "Arm-wrestle Maud: Str at 3").click();
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.getByRole("dialog")).toContainText("Strength");
  await expect(page.getByRole("dialog", { name: /^Arm-wrestle Maud: \w/ })).toContainText("Fail: you are bar staff");
  await expectUsable(page);
  await button(page, "Close").click();

  await page.getByRole("button", { name: /^Try the window/ }).click();
  await button(page, "Everyone").click();
  await button(page.getByRole("dialog"), "Roll").click();
  await expect(page.getByRole("dialog")).toContainText(/\d of 4 passed/);
  await button(page, "Close").click();
  await button(page, "Start with surprise: Not on the List").click();
  await expectUsable(page);
  await button(page, "The foes").click();
  const seats = page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  await expect(seats.filter({ hasText: "Party" }).filter({ hasText: "Surprised" })).toHaveCount(0);
  // A foe who is quicker than the whole party has lost its turn already.
  await expect(page.getByRole("main")).toContainText(/surprised/i);
  await page.getByRole("link", { name: "End fight" }).click();
  await button(page, "End the fight").click();
  await button(page, "Back to the one-shot").click();
  await expect(button(page, "Everyone into the fondue")).toBeInViewport();
  await button(page, "Everyone into the fondue").click();
  await expect(button(page, "Everyone into the fondue again")).toBeVisible();

  await button(page, "Forecast: The Movers").click();
  await finished(page);
  await expectUsable(page);
  await button(page, "Close").click();
  await button(page, "Start the fight: The Movers").click();
  const order = page.getByRole("list", { name: "Turn order" });
  await expect(order.locator("> li")).toHaveCount(8);
  await expect(order).toContainText("Goblin Middle Manager");

  await finished(page);
  await expect(forecast(page)).not.toContainText("Hopeless");
  await page.goto("./#/monsters");
  await button(page, "Dragon").click();
  await button(page, "Add to the fight").click();
  await page.goto("./#/fight");
  await expect(forecast(page)).toContainText("Hopeless", { timeout: 60_000 });
});
