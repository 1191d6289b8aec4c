// The board: moving and aiming in the sample fight, then those and dragging with 100 tokens on 60 by 60 squares.
import { percentile, phone, report, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { loadDice } from "../../tests/browser/support/dice.js";
import { mapOption, pasteMap, spot } from "../../tests/browser/support/maps.js";
import { button } from "../../tests/browser/support/names.js";
import { improvise } from "../../tests/browser/support/scenes.js";

/** Halls of 11 by 11 squares, each with doorways, a pond, a table and a dark corner. */
function halls(side) {
  const ground = (x, y) => {
    const [across, down] = [x % 12, y % 12];
    if (across === 0 || down === 0) return Math.abs(across + down - 6) <= 1 ? "/" : "#";
    if (across < 3 && down < 3) return ":";
    if (across > 8 && down > 9) return "~";
    return across === 9 && down < 4 ? "o" : ".";
  };
  const each = (make) => Array.from({ length: side }, (_, place) => make(place));
  return each((y) => each((x) => ground(x, y)).join("")).join("\n");
}

async function sampleFight(browser, site, crowded) {
  const page = await phone(browser, site);
  await page.addInitScript(loadDice, 1);
  await page.goto("./#/fight");
  await button(page, "Sample fight").click();
  if (crowded) {
    await mapOption(page, "Edit the map");
    await pasteMap(page, halls(60));
    await button(page, "Done").click();
    await button(page, "Map options").click();
    await page.getByRole("combobox", { name: "Distance between the sides" }).selectOption("30 ft");
    await improvise(page, "Bystander", { "How many": 91 });
  }
  while (!(await page.locator(".fight-cast").isVisible())) await page.keyboard.press("n");

  return page;
}

/** The acting creature's square, and a free one that it can walk to. */
async function stepOf(page) {
  const actor = page.locator(".map-token[aria-label*=', acting']");
  const [, from] = (await actor.getAttribute("aria-label")).split(", ");
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
    await actor.press(key);
    if (/^\d+\sft$/.test((await page.locator(".map-trail text").allTextContents()).join(""))) {
      return [from, (await page.locator(".map-cursor").getAttribute("aria-label")).replace("Square ", "")];
    }
  }
  throw new Error("The acting creature is boxed in.");
}

/** Drags a finger in a circle from a point and back, and reports the time from each frame to the next. */
async function reportDrag(page, devtools, name, { x, y }) {
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => window.frameTimes.push(time) && (window.nextFrame = requestAnimationFrame(note));
    requestAnimationFrame(note);
  });
  for (let step = 1; step <= 180; step++) {
    const angle = (step / 60) * 2 * Math.PI;
    await touch("touchMove", { x: x + 70 * Math.sin(angle), y: y + 35 * Math.sin(2 * angle) });
  }
  const times = await page.evaluate(() => cancelAnimationFrame(window.nextFrame) ?? window.frameTimes);
  await touch("touchEnd");
  const frames = times.slice(1).map((time, place) => time - times[place]);
  report(`${name}, median frame`, percentile(frames, 50), "ms");
  report(`${name}, frames over 32 ms of ${frames.length}`, frames.filter((frame) => frame > 32).length, "", 0);
  report(`${name}, longest frame`, Math.max(...frames), "ms", 32);
}

await withSite(async ({ browser, site }) => {
  for (const [size, crowded] of Object.entries({ "9 tokens": false, "100 tokens": true })) {
    const page = await sampleFight(browser, site, crowded);
    const map = page.locator(".fight-board > .map-view");
    const [from, to] = await stepOf(page);
    const target = crowded ? 100 : 50;
    const devtools = await slowCpu(page);
    const tap = async (view, square) => {
      const { x, y } = await spot(view, square);
      await page.touchscreen.tap(x, y);
    };
    // Long enough for the shield against double taps to lift.
    const settle = () => page.waitForTimeout(450);
    const undo = () => page.keyboard.press("Control+z").then(settle);
    await settle();
    if (crowded) {
      await reportDrag(page, devtools, `Drag a token, ${size}`, await spot(map, from));
      await reportDrag(page, devtools, `Pan, ${size}`, await spot(map, to));
      await settle();
    }
    await reportTaps(page, `Move, ${size}`, () => tap(map, to), { target, times: 20, between: undo });

    await page.keyboard.press("c");
    const aim = page.locator(".ground-zero .map-view");
    await aim.scrollIntoViewIfNeeded();
    await settle();
    // The map pans to where it is aimed, so each tap is measured from the middle of its frame.
    const { x, y, width, height } = await aim.locator(".map-frame").boundingBox();
    const beside = (n) => page.touchscreen.tap(x + width / 2 + (n % 2 ? 30 : -30), y + height / 2);
    await reportTaps(page, `Aim a Fireball, ${size}`, beside, { target, times: 20, between: settle });
    await page.close();
  }
});
