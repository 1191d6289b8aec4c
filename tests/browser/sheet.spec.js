import {
  PHONE,
  button,
  editSheet,
  expect,
  expectUsableEverywhere,
  field,
  goOffline,
  health,
  number,
  open,
} from "./support/index.js";
import { printPdf, rollCharacter, rollParty, started, test, unfold } from "./support/index.js";

async function bars(page) {
  const [, hp, armor] = (await health(page).textContent()).match(/HP (\d+)\/\d+ Armor (\d+)\//);
  return { hp: Number(hp), armor: Number(armor) };
}

async function tapIn(page, amount) {
  for (const digit of String(amount)) await button(page, digit).click();
}

test("a player rolls, renames, checks, is hurt, undoes it, prints, and comes back offline", async ({ page, site }) => {
  await open(page);
  await expectUsableEverywhere(page);
  await button(page, "Roll a character").click();
  await expect(field(page, "Name")).not.toHaveValue("");
  await unfold(page, "How the dice fell");
  await expect(page.getByText(/^Strength: 2d4 \[\d, \d\] = \d/)).toBeVisible();
  await field(page, "Name").fill("");
  await field(page, "Name").pressSequentially("Wren <i>Tallow");
  await expectUsableEverywhere(page);

  const strength = page.getByRole("button", { name: /^Strength \d/ });
  const rating = Number((await strength.textContent()).match(/\d/)[0]);
  await strength.click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: /^Difficulty 1/ }).click();
  await expect(dialog.getByText(`${Math.min(rating, 4) * 25}% to pass`)).toBeVisible();
  await button(dialog, "Roll").click();
  const told = await dialog.getByRole("listitem").textContent();
  const face = Number(told.match(/1d4 \[(\d)\]/)[1]);
  expect(told).toContain(`needed ${rating} or less. ${face <= rating ? "Passed" : "Failed"}.`);
  await expectUsableEverywhere(page);
  await page.keyboard.press("Escape");
  await expect(strength).toBeFocused();

  const whole = await bars(page);
  await button(page, "Take damage").click();
  await tapIn(page, whole.armor + 3);
  await expectUsableEverywhere(page);
  await button(page, "Apply damage").click();
  expect(await bars(page)).toEqual({ hp: whole.hp - 3, armor: 0 });
  await button(page, "Heal").click();
  await tapIn(page, 2);
  await button(page, "Apply healing").click();
  expect(await bars(page)).toEqual({ hp: whole.hp - 1, armor: 0 });
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await bars(page)).toEqual(whole);

  for (const paper of ["A4", "Letter"]) {
    const { pages } = await printPdf(page, paper);
    expect(pages).toEqual([expect.stringContaining("Wren <i>Tallow")]);
  }

  await unfold(page, "Notes");
  await field(page, "Notes").pressSequentially("Owes a goose");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await goOffline(page, site);
  await page.reload();
  await started(page);
  await expect(field(page, "Name")).toHaveValue("Wren <i>Tallow");
  await expect(page.getByText("Owes a goose")).toBeVisible();
  expect(await bars(page)).toEqual(whole);
});

test("a party is rolled, edited, duplicated and deleted, and undo brings them back", async ({ page }) => {
  await open(page);
  await rollParty(page, 3);
  const characters = page.getByRole("list", { name: "Characters" }).getByRole("listitem");
  await expect(characters).toHaveCount(3);
  await expectUsableEverywhere(page);

  await characters
    .first()
    .getByRole("button", { name: /^Duplicate/ })
    .click();
  await expect(characters).toHaveCount(4);
  await characters
    .first()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(characters).toHaveCount(3);
  await expect(page.getByRole("list", { name: "Characters" })).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(characters).toHaveCount(4);
  await button(page, "Redo").click();
  await expect(characters).toHaveCount(3);

  await characters.first().getByRole("link").click();
  await button(page, "Edit").click();
  await expectUsableEverywhere(page);
  await number(page, "Stamina").fill("500");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Stamina must be a whole number from 0 to 99");
  await number(page, "Stamina").fill("11");
  await button(page, "Done").click();
  await expect(health(page)).toContainText("Speed 55 ft");
});

test("a player who dies alone is one tap from a replacement", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Doomed");
  await button(page, "Take damage").click();
  await page.keyboard.type("99");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Dead, thanks to a last blow of 99 damage.", { exact: true })).toBeVisible();
  await expectUsableEverywhere(page);
  await button(page, "Roll a replacement").click();
  await expect(field(page, "Name")).not.toHaveValue("Doomed");
  await page.getByRole("link", { name: "Characters" }).click();
  await expect(page.getByRole("list", { name: "Graveyard" })).toContainText("Doomed");
});

test("a phone's sheet puts acting first, keeps health in view, and is where the device opens", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Wren");
  await open(page);
  await expect(field(page, "Name")).toHaveValue("Wren");
  await expect(page.getByRole("button", { name: /^Attack 2 Combat Dice/ })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1.6 * PHONE.height);
  await unfold(page, "Notes");
  await field(page, "Notes").fill("Owes a goose");
  await expect(field(page, "Name")).not.toBeInViewport();
  await expect(health(page)).toBeInViewport({ ratio: 1 });
});

test("a result leads with its story, and folds its working away", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Wren");
  await editSheet(page, { Combat: 0 });
  const attack = page.getByRole("region", { name: "Attack" });
  await attack.getByRole("button", { name: /^Fists/ }).click();
  await attack.getByRole("button", { name: /^Attack 3 Combat Dice 0%/ }).click();
  await expect(attack.getByText("Miss", { exact: true })).toBeVisible();
  await expect(attack.getByText(/needed \d or less/)).toHaveCount(0);
  await attack.getByText("Working").click();
  await expect(attack.getByText(/3d4 \[\d, \d, \d\].*needed \d or less/)).toBeVisible();
  await expect(attack.getByRole("button", { name: /^Fists/ })).toHaveAttribute("aria-pressed", "true");
});

test("a long roster lists everyone", async ({ page }) => {
  await open(page);
  await rollParty(page, 200);
  await expect(page.getByRole("list", { name: "Characters" }).getByRole("listitem")).toHaveCount(200);
});
