// Using a map as a person would: by where its squares are on the screen.
import { button, field } from "./names.js";
import { fillNumbers } from "./scenes.js";

export const board = (page) => page.getByRole("region", { name: "Map", exact: true });
export const draft = (page) => page.getByRole("region", { name: "Map being edited" });
export const token = (page, name) => board(page).getByRole("button", { name: new RegExp(`^${name}, `) });

/** The middle of a square such as "D4", in the window's pixels. */
export const spot = (map, square) =>
  map.evaluate((view, name) => {
    const { left, top, width } = view.querySelector(".map-sheet").getBoundingClientRect();
    const side = width / Number(view.style.getPropertyValue("--columns"));
    const [, letters, row] = name.match(/([A-Z]+)(\d+)/);
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return { x: left + (column - 0.5) * side, y: top + (row - 0.5) * side };
  }, square);

/** Like a click on a button, it waits until nothing covers the spot. */
export async function tapSquare(map, square) {
  const frame = map.locator(".map-frame");
  await frame.scrollIntoViewIfNeeded();
  const [{ x, y }, box] = [await spot(map, square), await frame.boundingBox()];
  await frame.click({ position: { x: x - box.x, y: y - box.y } });
}

export async function drag(map, from, to) {
  const frame = map.locator(".map-frame");
  await frame.scrollIntoViewIfNeeded();
  const [start, end, box] = [await spot(map, from), await spot(map, to), await frame.boundingBox()];
  await frame.hover({ position: { x: start.x - box.x, y: start.y - box.y } });
  const { mouse } = map.page();
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 5 });
  await mouse.up();
}

export async function mapOption(page, name) {
  await button(page, "Map options").click();
  await button(page.getByRole("dialog"), name).click();
}

/** In the editor. */
export async function pasteMap(page, text) {
  await page.getByText("Paste or edit as text").click();
  await field(page, "Map as text").fill(text);
}

/** The sample fight, for a journey that is not about its map. */
export async function sampleWithNoMap(page) {
  await button(page, "Sample fight").click();
  await mapOption(page, "Put the map away");
}

/** Buys a Longbow on the open sheet, and lines the party up against two dummies of 30 HP. */
export async function lineUpWithLongbow(page) {
  await button(page, "Shop").click();
  await page.getByRole("button", { name: /^Buy Longbow/ }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Fight" }).click();
  await button(page, "Add the party").click();
  await button(page, "Add").click();
  await button(page, "Improvise someone").click();
  await field(page, "Name").fill("Dummy");
  await fillNumbers(page, { HP: 30, "How many": 2 });
  await button(page, "Add to the fight").click();
}
