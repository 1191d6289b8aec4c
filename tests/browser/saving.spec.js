// The ways in which games get lost: closing, tabs, full or blocked storage, damage and crashes.
import { test, expect, open, started, expectUsable } from "./support/index.js";
import {
  backup,
  button,
  download,
  expectRoster,
  fillStorage,
  importFile,
  nameField,
  offer,
  rollNamed,
  roster,
  stored,
  visit,
} from "./support/saves.js";

const GAME = "d4-table:game:first";

async function reload(page) {
  await page.reload();
  await started(page);
}

async function secondTab(context, route) {
  const tab = await context.newPage();
  await open(tab, route);
  return tab;
}

/** As in a frozen tab, no storage event arrives. */
const deafen = (page) =>
  page.addInitScript(() => addEventListener("storage", (event) => window.hears || event.stopImmediatePropagation()));

test("closing keeps a field that still has the cursor, and a fight in mid-round", async ({ page, context }) => {
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await button(page, "Next turn").click();
  const order = (tab) => tab.getByRole("list", { name: "Turn order" });
  const [everyone, acting] = [
    await order(page).textContent(),
    await order(page).locator("[aria-current]").textContent(),
  ];
  await page.close();

  const second = await secondTab(context, "#/fight");
  await expect(order(second)).toHaveText(everyone);
  await expect(order(second).locator("[aria-current]")).toHaveText(acting);
  await rollNamed(second, "");
  await second.keyboard.type("Half a na");
  const sheet = new URL(second.url()).hash;
  await second.close();
  await expect(nameField(await secondTab(context, sheet))).toHaveValue("Half a na");
});

test("closing between two level-ups keeps the first and still offers the second", async ({ page, newDevice, site }) => {
  await open(page);
  await rollNamed(page, "Odo");
  const sheet = new URL(page.url()).hash;
  const file = JSON.parse(await backup(page));
  file.games[0].creatures[0].exp = 20_000;
  const other = await newDevice({ baseURL: site.url });
  await open(other);
  await importFile(other, JSON.stringify(file));
  await visit(other, sheet);
  await button(other, "Level up").click();
  await other
    .getByRole("dialog")
    .getByRole("button", { name: /^Str \d+ →/ })
    .click();
  await button(other, "Take level 2").click();
  await reload(other);
  await button(other, "Level up").click();
  await expect(button(other, "Take level 3")).toBeVisible();
});

test("two tabs show each other's changes, keep their own screens, and undo only their own work", async ({
  page,
  context,
}) => {
  await open(page);
  const tab = await secondTab(context, "#/characters");
  await rollNamed(page, "Odo");
  await expect(roster(tab)).toContainText(["Odo"]);
  await rollNamed(tab, "Bree");
  await expect(nameField(page)).toHaveValue("Odo");

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectRoster(tab, ["Bree"]);
  await reload(page);
  await button(page, "Redo").click();
  await button(page, "Redo").click();
  await button(tab, "Undo").click();
  await button(tab, "Undo").click();
  await expectRoster(page, ["Odo"]);
});

test("a tab that slept through changes builds on them", async ({ page, context }) => {
  await deafen(page);
  await open(page);
  await rollNamed(page, "Odo");
  const tab = await secondTab(context);
  await rollNamed(tab, "Bree");
  await nameField(page).fill("Odo the Late");
  await expectRoster(tab, ["Odo the Late", "Bree"]);
});

test("a write that loses a race is made again", async ({ page, context }) => {
  await deafen(page);
  await open(page);
  await rollNamed(page, "Odo");
  const before = (await stored(page))[GAME];
  await rollNamed(page, "Bree");
  // The other tab acts on what it read before Bree was written.
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAME, before]);
  const tab = await secondTab(context);
  await rollNamed(tab, "Cass");
  await page.evaluate(() => (window.hears = true));
  await nameField(tab).fill("Cassia");
  await expectRoster(tab, ["Odo", "Cassia", "Bree"]);
  await expectRoster(page, ["Odo", "Cassia", "Bree"]);
});

test("two tabs that act in the same instants lose nothing", async ({ page, context }) => {
  await open(page);
  await rollNamed(page, "Odo");
  const tabs = [page, await secondTab(context)];
  for (const tab of tabs) await expectRoster(tab, ["Odo"]);
  const start = Date.now() + 500;
  const duplicate = (control, first) => {
    const taps = Array.from({ length: 10 }, (_, n) =>
      new Promise((tap) => setTimeout(tap, first + n * 40 - Date.now())).then(() => control.click()),
    );
    return Promise.all(taps);
  };
  await Promise.all(tabs.map((tab) => button(tab, "Duplicate Odo").evaluate(duplicate, start)));
  for (const tab of tabs) await expect(roster(tab)).toHaveCount(21);
  await reload(page);
  await expect(roster(page)).toHaveCount(21);
});

test("the players' display follows the game and never writes", async ({ page, context }) => {
  await open(page);
  const display = await context.newPage();
  await display.addInitScript(() => {
    const write = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (this === localStorage) console.error(`the display wrote ${key}`);
      write.call(this, key, text);
    };
  });
  await open(display, "#/display");
  await visit(page, "#/fight");
  await button(page, "Sample fight").click();
  await expect(display.getByText("Round 1").first()).toBeVisible();
  await visit(page, "#/settings");
  await button(page, "New game").click();
  await expect(display.getByText("All is quiet")).toBeVisible();
  await button(page, "Play My game").click();
  await expect(display.getByText("Round 1").first()).toBeVisible();
});

test("with storage full, play goes on under a warning and saving resumes by itself", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  await fillStorage(page);
  const good = (await stored(page))[GAME];
  await rollNamed(page, "Bree");
  const warning = page.getByRole("alert").filter({ hasText: "Storage is full" });
  await expect(warning).toBeVisible();
  await expectUsable(page);
  expect(await backup(page)).toContain("Bree");
  await expect(warning).toBeVisible();
  expect((await stored(page))[GAME]).toBe(good);

  await page.evaluate(() => localStorage.removeItem("other-app"));
  await expect(warning).toHaveCount(0);
  await reload(page);
  await expectRoster(page, ["Odo", "Bree"]);
});

test("an import that does not fit changes nothing", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  const file = (await backup(page)).replaceAll("Odo", "Bree");
  await fillStorage(page);
  const before = await stored(page);
  await offer(page, file);
  await page.getByRole("radio", { name: "Replace mine" }).check();
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("no room");
  expect(await stored(page)).toEqual(before);
  await expectRoster(page, ["Odo"]);
});

test("with storage blocked, play goes on under a warning and can be exported", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("blocked storage");
  await rollNamed(page, "Odo");
  expect((await download(page, "Download a copy")).text).toContain("Odo");
});

test("one damaged character is reported, kept and downloadable, and the rest play on", async ({ page }) => {
  await open(page);
  await rollNamed(page, "Odo");
  await rollNamed(page, "Bree");
  await visit(page, "#/characters");
  await page.evaluate((key) => {
    const save = JSON.parse(localStorage[key]);
    save.games[0].creatures[0].hp = "a few";
    localStorage[key] = JSON.stringify(save);
    localStorage["other-app"] = "theirs";
  }, GAME);
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await expectUsable(page);
  await rollNamed(page, "Cass");
  await reload(page);
  await expectRoster(page, ["Bree", "Cass"]);
  expect((await download(page, "Download it")).text).toMatch(/"Odo".*"hp":"a few"/);

  await visit(page, "#/settings");
  await button(page, "Discard it…").click();
  await button(page, "Discard for good").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.entries(await stored(page)).filter(([key]) => !key.startsWith("d4-table:"))).toEqual([
    ["other-app", "theirs"],
  ]);
});

for (const [what, text, message] of [
  ["cut short", '{"format":"d4-table","version":1,"games":[{"ga', "cut short"],
  ["from a newer version", '{"format":"d4-table","version":99,"games":"something new"}', "newer version"],
]) {
  test(`a save ${what} is never overwritten`, async ({ page }) => {
    await open(page);
    await page.evaluate(([key, text]) => (localStorage[key] = localStorage["d4-table:homemade"] = text), [GAME, text]);
    await reload(page);
    await expect(page.getByRole("alert")).toContainText(message);
    await rollNamed(page, "Odo");
    await reload(page);
    await expectRoster(page, ["Odo"]);
    expect(await stored(page)).toMatchObject({ [GAME]: text, "d4-table:homemade": text });
  });
}

test("a panic shows a page that offers the saved data and a reload", async ({ page, problems, newDevice, site }) => {
  problems.allow(/^uncaught/);
  await open(page);
  await rollNamed(page, "Odo");
  // Saving now calls back into the app while it is busy, which panics.
  await page.evaluate(() => {
    Storage.prototype.setItem = () => dispatchEvent(new Event("pageshow"));
  });
  await nameField(page).fill("Doomed");
  await expect(page.getByRole("alert")).toContainText("has stopped");
  await expectUsable(page);
  const rescued = await download(page, "Download saved data");
  await button(page, "Reload").click();
  await expect(nameField(page)).toHaveValue("Odo");

  const other = await newDevice({ baseURL: site.url });
  await open(other);
  await importFile(other, rescued.text);
  await expectRoster(other, ["Odo"]);
});

test("it asks for lasting storage, and a Safari tab is reminded of backups sooner", async ({ page, context }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await open(page);
  await rollNamed(page, "Odo");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await visit(page, "#/characters");
  await button(page, "Duplicate Odo").evaluate((control) => Array.from({ length: 20 }, () => control.click()));
  await expect(roster(page)).toHaveCount(21);
  await expect(button(page, "Back up now")).toHaveCount(0);

  const safari = await context.newPage();
  await safari.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await open(safari);
  await expect(safari.getByText("seven days")).toBeVisible();
  await download(safari, "Back up now");
  await expectUsable(safari);
  await button(safari, "Close").click();
  await download(safari, "Back up now");
  await button(safari, "I have the file").click();
  await expect(button(safari, "Back up now")).toHaveCount(0);
  await safari.clock.setFixedTime(Date.now() + 4 * 86_400_000);
  await reload(safari);
  await button(safari, "Later").click();
  await expect(button(safari, "Back up now")).toHaveCount(0);
  await visit(safari, "#/settings");
  await expect(safari.getByText("Last backup: 4 days ago")).toBeVisible();
});
