// Several games, the bin, house rules, the log, backups and imports.
import {
  test,
  expect,
  open,
  started,
  expectUsable,
  expectUsableEverywhere,
  doubleTap,
  field,
} from "./support/index.js";
import {
  backup,
  button,
  download,
  expectRoster,
  fillStorage,
  importFile,
  offer,
  rollNamed,
  stored,
  visit,
} from "./support/saves.js";

const games = (page) => page.getByRole("list", { name: "Games", exact: true }).getByRole("listitem");
const deletedGames = (page) => page.getByRole("list", { name: "Deleted games" }).getByRole("listitem");
const binned = (page) => page.getByRole("list", { name: "Deleted and overwritten" }).getByRole("listitem");
const gameName = (page) => page.getByRole("textbox", { name: "Name of this game" });

/** A backup of games with these names, each with one character, who has `notes`. */
async function backupOf(page, names, notes = "") {
  await open(page);
  await rollNamed(page, "Odo");
  const file = JSON.parse(await backup(page));
  const [saved] = file.games;
  const creatures = [{ ...saved.creatures[0], notes }];
  const games = names.map((name, n) => ({ ...saved, creatures, game: { ...saved.game, name, id: String(n + 1) } }));
  return JSON.stringify({ ...file, games });
}

test("games are created, renamed, switched, duplicated, deleted and restored", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  await visit(page, "#/settings");
  await gameName(page).fill("Friday");
  await button(page, "New game").click();
  await gameName(page).fill("Saturday");
  await rollNamed(page, "Bree");
  await page.reload();
  await expectRoster(page, ["Bree"]);

  await visit(page, "#/settings");
  await button(page, "Duplicate Friday").click();
  await expect(games(page)).toContainText(["Friday", "Friday (2)", "Saturday"]);
  await button(page, "Delete Saturday").click();
  await expect(games(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(gameName(page)).toHaveValue("Saturday");
  await button(page, "Delete Friday").click();
  await button(page, "Delete Friday (2)").click();
  await page.reload();
  await expect(deletedGames(page)).toHaveCount(2);
  await expectUsableEverywhere(page);
  await button(page, "Delete for good Friday (2)").click();
  expect((await download(page, "Download it first")).text).toContain("Odo");
  await button(page, "Delete for good").click();
  await expect(deletedGames(page)).toHaveCount(1);
  await button(page, "Restore Friday").click();
  await button(page, "Play Friday").click();
  await expect(games(page)).toContainText(["Friday", "Saturday"]);
  await expect(page.getByText(/Space used: [1-9]\d* of about 2,500 kB/)).toBeVisible();
  await expectRoster(page, ["Odo"]);
});

test("the only game, deleted and restored, is open again", async ({ page }) => {
  await open(page, "#/adventure");
  await button(page, "Roll a party").click();
  await open(page, "#/settings");
  await button(page, "Delete My game").click();
  await button(page, "Restore My game").click();
  await expect(page.locator(".game[aria-current]")).toContainText("4 characters");
});

test("a double tap deletes one game", async ({ page }) => {
  await importFile(page, await backupOf(page, ["A", "B", "C"]));
  await doubleTap(button(page, "Delete B"));
  await expect(games(page)).toContainText(["A", "C", "My game"]);
  await expect(deletedGames(page)).toHaveCount(1);
});

test("what was deleted or overwritten waits in the bin, through a reload", async ({ page, newDevice }) => {
  const linkFrom = async (device) => {
    await button(device, "Share").click();
    return field(device, "Link").inputValue();
  };
  await open(page);
  await rollNamed(page, "Odo the Meek");
  const friend = await newDevice();
  await friend.goto(await linkFrom(page));
  await button(friend, "Add character").click();
  await field(friend, "Name").fill("Odo");
  await button(page, "Close").click();
  await field(page, "Name").fill("Odo the Bold");
  await page.goto(await linkFrom(friend));
  await page.getByRole("radio").nth(1).check({ force: true });
  await button(page, "Update mine").click();
  await rollNamed(page, "Bree");
  await visit(page, "#/characters");
  await button(page, "Delete Bree").click();
  await visit(page, "#/monsters");
  await button(page, "New monster").click();
  await field(page, "Monster name").fill("Moth");
  await button(page, "Delete").click();

  await visit(page, "#/settings");
  await page.reload();
  await expect(binned(page)).toContainText([
    /Moth Monster · deleted/,
    /Bree .* deleted/,
    /Odo the Bold .* overwritten/,
  ]);
  await expectUsableEverywhere(page);
  for (const name of ["Moth", "Bree", "Odo the Bold"]) await button(page, `Restore ${name}`).click();
  await expect(binned(page)).toHaveText([/^Odo Level 1 .* overwritten/]);
  await button(page, "Clear this list").click();
  await expect(page.getByRole("region", { name: "Bin" })).toContainText("Empty.");
  await expectRoster(page, ["Odo the Bold", "Bree"]);
  await visit(page, "#/monsters");
  await expect(button(page, "Moth")).toBeVisible();
});

test("a house rule belongs to its game, and Undo takes it back", async ({ page }) => {
  await open(page, "#/settings");
  const doubled = page.getByRole("radio", { name: "Doubled" });
  const mishaps = page.getByRole("combobox", { name: "Mishap table" }).locator(":checked");
  await doubled.check();
  await page.getByRole("combobox", { name: "Mishap table" }).selectOption("Deadly d12");
  await expect(mishaps).toHaveText("Deadly d12");
  await button(page, "Undo").click();
  await expect(mishaps).toHaveText("The posted d8");
  await button(page, "New game").click();
  await expect(doubled).not.toBeChecked();
  await button(page, "Play My game").click();
  await expect(doubled).toBeChecked();
});

test("a backup counts only once its file is said to have arrived", async ({ page }) => {
  await open(page, "#/settings");
  const [cancelled] = await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
  await cancelled.cancel();
  await expect(page.getByText(cancelled.suggestedFilename())).toBeVisible();
  await expectUsable(page);
  await button(page, "It did not arrive").click();
  await page.reload();
  await expect(page.getByText("Last backup: never")).toBeVisible();

  await download(page, "Export backup");
  await expect(page.getByText("Last backup: never")).toBeVisible();
  await button(page, "I have the file").click();
  await expect(page.getByText("Last backup: today")).toBeVisible();
});

test("the theme is kept", async ({ page }) => {
  await open(page, "#/settings");
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--paper"));
  const light = await paper();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await started(page);
  expect(await paper()).not.toBe(light);
  await page.getByRole("radio", { name: "System" }).check();
  expect(await paper()).toBe(light);
});

test("the log is filtered by creature and saved as text", async ({ page }) => {
  await open(page);
  for (const [name, damage] of [
    ["Odo", "3"],
    ["Bree", "2"],
  ]) {
    await rollNamed(page, name);
    await button(page, "Take damage").click();
    await page.getByLabel("Amount").fill(damage);
    await button(page, "Apply damage").click();
  }
  await visit(page, "#/log");
  await page.getByRole("combobox", { name: "Show" }).selectOption("Odo");
  await expect(page.getByRole("heading", { name: "3 damage to Odo" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "2 damage to Bree" })).toHaveCount(0);
  await expectUsable(page);
  const file = await download(page, "Save as text");
  expect(file.name).toBe("Odo-log.txt");
  expect(file.text).toContain("3 damage to Odo");
  expect(file.text).not.toContain("Bree");
});

test("an import previews, asks about collisions, and can be taken back", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  const file = await backup(page);
  await rollNamed(page, "Bree");

  await offer(page, file);
  await expect(page.getByRole("dialog")).toContainText("differs from yours");
  await expectUsableEverywhere(page);
  await page.getByRole("radio", { name: "Replace mine" }).check();
  await button(page, "Import").click();
  await expect(games(page)).toHaveCount(1);
  await expectRoster(page, ["Odo"]);
  await button(page, "Undo").click();
  await expectRoster(page, ["Odo", "Bree"]);

  await importFile(page, file);
  await expect(games(page)).toHaveCount(2);
  await button(page, "Take it back").click();
  await expect(games(page)).toHaveCount(1);
});

test("an import cannot be taken back once there has been play, even in another tab", async ({ page, context }) => {
  await importFile(page, await backupOf(page, ["Friday"]));
  await expect(button(page, "Take it back")).toBeVisible();
  const tab = await context.newPage();
  await open(tab);
  await rollNamed(tab, "Bree");
  await expect(games(page).first()).toContainText("2 characters");
  await expect(button(page, "Take it back")).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("an import takes only what is picked", async ({ page }) => {
  await offer(page, await backupOf(page, ["Friday", "Saturday", "Sunday"]));
  await expectUsableEverywhere(page);
  await button(page, "Pick none").click();
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("Pick something");
  await page.getByRole("checkbox", { name: "Saturday" }).check();
  await button(page, "Import").click();
  await expect(games(page)).toHaveText([/^My game/, /^Saturday/]);
  await expect(gameName(page)).toHaveValue("Saturday");
});

test("an import with no room for every game says so, and offers those that fit", async ({ page }) => {
  const file = await backupOf(page, ["Friday", "Saturday", "Sunday"], "x".repeat(40_000));
  await fillStorage(page, 110_000);
  const before = await stored(page);
  await offer(page, file);
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText(/no room for all of it.*leaves out 1 game/);
  expect(await stored(page)).toEqual(before);
  await expect(page.getByRole("checkbox", { name: "Sunday" })).not.toBeChecked();

  await page.getByRole("checkbox", { name: "Sunday" }).check();
  await page.getByRole("checkbox", { name: "Friday" }).uncheck();
  await button(page, "Import").click();
  await expect(games(page)).toHaveText([/^My game/, /^Saturday/, /^Sunday/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a character travels by drop and a game by paste, and their text stays text", async ({
  page,
  newDevice,
  site,
}) => {
  const name = '../<img src=x onerror=alert(1)> "Zoë" & </svg>';
  await open(page);
  await rollNamed(page, name);
  await button(page, "Share").click();
  const character = await download(page, "Save as a file");
  expect(character.name).toBe("img-src-x-onerror-alert-1-Zoë-svg.json");
  await visit(page, "#/settings");
  await gameName(page).fill("<b>Friday</b>");
  const game = await download(page, "Download <b>Friday</b>");

  const other = await newDevice({ baseURL: site.url });
  await open(other, "#/settings");
  const dataTransfer = await other.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "character.json"));
    return transfer;
  }, character.text);
  await other.getByRole("heading", { name: "Backup" }).dispatchEvent("drop", { dataTransfer });
  await expect(other.getByRole("dialog")).toContainText(name);
  await button(other, "Import").click();
  await expectRoster(other, [name]);

  await visit(other, "#/settings");
  await other.getByText("Paste a file's text instead").click();
  await other.getByRole("textbox", { name: "Text of a file" }).fill(game.text);
  await button(other, "Preview").click();
  await button(other, "Import").click();
  await expect(games(other)).toContainText(["<b>Friday</b>", "My game"]);
  await visit(other, "#/log");
  await expect(other.getByRole("main")).toContainText(name);
  await expect(other.locator("img")).toHaveCount(0);
});

test("a file that an editor saved again reads the same", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Zoë");
  const file = await backup(page);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const windows = `\ufeff${JSON.stringify(JSON.parse(file), reversed, "\t").replaceAll("\n", "\r\n")}`;
  for (const contents of [windows, Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()]) {
    await offer(page, contents);
    await expect(page.getByRole("dialog")).toContainText("already here");
    await button(page, "Cancel").click();
  }
  await offer(page, Buffer.from(file, "latin1"));
  await expect(page.getByRole("dialog")).toContainText("Save the file as UTF-8");
});

test("a bad file gets a message naming the cause, and storage stays as it was", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  const file = await backup(page);
  const before = await stored(page);
  for (const [contents, cause] of [
    ["", "empty"],
    [file.slice(0, file.length / 2), "cut short"],
    ['{"name": "Goblin"}', "not a d4 Table file"],
    [file.replace(/"version": \d+/, '"version": 99'), "newer version"],
    [file.replace(/"level": 1/, '"level": 0'), /“Odo”.*Level must be from 1/],
    [`{"games":${"[".repeat(100_000)}`, "cut short"],
    [" ".repeat(20_000_001), "too large"],
  ]) {
    await offer(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
});
