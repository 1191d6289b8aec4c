import { test, expect, open, started, goOffline, printPdf, inEveryLayout, expectUsable, button, field } from "./support/index.js";

const health = (page) => page.getByRole("region", { name: "Health" });
const everywhereUsable = (page) => inEveryLayout(page, () => expectUsable(page));

async function bars(page) {
  const [, hp, armor] = (await health(page).textContent()).match(/HP (\d+)\/\d+ Armor (\d+)\//);
  return { hp: Number(hp), armor: Number(armor) };
}

async function tapIn(page, amount) {
  for (const digit of String(amount)) await button(page, digit).click();
}

test("a player rolls, renames, checks, is hurt, undoes it, prints, and comes back offline", async ({ page, site }) => {
  await open(page);
  await everywhereUsable(page);
  await button(page, "Roll a character").click();
  await expect(field(page, "Name")).not.toHaveValue("");
  await expect(page.getByRole("region", { name: "How the dice fell" })).toContainText(/Strength: 2d4 \[\d, \d\] = \d/);
  await field(page, "Name").fill("");
  await field(page, "Name").pressSequentially("Wren <i>Tallow");
  await everywhereUsable(page);

  const strength = page.getByRole("button", { name: /^Strength \d/ });
  const rating = Number((await strength.getAttribute("aria-label")).match(/\d/)[0]);
  await strength.click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: /^Difficulty 1/ }).click();
  await expect(dialog.getByText(`${Math.min(rating, 4) * 25}% to pass`)).toBeVisible();
  await button(dialog, "Roll").click();
  const told = await dialog.getByRole("listitem").textContent();
  const face = Number(told.match(/1d4 \[(\d)\]/)[1]);
  expect(told).toContain(`needed ${rating} or less. ${face <= rating ? "Passed" : "Failed"}.`);
  await everywhereUsable(page);
  await page.keyboard.press("Escape");
  await expect(strength).toBeFocused();

  const whole = await bars(page);
  await button(page, "Take damage").click();
  await tapIn(page, whole.armor + 3);
  await everywhereUsable(page);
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

  await field(page, "Notes").pressSequentially("Owes a goose");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await goOffline(page, site);
  await page.reload();
  await started(page);
  await expect(field(page, "Name")).toHaveValue("Wren <i>Tallow");
  await expect(field(page, "Notes")).toHaveValue("Owes a goose");
  expect(await bars(page)).toEqual(whole);
});

test("a party is rolled, edited, duplicated and deleted, and undo brings them back", async ({ page }) => {
  await open(page);
  await button(page, "Roll a party").click();
  await page.getByRole("spinbutton", { name: "Party size" }).fill("3");
  await button(page, "Roll them").click();
  const characters = page.getByRole("list", { name: "Characters" }).getByRole("listitem");
  await expect(characters).toHaveCount(3);
  await everywhereUsable(page);

  await characters.first().getByRole("button", { name: /^Duplicate/ }).click();
  await expect(characters).toHaveCount(4);
  await characters.first().getByRole("button", { name: /^Delete/ }).click();
  await expect(characters).toHaveCount(3);
  await expect(page.getByRole("list", { name: "Characters" })).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(characters).toHaveCount(4);
  await button(page, "Redo").click();
  await expect(characters).toHaveCount(3);

  await characters.first().getByRole("link").click();
  await button(page, "Edit").click();
  await everywhereUsable(page);
  const stamina = page.getByRole("spinbutton", { name: "Stamina" });
  await stamina.fill("500");
  await expect(page.getByRole("alert")).toContainText("Stamina must be a whole number from 0 to 99");
  await stamina.fill("11");
  await button(page, "Done").click();
  await expect(health(page)).toContainText("55 ft a turn");
});

test("a player who dies alone is one tap from a replacement", async ({ page }) => {
  await open(page);
  await button(page, "Roll a character").click();
  await field(page, "Name").fill("Doomed");
  await button(page, "Take damage").click();
  await page.keyboard.type("99");
  await page.keyboard.press("Enter");
  await expect(health(page)).toContainText("Dead, thanks to a last blow of 99 damage.");
  await expect(health(page)).toBeFocused();
  await everywhereUsable(page);
  await button(page, "Roll a replacement").click();
  await expect(field(page, "Name")).not.toHaveValue("Doomed");
  await page.getByRole("link", { name: "Characters" }).click();
  await expect(page.getByRole("list", { name: "Graveyard" })).toContainText("Doomed");
});

test("a long roster lists everyone", async ({ page }) => {
  await open(page);
  await button(page, "Roll a party").click();
  await page.getByRole("spinbutton", { name: "Party size" }).fill("200");
  await button(page, "Roll them").click();
  await expect(page.getByRole("list", { name: "Characters" }).getByRole("listitem")).toHaveCount(200);
});
