import { test, expect, open, expectUsable, expectUsableEverywhere, button, field, unfold } from "./support/index.js";
import { download, offer, visit } from "./support/saves.js";

async function linkFrom(page) {
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  return link;
}

async function write(page, figures) {
  await button(page, "Edit").click();
  for (const [name, value] of Object.entries(figures)) {
    await page.getByRole("spinbutton", { name, exact: true }).fill(String(value));
    await page.keyboard.press("Tab");
  }
  await button(page, "Close").click();
}

async function expectFigures(page, figures) {
  await button(page, "Edit").click();
  for (const [name, value] of Object.entries(figures)) {
    await expect(page.getByRole("spinbutton", { name, exact: true })).toHaveValue(String(value));
  }
  await button(page, "Close").click();
}

/** Odo, with 10 GP, on the player's phone and on the AAID's. */
async function part(player, newDevice) {
  await open(player);
  await button(player, "Roll a character").click();
  await field(player, "Name").fill("Odo");
  await write(player, { Gold: 10 });
  const [printed, aaid] = [await linkFrom(player), await newDevice()];
  await aaid.goto(printed);
  await button(aaid, "Add character").click();
  return { aaid, printed };
}

test("EXP from the AAID leaves notes alone, gold is asked about, and the old code is older", async ({
  page,
  newDevice,
}) => {
  const { aaid, printed } = await part(page, newDevice);
  await write(aaid, { EXP: 300, Gold: 30 });
  await write(page, { Gold: 4 });
  await unfold(page, "Notes");
  await field(page, "Notes").fill("Owes a goose.");

  await page.goto(await linkFrom(aaid));
  await expect(page.getByRole("table", { name: "Differences" }).getByRole("row")).toHaveText([/Yours/, /EXP.*300/]);
  await expect(page.getByText("Your later changes stay: Notes.")).toBeVisible();
  await expectUsableEverywhere(page);
  await button(page, "Update mine").click();
  await expect(page.getByRole("alert")).toContainText("Pick which version");
  await page.getByRole("group", { name: "Gold" }).getByRole("radio", { name: "Both: 24" }).check();
  await button(page, "Update mine").click();
  await expectFigures(page, { EXP: 300, Gold: 24 });

  await aaid.goto(await linkFrom(page));
  await expect(aaid.getByRole("table", { name: "Differences" })).toContainText("Owes a goose.");
  await expect(aaid.getByRole("radio")).toHaveCount(0);
  await button(aaid, "Update mine").click();
  await button(aaid, "Undo").click();
  await expectFigures(aaid, { Gold: 30 });

  await page.goto(printed);
  await expect(page.getByText("Older than yours")).toBeVisible();
  await button(page, "Open yours").click();
  await expectFigures(page, { EXP: 300, Gold: 24 });
});

test("a link or a file finds a character in another game", async ({ page, newDevice }) => {
  const { aaid } = await part(page, newDevice);
  await write(aaid, { EXP: 50 });
  await visit(page, "#/settings");
  await button(page, "New game").click();
  await visit(page, "#/characters");
  await page.reload();
  await page.goto(await linkFrom(aaid));
  await expect(page.getByText("Found in another of your games, “My game”")).toBeVisible();
  await expectUsable(page);
  await button(page, "Update mine").click();
  await expectFigures(page, { EXP: 50 });

  await write(aaid, { EXP: 70, Gold: 11 });
  await write(page, { Gold: 3 });
  await button(aaid, "Share").click();
  const file = await download(aaid, "Save as a file");
  await visit(page, "#/settings");
  await button(page, "New game").click();
  await offer(page, file.text);
  await page.getByRole("radio", { name: "Yours: 3" }).check();
  await expectUsableEverywhere(page);
  await button(page, "Import").click();
  await page.getByRole("link", { name: /^Odo/ }).click();
  await expectFigures(page, { EXP: 70, Gold: 3 });
});

test("everyone's codes go by their players' names", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await visit(page, "#/campaign/party");
  await page.getByPlaceholder("Player's name").first().fill("Sam");
  await visit(page, "#/characters");
  await page.getByRole("link", { name: "Everyone's codes" }).click();
  const codes = page.getByRole("list", { name: "Codes" });
  await expect(codes.getByRole("heading").first()).toHaveText("Sam");
  await expect(codes.getByRole("img", { name: "QR code" })).toHaveCount(4);
  await expectUsableEverywhere(page);
  await codes.getByRole("button").first().click();
  await expect(field(page, "Link")).toHaveValue(/#\/s\//);
});

test("the tracker takes the word of a player who rolls, and remembers who does", async ({ page }) => {
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  const play = button(page, "Play the monsters");
  if ((await play.isVisible()) && (await play.isEnabled())) await play.click();
  await page.getByRole("button", { name: /^Switch attack/ }).click();
  await button(page, "Player rolls").click();
  await expectUsableEverywhere(page);
  await button(page, "They missed").click();
  const last = page.getByRole("region", { name: "Last action" });
  await expect(last).toContainText(/miss/i);
  await expect(button(page, "They missed")).toHaveCount(0);

  await button(page, "Undo").click();
  await page.reload();
  await page
    .getByRole("button", { name: /They hit/ })
    .first()
    .click();
  if (await button(page, "Attack anyway").isVisible()) await button(page, "Attack anyway").click();
  await expect(last).toContainText(/hits/i);
});
