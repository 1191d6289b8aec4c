import { test, expect, open, started, expectUsable, expectUsableEverywhere, button, field } from "./support/index.js";

const marked = (page) => page.locator("tr[aria-current]");
const result = (page) => page.getByRole("group", { name: "Result" });

async function saveTable(page, name, rows) {
  await page.goto("./#/tables");
  await button(page, "New table").click();
  await page.getByRole("textbox", { name: "Table name" }).fill(name);
  await page.getByRole("textbox", { name: "Rows" }).fill(rows);
  await button(page, "Save table").click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

test("a newcomer learns the game, and looks things up without losing their place", async ({ page }) => {
  await open(page, "#/rules");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await expect(page.getByText("Chris Sansburn")).toBeVisible();
  await expectUsableEverywhere(page);

  const armor = page.getByRole("link", { name: "Armor", exact: true });
  await armor.click();
  const explanation = page.getByRole("dialog", { name: "Armor" });
  await expect(explanation).toContainText("They stay lost until the shop repairs them.");
  await expect(explanation).toContainText("Why: the rulebook never says.");
  await expectUsable(page);
  await page.keyboard.press("Escape");
  await expect(armor).toBeFocused();
  await expect(page).toHaveURL(/#\/rules$/);

  await armor.click();
  await button(explanation, "Upper Armor").click();
  await button(page, "Roll 2d4").click();
  await expect(marked(page)).toBeInViewport();
  await expectUsable(page);
  await page.goBack();
  await page.getByRole("link", { name: "Open in the rules" }).click();
  await expect(page.getByRole("heading", { name: "Armor", level: 1 })).toBeVisible();

  await page.goto("./#/rules/rolling-and-time");
  await expect(page.getByRole("table", { name: "Chance to Pass" })).toContainText("62.5%");
  await expectUsableEverywhere(page);
});

test("a rule reads as this game plays it", async ({ page }) => {
  await open(page, "#/rules/armor");
  await page.getByRole("link", { name: "Change" }).click();
  await page.getByRole("radio", { name: "At midnight" }).check();
  await page.goBack();
  await expect(page.getByText("In this game they come back at midnight.")).toBeVisible();
});

test("search finds rules by their other names, and characters by theirs, from the keyboard", async ({ page }) => {
  await open(page, "#/characters");
  await button(page, "Roll a character").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Zoë O'Doom");
  await page.goto("./#/tables");
  await expect(button(page, "New table")).toBeVisible();

  await page.keyboard.press("/");
  await expect(page.getByRole("searchbox", { name: "Search" })).toBeFocused();
  await page.keyboard.type("initiative");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Turns" })).toContainText("Highest Vitality goes first");
  await page.keyboard.press("Escape");

  await page.getByRole("searchbox").fill("zoe odoom");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Zoë O'Doom");

  await button(page, "Search").click();
  await page.getByRole("searchbox").fill("how do I make a bakup");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/settings$/);
  await expect(button(page, "Export backup")).toBeVisible();
});

test("one tap rolls on a printed table and marks the row", async ({ page }) => {
  await open(page, "#/tables");
  await expectUsableEverywhere(page);
  await button(page, "Roll on Weapons").click();
  await expect(marked(page)).toBeInViewport();
  await expect(result(page)).toContainText(await marked(page).getByRole("link").innerText());
  await expect(page.getByRole("row", { name: /^12 Dagger/ })).toContainText("15.1%");
  await expectUsableEverywhere(page);
  await page.goto("./#/tables/armor-prices");
  await expectUsableEverywhere(page);
});

test("a pasted table is previewed, survives a reload half-typed, and keeps markup as text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>Gem</b>";
  await open(page, "#/tables");
  await button(page, "New table").click();
  const rows = page.getByRole("textbox", { name: "Rows" });
  await rows.fill(`d6;Result\n1–3;"${markup}; 3d1 of them"\n5-6;Fluff`);
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("2 rows on 1d6");
  await expect(preview).toContainText("Gap: no row for 4.");
  await expectUsableEverywhere(page);

  await page.getByRole("main").getByRole("link", { name: "Tables" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Carry on" }).click();
  await expect(preview).toContainText(markup);
  await button(page, "Discard").click();
  await expect(rows).toHaveValue("");
  await button(page, "Bring it back").click();
  await page.getByRole("textbox", { name: "Table name" }).fill("Gems");
  await page.getByRole("textbox", { name: "Dice" }).fill("d3");
  await button(page, "Save table").click();
  await button(page, "Roll 1d3").click();
  await expect(result(page)).toContainText(`${markup}; 3 (3d1) of them`);
  await expect(page.locator("main img")).toHaveCount(0);
  await expectUsableEverywhere(page);

  await button(page, "Delete").click();
  await expect(button(page, "Roll on Gems")).toHaveCount(0);
  await button(page, "Undo").click();
  await page.getByRole("link", { name: /^Gems/ }).click();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/s\//);
});

test("an edit puts the old version in the bin, and an abandoned one stays off a newer version", async ({ page }) => {
  const rows = field(page, "Rows");
  await open(page, "#/tables");
  await saveTable(page, "Pond", "Frogs");
  await button(page, "Edit").click();
  await rows.fill("Newts");
  await button(page, "Save table").click();
  await expect(page.getByRole("row", { name: "Newts" })).toBeVisible();
  const binned = await page.evaluate(() => JSON.parse(localStorage["d4-table:homemade"]).bin);
  expect(JSON.stringify(binned)).toContain("Frogs");

  await button(page, "Edit").click();
  await rows.fill("Half a toad");
  await page.goBack();
  await button(page, "Edit").click();
  await expect(rows).toHaveValue("Half a toad");
  await page.goBack();
  await button(page, "Undo").click();
  await button(page, "Edit").click();
  await expect(rows).toHaveValue("1. Frogs\n");
  await expectUsable(page);
  await button(page, "Bring it back").click();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Half a toad");
  await page.reload();
  await expect(rows).toHaveValue("Half a toad");
});

test("one paste makes two tables, and a table's columns can be rolled apart", async ({ page }) => {
  await open(page, "#/tables/new");
  const rows = page.getByRole("textbox", { name: "Rows" });
  const apart = page.getByRole("checkbox", { name: "Roll each column by itself" });
  const preview = page.getByRole("region", { name: "Preview" });
  await rows.fill("Bogs (d4)\nDeep\nShallow\nBottomless");
  await expect(preview).toContainText("calls for 1d4, which rolls 1–4, but the table has 3 rows");
  await expect(apart).toHaveCount(0);

  await rows.fill("## Bogs (d2+d3)\n2-3 Deep\n4-5 Shallow\n\n## Names\n1\tUna\t\n2\t\tthe Damp\n3\tUna\tthe Damp");
  await expect(preview).toContainText("Bogs: 2 rows on 1d2+1d3");
  await apart.check();
  await expectUsableEverywhere(page);
  await page.reload();
  await started(page);
  await expect(apart).toBeChecked();
  await button(page, "Save table").click();
  await expect(button(page, "Roll on Bogs")).toBeVisible();
  await button(page.getByRole("region", { name: "Your tables" }), "Roll on Names").click();
  await expect(result(page)).toContainText("Una, the Damp");
  await button(page, "Edit").click();
  await expect(apart).toBeChecked();
  await expect(rows).toHaveValue(/^\| 1 \| Una \|/);
});

test("tables call each other, and a circle is explained", async ({ page }) => {
  await open(page, "#/tables");
  await saveTable(page, "Inner", "a very small horse");
  await saveTable(page, "Outer", "A box holding [Inner]");
  await button(page, "Roll 1d1").click();
  await expect(result(page)).toContainText("A box holding a very small horse");

  await page.goto("./#/tables");
  await page.getByRole("link", { name: /^Inner/ }).click();
  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Rows" }).fill("[Outer]");
  await button(page, "Save table").click();
  await button(page, "Roll 1d1").click();
  await expect(page.getByRole("alert")).toContainText("Inner calls Outer, which calls Inner.");

  // The refusal goes with the next good roll. The note about the table itself stays.
  await page.getByRole("link", { name: "Dice" }).click();
  await page.getByRole("radio", { name: "Everyone" }).check();
  await saveTable(page, "Loop", "1 [Loop]\n2 A way out");
  await button(page, "Roll 1d2").click();
  await button(page.getByRole("dialog"), "1").click();
  await expect(page.getByRole("alert")).toContainText("Loop calls Loop");
  await button(page, "Roll 1d2").click();
  await button(page.getByRole("dialog"), "2").click();
  await expect(result(page)).toContainText("A way out");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("main")).toContainText(/To fix in this table.*Loop calls Loop/);
});

test("a 1,000-row table turns to the row that came up", async ({ page }) => {
  await open(page, "#/tables");
  await saveTable(page, "Long", Array.from({ length: 1000 }, (_, n) => `Thing number ${n + 1}.`).join("\n"));
  await button(page, "Later").click();
  await expect(page.getByText("Rows 26–50 of 1,000")).toBeVisible();
  await button(page, "Roll 1d1000").click();
  await expect(marked(page)).toBeInViewport();
  await expect(result(page)).toContainText(`Thing number ${await marked(page).getByRole("rowheader").innerText()}.`);
});

test("the posted mishaps can be copied, extended and made the game's table", async ({ page }) => {
  await open(page, "#/tables/mishaps");
  await page.getByRole("link", { name: "Make my own version" }).click();
  await page.getByRole("textbox", { name: "Rows" }).press("Control+End");
  await page.keyboard.type("9-20. Your hat ignites.");
  await page.getByText("Mishap effects").click();
  await button(page, "Backlash").click();
  await button(page, "Save table").click();
  await expect(page.getByRole("row", { name: /^9–20/ })).toContainText("Your hat ignites. [Backlash]60%");
  await page.getByRole("checkbox", { name: "This game's mishap table" }).check();
  await page.goto("./#/rules/mishaps");
  await expect(page.getByText("This game rolls on one of the AAID's own tables.")).toBeVisible();
});
