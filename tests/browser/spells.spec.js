import { test, expect, open, started, expectUsable, inEveryLayout, button } from "./support/index.js";

const dialog = (page, name) => page.getByRole("dialog", { name });
const card = (page, name) =>
  page.getByRole("list", { name: "Spells" }).getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });
const usable = (page) => inEveryLayout(page, () => expectUsable(page));

test.use({ reducedMotion: "reduce" });

/** Real dice let a journey say how each roll falls. */
async function useRealDice(page) {
  await page.goto("./#/settings");
  await page.getByRole("group", { name: "Real dice" }).getByRole("radio", { name: "Everyone" }).check();
}

async function roll(page, ...totals) {
  for (const total of totals) await button(dialog(page, "Your dice"), String(total)).click();
}

/** Odo has Int 5 and knows only Light and Fireball. */
async function makeOdo(page) {
  await button(page, "Roll a caster").click();
  await page.getByRole("link", { name: "Sheet", exact: true }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Odo");
  await button(page, "Edit").click();
  await page.getByRole("spinbutton", { name: "Intelligence" }).fill("5");
  const spells = dialog(page, "Edit the sheet").getByRole("group", { name: "Spells" });
  for (const box of await spells.getByRole("checkbox").all()) await box.uncheck();
  for (const name of ["Light", "Fireball"]) await spells.getByRole("checkbox", { name, exact: true }).check();
  await button(page, "Done").click();
  return page.url();
}

test("a caster spends four casts, suffers a mishap, undoes it, and starts afresh after midnight", async ({ page }) => {
  test.slow();
  await open(page, "#/spells");
  await expect(page.getByRole("list", { name: "Spells" }).getByRole("listitem")).toHaveCount(13);
  await expect(card(page, "Fireball")).toContainText("Difficulty 2 · 40 ft");
  await expectUsable(page);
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
    await roll(page, ...(left % 2 ? [8] : [5, 9]));
    await expect(outcome).toContainText(left % 2 ? "The spell fizzles." : "takes 10 damage");
    await expect(button(casting, "Done")).toBeFocused();
    await button(casting, "Again").click();
  }

  const chances = casting.getByRole("region", { name: "Chances" });
  await expect(chances).toContainText(/52\.1% success.*31\.3% fizzle.*16\.7% mishap.*0 unmemorized attempts today/);
  await usable(page);
  await button(casting, "Push your luck").click();
  await roll(page, 2, 8);
  await button(casting, "Again").click();
  await expect(chances).toContainText(/33\.3% mishap.*1 unmemorized attempt today/);
  await button(casting, "Push your luck").click();
  await roll(page, 2, 5, 2);
  await expect(outcome.getByRole("heading", { name: "Lights Out" })).toBeVisible();
  await expect(outcome).toContainText("Odo is Knocked Out (20 min).");
  await usable(page);
  await button(casting, "Done").click();

  await page.goto(sheet);
  const panel = page.getByRole("region", { name: "Spells" });
  await expect(panel).toContainText(/2 unmemorized attempts today.*Odo is Knocked Out and cannot act\./);
  await button(page, "Undo").click();
  await expect(panel).toContainText("0 of 4 casts left today 1 unmemorized attempt today");
  await expect(button(panel, "Push your luck with Light")).toBeVisible();

  await page.getByRole("button", { name: /pass time/ }).click();
  await button(page, "Sleep until morning").click();
  await page.keyboard.press("Escape");
  await expect(panel).toContainText("4 of 4 casts left today");
  await expect(panel).not.toContainText("unmemorized");
  await expect(button(panel, "Cast Light")).toBeVisible();
});

test("from the tracker, a Fireball burns those ticked, a threat comes back, and a stray blast asks who is caught", async ({ page }) => {
  test.slow();
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await expect(button(page, "Next turn")).toBeVisible();
  while (!(await button(page, "Cast").isVisible())) await button(page, "Next turn").click();
  await useRealDice(page);
  await page.goto("./#/fight");
  await button(page, "Cast").click();
  const casting = dialog(page, "Cast a spell");
  const outcome = casting.getByRole("region", { name: "Outcome" });
  await expect(button(casting, "Cast at nobody")).toBeVisible();
  await expect(casting.getByText("4 of 4 casts left today")).toBeInViewport();
  await expect(casting.getByRole("checkbox", { name: /\(caster\)/ })).toBeInViewport();
  await expect(casting.getByRole("region", { name: "Chances" }).getByRole("button", { name: /^\dd4/ })).toBeVisible();
  await button(casting, "All foes").click();
  await casting.getByRole("checkbox", { name: /\(caster\)/ }).check();
  await expect(casting).toContainText("At 6 creatures, the caster included");
  await usable(page);
  await button(casting, "Cast").click();
  await roll(page, 2, 3);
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
  await casting.getByRole("textbox", { name: "What they said" }).fill("I'll <b>pickle</b> you!");
  await expectUsable(page);
  await button(casting, "Push your luck").click();
  await roll(page, 6, 2, 2);
  await expect(outcome).toContainText(/“I'll <b>pickle<\/b> your face!”.*takes 5 damage/);
  await button(casting, "Take back").click();

  await casting.getByRole("combobox", { name: "Unknown spell" }).selectOption("Kinetic Burst");
  await button(casting, "Push your luck at nobody").click();
  await roll(page, 1, 3);
  const question = dialog(page, "Your choice");
  await expect(question).toContainText("Who else is within 5 ft of");
  await question.getByRole("checkbox", { name: "Spider of Concern" }).check();
  await button(question, "Done").click();
  await roll(page, 1);
  await expect(outcome.getByRole("heading", { name: "Stray Spell" })).toBeVisible();
  await expect(outcome.getByText("takes 3 damage")).toHaveCount(2);
});

test("an old-school group keeps its casters and lists, and works out a wrong spell and a failed scroll", async ({ page }) => {
  test.slow();
  await open(page, "#/spells");
  await page.getByRole("link", { name: "Old-school caster" }).click();
  await expect(page.getByText("“Casting Unmemorized Spells” (26 May 2011)")).toBeVisible();
  await button(page, "Add a magic-user").click();
  await page.getByRole("textbox", { name: "Magic-user" }).fill("Zed");
  await page.getByRole("combobox", { name: "Highest spell level" }).selectOption("2");
  await page.getByRole("textbox", { name: "Other PCs and NPCs" }).fill("The mule, A goblin");
  await page.getByText("Edit the lists").click();
  await page.getByText("What could go wrong").click();
  await page.getByRole("textbox", { name: "Level 2" }).fill("Chant, Summon Soup*");
  await usable(page);
  await useRealDice(page);
  await page.goto("./#/spells/old-school");
  await page.reload();
  await started(page);

  await button(page, "Push your luck, Zed").click();
  const attempt = dialog(page, "An unmemorized spell");
  await expect(attempt.getByRole("combobox", { name: "Spell level" }).getByRole("option")).toHaveText(["1", "2"]);
  await attempt.getByRole("combobox", { name: "Spell level" }).selectOption("2");
  await expect(attempt).toContainText("83.3% success");
  await expectUsable(page);
  await button(attempt, "Push your luck").click();
  await roll(page, 1, 4, 2, 2, 1);
  await expect(dialog(page, "Your choice")).toContainText("What does reversed Summon Soup affect?");
  await button(page, "Creatures").click();
  await roll(page, 4, 1, 6);
  await expect(attempt).toContainText("The mule is affected by reversed Summon Soup.");
  await button(attempt, "Done").click();
  await expect(page.getByRole("spinbutton", { name: "Attempts today" })).toHaveValue("1");
  await button(page, "New day").click();
  await expect(page.getByRole("spinbutton", { name: "Attempts today" })).toHaveValue("0");

  await button(page, "Thief's failed scroll").click();
  await page.getByRole("combobox", { name: "Spell level", exact: true }).selectOption("5");
  await button(page, "Roll the mishap").click();
  await roll(page, 6);
  await expect(dialog(page, "A failed scroll")).toContainText("The thief moves at half speed for 5 hours.");
});
