import {
  test,
  expect,
  open,
  sampleWithNoMap,
  started,
  expectUsable,
  inEveryLayout,
  button,
  field,
} from "./support/index.js";
import { doubleTap, fromPaper, order, rollReal, useRealDice } from "./support/index.js";

const dialog = (page, name) => page.getByRole("dialog", { name });
const cards = (page) => page.getByRole("list", { name: "Spells" }).getByRole("listitem");
const card = (page, name) => cards(page).filter({ has: page.getByRole("heading", { name, exact: true }) });
const usable = (page) => inEveryLayout(page, () => expectUsable(page));

/** Odo has Int 5 and knows only Light and Fireball. */
async function makeOdo(page) {
  await fromPaper(page, "Odo", {}, ["Magic Casting", "Light", "Fireball"]);
  return page.url();
}

test("a caster spends four casts, suffers a mishap, undoes it, and starts afresh after midnight", async ({ page }) => {
  await open(page, "#/spells");
  await expect(cards(page)).toHaveCount(13);
  await expect(card(page, "Fireball")).toContainText("Difficulty 2 · 40 ft");
  await expectUsable(page);
  await button(page, "Roll a caster").click();
  await expect(cards(page).filter({ hasText: "Known" })).toHaveCount(2);
  await button(page, "Undo").click();
  const sheet = await makeOdo(page);
  await useRealDice(page);

  await page.goto("./#/spells");
  await expect(card(page, "Fireball")).toContainText(/Known.*62\.5% success/);
  await expect(card(page, "Daze")).toContainText("13% success 16.7% mishap");
  await usable(page);
  await button(page, "Cast Fireball").click();
  const casting = dialog(page, "Cast a spell");
  const outcome = casting.getByRole("region", { name: "Outcome" });
  for (let left = 4; left > 0; left--) {
    await expect(casting).toContainText(`${left} of 4 casts left today`);
    await button(casting, "Cast").click();
    await rollReal(page, ...(left % 2 ? [8] : [5, 9]));
    await expect(outcome).toContainText(left % 2 ? "The spell fizzles." : "takes 10 damage");
    await expect(button(casting, "Done")).toBeFocused();
    await button(casting, "Again").click();
  }

  const chances = casting.getByRole("region", { name: "Chances" });
  await expect(chances).toContainText(/52\.1% success.*31\.3% fizzle.*16\.7% mishap.*0 unmemorized attempts today/);
  await usable(page);
  await button(casting, "Push your luck").click();
  await rollReal(page, 2, 8);
  await button(casting, "Again").click();
  await expect(chances).toContainText(/33\.3% mishap.*1 unmemorized attempt today/);
  await button(casting, "Push your luck").click();
  await rollReal(page, 2, 5, 2);
  await expect(outcome.getByRole("heading", { name: "Lights Out" })).toBeInViewport();
  await expect(outcome).toContainText("Odo is Knocked Out (20 min).");
  await usable(page);
  await button(casting, "Done").click();

  await page.goto(sheet);
  const panel = page.getByRole("region", { name: "Spells" });
  await expect(panel).toContainText(/2 unmemorized attempts today.*Odo is Knocked Out and cannot act\./);
  await button(page, "Undo").click();
  await expect(panel).toContainText("0 of 4 casts left today 1 unmemorized attempt today");
  await expect(button(panel, "Push your luck with Light")).toBeVisible();
  await usable(page);

  await page.getByRole("button", { name: /pass time/ }).click();
  await page.getByRole("button", { name: "Sleep until morning" }).click();
  await page.keyboard.press("Escape");
  await expect(panel).toContainText("4 of 4 casts left today");
  await expect(panel).not.toContainText("unmemorized");
  await expect(button(panel, "Cast Light")).toBeVisible();
});

test("a double tap on Cast casts once, and does not take it back", async ({ page }) => {
  await open(page);
  await makeOdo(page);
  await button(page, "Cast Light").click();
  const casting = dialog(page, "Cast a spell");
  // Take back appears under the left end of the button.
  await doubleTap(button(casting, "Cast"), 0.1);
  await expect(casting.getByRole("region", { name: "Outcome" })).toContainText("It works!");
  await button(casting, "Done").click();
  await expect(page.getByRole("region", { name: "Spells" })).toContainText("3 of 4 casts left today");
});

test("the dice of a spell's check can be rolled from its chances", async ({ page }) => {
  await open(page);
  await makeOdo(page);
  await page.setViewportSize({ width: 1000, height: 800 });
  await expect(button(page.getByRole("region", { name: "Spells" }), "3d4+1")).toBeVisible();
  await button(page, "Cast Fireball").click();
  await expect(page.getByRole("region", { name: "Chances" }).getByRole("button", { name: /^2d4/ })).toBeVisible();
});

test("from the tracker, a Fireball burns those ticked, a threat comes back, and a stray blast asks who is caught", async ({
  page,
}) => {
  await open(page, "#/fight");
  await sampleWithNoMap(page);
  await page.getByRole("link", { name: "Spells" }).click();
  const caster = await page.getByRole("combobox", { name: "Caster" }).inputValue();
  await page.goBack();
  await order(page).getByRole("button", { name: caster }).click();
  await button(page, "Act now").click();
  await useRealDice(page);
  await button(page, "Cast").click();
  const casting = dialog(page, "Cast a spell");
  const outcome = casting.getByRole("region", { name: "Outcome" });
  await expect(button(casting, "Cast at nobody")).toBeVisible();
  await expect(casting.getByText("4 of 4 casts left today")).toBeInViewport();
  await expect(casting.getByRole("checkbox", { name: /\(caster\)/ })).toBeInViewport();
  await button(casting, "All foes").click();
  await casting.getByRole("checkbox", { name: /\(caster\)/ }).check();
  await expect(casting).toContainText("At 6 creatures, the caster included");
  await usable(page);
  await button(casting, "Cast").click();
  await rollReal(page, 2, 3);
  await expect(outcome.getByText("takes 4 damage")).toHaveCount(6);
  await button(casting, "Again").click();
  await expect(casting).toContainText("cast out of turn");
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await button(page, "Cast").click();
  await expect(casting).toContainText("4 of 4 casts left today");

  await casting.getByRole("combobox", { name: "Unknown spell" }).selectOption("Your Face!");
  await casting.getByRole("checkbox", { name: "The target has made a threat" }).uncheck();
  await expect(casting).toContainText("needs a target that has made a threat");
  await expect(button(casting, "Push your luck")).toBeDisabled();
  await expect(casting.getByRole("region", { name: "Chances" })).toHaveCount(0);
  await casting.getByRole("checkbox", { name: "The target has made a threat" }).check();
  await field(casting, "What they said").fill("I'll <b>pickle</b> you!");
  await expectUsable(page);
  await button(casting, "Push your luck").click();
  await rollReal(page, 6, 2, 2);
  await expect(outcome).toContainText(/“I'll <b>pickle<\/b> your face!”.*takes 5 damage/);
  await button(casting, "Take back").click();

  await casting.getByRole("combobox", { name: "Unknown spell" }).selectOption("Kinetic Burst");
  await button(casting, "Push your luck at nobody").click();
  await rollReal(page, 1, 3);
  const question = dialog(page, "Your choice");
  await expect(question).toContainText("Who else is within 5 ft of");
  await question.getByRole("checkbox", { name: "Spider of Concern" }).check();
  await button(question, "Done").click();
  await rollReal(page, 1);
  await expect(outcome.getByRole("heading", { name: "Stray Spell" })).toBeVisible();
  await expect(outcome.getByText("takes 3 damage")).toHaveCount(2);
});

test("an old-school group keeps its casters and lists, and works out a wrong spell and a deadly scroll", async ({
  page,
}) => {
  await open(page, "#/spells");
  await page.getByRole("link", { name: "Old-school caster" }).click();
  await expect(page.getByText("“Casting Unmemorized Spells” (26 May 2011)")).toBeVisible();
  await button(page, "Add a magic-user").click();
  await field(page, "Magic-user").fill("Zed");
  await page.getByRole("combobox", { name: "Highest spell level" }).selectOption("2");
  await field(page, "Other PCs and NPCs").fill("The mule, A goblin");
  await page.getByText("Edit the lists").click();
  await page.getByText("What could go wrong").click();
  await field(page, "Level 2").fill("Chant, Summon Soup*");
  await usable(page);
  await useRealDice(page);
  await started(page);

  await button(page, "Push your luck, Zed").click();
  const attempt = dialog(page, "An unmemorized spell");
  await expect(attempt.getByRole("combobox", { name: "Spell level" }).getByRole("option")).toHaveText(["1", "2"]);
  await attempt.getByRole("combobox", { name: "Spell level" }).selectOption("2");
  await expect(attempt).toContainText("83.3% success");
  await expectUsable(page);
  await button(attempt, "Push your luck").click();
  await rollReal(page, 1, 4, 2, 2, 1);
  await expect(dialog(page, "Your choice")).toContainText("What does reversed Summon Soup affect?");
  await button(page, "Creatures").click();
  await rollReal(page, 4, 1, 6);
  await expect(attempt).toContainText("The mule is affected by reversed Summon Soup.");
  await button(attempt, "Done").click();
  await expect(page.getByRole("spinbutton", { name: "Attempts today" })).toHaveValue("1");
  await button(page, "New day").click();
  await expect(page.getByRole("spinbutton", { name: "Attempts today" })).toHaveValue("0");

  await page.getByRole("combobox", { name: "Mishap table" }).selectOption("Deadly d12");
  await button(page, "Thief's failed scroll").click();
  const scroll = dialog(page, "A failed scroll");
  await scroll.getByRole("combobox", { name: "Spell level" }).selectOption("5");
  await button(scroll, "Roll the mishap").click();
  await rollReal(page, 6);
  await expect(scroll).toContainText("The thief moves at half speed for 5 hours.");
  await button(scroll, "Again").click();
  await button(scroll, "Roll the mishap").click();
  await rollReal(page, 12);
  await expect(scroll.getByRole("heading", { name: "Smoking Boots" })).toBeVisible();
});
