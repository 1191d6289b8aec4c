// Setting a scene through the page, and the parts of the sheet and the tracker that many journeys look at.
import { button, field } from "./names.js";

export const health = (page) => page.getByRole("region", { name: "Health" });
export const order = (page) => page.getByRole("list", { name: "Turn order" });
export const acting = (page) => order(page).locator("[aria-current]");
export const targets = (page) => page.getByRole("group", { name: "Targets" }).getByRole("button");
export const lastAction = (page) => page.getByRole("region", { name: "Last action" });
export const number = (within, name) => within.getByRole("spinbutton", { name, exact: true });

/** Opens one of the sheet's folds. */
export const unfold = (page, title) => page.getByRole("heading", { name: title, exact: true }).click();

export async function fillNumbers(page, numbers) {
  for (const [label, value] of Object.entries(numbers)) {
    await number(page, label).fill(String(value));
    await number(page, label).blur();
  }
}

/** Sets figures on the open sheet, by their labels. */
export async function editSheet(page, numbers) {
  await button(page, "Edit").click();
  await fillNumbers(page, numbers);
  await button(page, "Done").click();
}

/** From the first screen to a new character's sheet. */
export async function rollCharacter(page, name, numbers) {
  await button(page, "Roll a character").click();
  await field(page, "Name").fill(name);
  if (numbers) await editSheet(page, numbers);
}

export async function rollParty(page, size) {
  await button(page, "Roll a party").click();
  await number(page, "Party size").fill(String(size));
  await button(page, "Roll them").click();
}

/** Adds monsters to the tracker, made up on the spot. */
export async function improvise(page, name, numbers, { secret = false } = {}) {
  await button(page, "Add").click();
  await page.getByRole("checkbox", { name: "Keep new monsters secret" }).setChecked(secret);
  await button(page, "Improvise someone").click();
  await field(page, "Name").fill(name);
  await fillNumbers(page, numbers);
  await button(page, "Add to the fight").click();
}

/** Copies in a character with every stat 5 and 12 HP, and leaves their sheet open. `ticks` are skills and spells. */
export async function fromPaper(page, name, figures = {}, ticks = []) {
  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await button(page, "Other ways").click();
  await button(page, "Copy one from paper").click();
  await field(page, "Character's name").pressSequentially(name);
  await fillNumbers(page, figures);
  for (const tick of ticks) await page.getByRole("checkbox", { name: tick, exact: true }).check();
  await button(page, "Done").click();
}

/** Has the saved game ask for every roll, so that the journey says how each falls. It reloads the page. */
export async function useRealDice(page) {
  await page.evaluate(() => {
    const key = "d4-table:game:first";
    const saved = JSON.parse(localStorage[key]);
    saved.games[0].game.house.real_dice = "everyone";
    localStorage[key] = JSON.stringify(saved);
  });
  await page.reload();
}

/** Answers what real dice ask. */
export async function rollReal(page, ...totals) {
  for (const total of totals) await button(page.getByRole("dialog", { name: "Your dice" }), String(total)).click();
}
