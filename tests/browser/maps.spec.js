// Fights on a map, and making and printing maps.
import { execFileSync } from "node:child_process";
import { LAPTOP, acting, board, button, draft, drag, expect, expectUsable, field, fromPaper } from "./support/index.js";
import { expectUsableEverywhere, fillNumbers, lastAction, mapOption, open, order, pasteMap } from "./support/index.js";
import { lineUpWithLongbow, printPdf, rollReal, spot, tapSquare, test, token, useRealDice } from "./support/index.js";

const YARD = `
############
#..........#
#.P..#...F.#
#....#...F.#
#....#.....#
#....#.....#
#+##########
#..........#
############`;

const dialog = (page) => page.getByRole("dialog");
const expectAt = (page, name, where) => expect(token(page, name)).toHaveAccessibleName(`${name}, ${where}`);

/** Robin, who goes first with 25 ft of movement, is at C3. Two dummies are at J3 and J4, behind a wall. */
async function inTheYard(page) {
  await open(page);
  await fromPaper(page, "Robin", { Vitality: 9, Intelligence: 8, Gold: 20 }, ["Magic Casting", "Fireball"]);
  await lineUpWithLongbow(page);
  await expect(board(page)).toHaveCount(0);
  await button(page, "Add a map").click();
  await mapOption(page, "Edit the map");
  await pasteMap(page, YARD);
  await button(page, "Done").click();
  await button(page, "Map options").click();
  await page.getByRole("combobox", { name: "Distance between the sides" }).selectOption("10 ft");
  await expectAt(page, "Robin", "C3");
  await expect(board(page)).toContainText("10 ft apart");
  for (const [name, square] of Object.entries({ "Dummy 1": "J3", "Dummy 2": "J4" })) {
    await token(page, name).click();
    await tapSquare(board(page), square);
  }
  await button(page, "Start the fight").click();
}

test("on a phone, a bow shoots round a wall and a Fireball is aimed, through an undo and a reload", async ({
  page,
}) => {
  test.slow();
  await inTheYard(page);
  await expectAt(page, "Dummy 1", "J3, 35 ft away");
  for (const part of [board(page), button(page, "Cast"), button(page, "Next turn")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectUsableEverywhere(page);

  await tapSquare(board(page), "C6");
  await expect(board(page)).toContainText("Robin can move 10 ft.");
  await token(page, "Dummy 1").click();
  await expect(dialog(page)).toContainText("no line of sight");
  await expect(dialog(page)).toContainText("does not end the turn");
  await expect(button(page, "Close in")).toBeFocused();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.keyboard.press("Enter");
  await expect(token(page, "Robin")).toBeInViewport({ ratio: 1 });
  await expect(token(page, "Robin")).toHaveAccessibleName(/^Robin, [DE]4, acting$/);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectAt(page, "Robin", "C3, acting");

  // One step north clears the wall, and leaves 20 ft to duck back with.
  await token(page, "Dummy 1").click();
  await expect(lastAction(page)).toContainText(/Robin (hits|misses) Dummy 1/);
  await expect(token(page, "Robin")).toHaveAccessibleName(/^Robin, [BCD]2, /);
  await expect(acting(page)).toContainText("Dummy 1");
  await button(page, "Move Robin 20 ft more").click();
  await tapSquare(board(page), "C4");
  await expectAt(page, "Robin", "C4, 35 ft away");
  await expect(acting(page)).toContainText("Dummy 1");

  await button(page, "Next turn").click();
  await button(page, "Next turn").click();
  await drag(board(page), "C4", "C2");
  await expectAt(page, "Robin", "C2, acting");
  await useRealDice(page);

  await button(page, "Cast").click();
  const aim = page.getByRole("region", { name: "Aim" });
  const caught = page.getByRole("list", { name: "Caught" }).getByRole("listitem");
  await tapSquare(aim, "G2");
  await expect(caught).toHaveText(["Robin (caster)", "Dummy 1", "Dummy 2"]);
  await tapSquare(aim, "I2");
  await expect(caught).toHaveText(["Dummy 1", "Dummy 2"]);
  await expectUsable(page);
  await button(dialog(page), "Cast").click();
  await rollReal(page, 2, 3);
  await button(page, "Done").click();
  await expect(token(page, "Dummy 2")).toHaveAccessibleDescription(/26 of 30 HP/);

  await page.reload();
  await expect(token(page, "Dummy 2")).toHaveAccessibleDescription(/26 of 30 HP/);
  await expectAt(page, "Robin", "C2, 35 ft away");
  await button(page, "Undo").click();
  await expect(token(page, "Dummy 2")).toHaveAccessibleDescription(/30 of 30 HP/);
  await expectAt(page, "Robin", "C2, acting");
});

test("the AAID measures, overrules, covers a room and opens its door, and the display keeps the secret", async ({
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  await inTheYard(page);
  await button(page, "Ruler").click();
  await drag(board(page), "C4", "J6");
  await expect(board(page).locator("p")).toHaveText("40 ft, out of sight");
  await button(page, "Ruler").click();

  await drag(board(page), "J4", "H8");
  await button(page, "Cover rooms").click();
  await tapSquare(board(page), "D8");
  await button(page, "Cover rooms").click();
  await expect(order(page)).toContainText("Secret");
  const [display] = await Promise.all([page.waitForEvent("popup"), button(page, "Players' display").click()]);
  const shown = board(display).getByRole("img");
  await expect(shown).toHaveAccessibleName(/Robin, C3\. Dummy.*, J3\.$/);
  await expectUsable(display);

  await tapSquare(board(page), "K6");
  await expect(page.getByRole("alert").filter({ hasText: "Robin has 25 ft left" })).toBeVisible();
  await button(page, "Go to K6 anyway").click();
  await expect(shown).toHaveAccessibleName(/Robin, K6/);
  await button(page, "Undo").click();
  await tapSquare(board(page), "B6");
  await tapSquare(board(page), "B7");
  await expect(shown).toHaveAccessibleName(/Dummy 2, H8/);

  await mapOption(page, "Put the map away");
  await expect(board(page)).toHaveCount(0);
  await expect(board(display)).toHaveCount(0);
  await expect(acting(page)).toContainText("Robin");
});

test("a map is played by keyboard, and each square is read out", async ({ page }) => {
  await inTheYard(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const said = (text) => expect(page.locator("[aria-live]").getByText(text)).toBeAttached();
  await token(page, "Robin").focus();
  await press("ArrowRight", "ArrowRight", "ArrowRight");
  await said("F3, wall");
  await press("ArrowUp");
  await said("F2, floor, 15 ft");
  await press("Enter");
  await expectAt(page, "Robin", "F2, acting");
  await expect(button(page, "Square F2")).toBeFocused();
  await token(page, "Dummy 2").focus();
  await expectAt(page, "Dummy 2", "J4, 25 ft away");
  await press("Enter");
  await expect(lastAction(page)).toContainText(/Robin (hits|misses) Dummy 2/);
});

test("fingers pan and pinch a vast map, and the next turn brings its creature back into sight", async ({
  newDevice,
  site,
}) => {
  const page = await newDevice({ hasTouch: true, baseURL: site.url });
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await mapOption(page, "Choose another map");
  await page.getByRole("radio", { name: "Vast" }).check();
  await expectUsable(page);
  await button(page, "Bare room").click();
  const actor = board(page).getByRole("button", { name: /, acting$/ });
  await expect(actor).toBeInViewport();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (...steps) => {
    for (const [place, points] of [...steps, []].entries()) {
      const type = place === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  };
  const side = async () => (await spot(board(page), "B1")).x - (await spot(board(page), "A1")).x;
  await board(page).hover();
  const [before, was] = [await side(), await actor.textContent()];
  // prettier-ignore
  await touch([[150, 200], [230, 200]], [[130, 200], [250, 200]], [[110, 200], [270, 200]]);
  await expect.poll(side).toBeCloseTo(before * 2, 0);
  await touch([[10, 190]], [[200, 300]], [[380, 700]]);
  await expect(actor).not.toBeInViewport();
  await expect(actor).toHaveText(was);
  await button(page, "Next turn").click();
  await expect(actor).toBeInViewport();
  await button(page, "Whole map, or close up").click();
  await expect(board(page).locator(".map-sheet")).toBeInViewport({ ratio: 1 });
});

/** The width in pixels between the first and the last ink on a line of the first page, at 100 to the inch. */
function inkedWidth(pdf, y) {
  const options = ["-gray", "-r", "100", "-y", `${y}`, "-H", "1", "-W", "800", "-singlefile", "-"];
  const line = execFileSync("pdftoppm", options, { input: pdf.bytes }).subarray(-800);
  return line.findLastIndex((shade) => shade < 200) - line.findIndex((shade) => shade < 200);
}

test("an encounter's map is painted, travels in its link, prints to scale and starts its fight", async ({
  page,
  newDevice,
}) => {
  await open(page, "#/monsters/encounters");
  await button(page, "New encounter").click();
  await field(page, "Encounter name").fill("Bones");
  await button(page, "Add monsters").click();
  await dialog(page).getByRole("searchbox").fill("Skeleton");
  await dialog(page)
    .getByRole("button", { name: /^Skeleton/ })
    .click();
  await page.keyboard.press("Escape");
  await button(page, "Add a map").click();
  await button(page, "Edit the map").click();
  const text = field(page, "Map as text");
  await pasteMap(page, "......\n.....\n......");
  await expect(dialog(page).getByRole("alert").filter({ hasText: "Line 2 of the map has 5 squares" })).toBeVisible();
  await text.fill("......\n......\n.P..F.\n......");
  await fillNumbers(page, { "Squares across": 8, "Squares down": 5 });
  await page.getByRole("radio", { name: "Outline" }).check();
  await drag(draft(page), "A1", "H5");
  await button(page, "Water").click();
  await page.getByRole("radio", { name: "Pen", exact: true }).check();
  await drag(draft(page), "C2", "F2");
  await button(page, "Door").click();
  await tapSquare(draft(page), "A3");
  await tapSquare(draft(page), "A4");
  await button(page, "Take back the last stroke").click();
  await expect(text).toHaveValue("########\n#.~~~~.#\n+P..F..#\n#......#\n########");
  await expectUsableEverywhere(page);
  await button(page, "Done").click();

  const picture = page.getByRole("main").getByRole("img", { name: /^A map/ });
  await button(page, "Undo").click();
  await expect(picture).toHaveAccessibleName("A map, 17 by 13 squares.");
  await button(page, "Redo").click();
  await expect(picture).toHaveAccessibleName("A map, 8 by 5 squares.");
  await expectUsable(page);
  // The paper is in the page only while it is being printed.
  await page.evaluate(() =>
    addEventListener(
      "beforeprint",
      () => (window.printed = document.querySelector(".print-page .map-picture").ariaLabel),
    ),
  );
  expect((await printPdf(page, "Letter")).pages).toHaveLength(1);
  expect(await page.evaluate(() => window.printed)).toMatch(/Skeleton, [A-H]\d/);

  await button(page, "Share").click();
  const friend = await newDevice();
  await friend.goto(await field(page, "Link").inputValue());
  await expect(friend.getByRole("img", { name: "A map, 8 by 5 squares." })).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Start the fight/ }).click();
  await expect(token(page, "Skeleton.*")).toHaveAccessibleName(/, E3/);
  await button(page, "Map options").click();
  await page.getByRole("link", { name: "Print the map" }).click();
  await expect(page.getByText("Page 1 of 3")).toBeVisible();
  await expectUsable(page);
  for (const format of ["A4", "Letter"]) {
    const pdf = await printPdf(page, format);
    expect(pdf.pages).toEqual([/A1 to D5/, /E1 to H5/, /Skeleton/].map((words) => expect.stringMatching(words)));
    expect(Math.abs(inkedWidth(pdf, 520) - 400), "four squares are four inches").toBeLessThan(12);
  }
});
