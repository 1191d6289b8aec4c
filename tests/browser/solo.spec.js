import { readFile } from "node:fs/promises";
import {
  PHONE,
  button,
  choices,
  doubleTap,
  ending,
  expect,
  expectUsableEverywhere,
  field,
  goOffline,
  open,
  playOn,
  started,
  test,
} from "./support/index.js";

test.use({ viewport: PHONE, hasTouch: true });

// How the quests of these days end for someone who always takes the first choice. Rewriting a scene can change that.
const WINNING_DAY = "2027-01-03";
const FATAL_DAY = "2027-01-09";

// A quest in mid-fight, as it was stored before the scenes were rewritten.
const EARLIER = (await readFile(new URL("../solo/earlier-code.txt", import.meta.url), "utf8")).trim();

const map = (page) => page.getByRole("region", { name: "Map" });
const shown = (page) => page.getByRole("main").innerText();

/** The quest of the day is seeded by the date alone. */
async function setOutOn(page, date) {
  await page.clock.setFixedTime(`${date}T12:00:00`);
  await open(page, "#/solo");
  await button(page, /^Quest of the day/).tap();
  await expect(page.getByRole("img", { name: "Scene 1 of 11" })).toBeVisible();
}

test("a quest is won through a reload, offline, and the survivor comes home only when asked", async ({
  page,
  site,
}) => {
  await setOutOn(page, WINNING_DAY);
  await expectUsableEverywhere(page);
  await goOffline(page, site);
  await playOn(page, map(page));
  await expectUsableEverywhere(page);
  const before = await shown(page);
  await page.reload();
  await started(page);
  await expect.poll(() => shown(page)).toBe(before);

  await playOn(page);
  await expect(ending(page)).toContainText("All hail");
  await expectUsableEverywhere(page);
  await expect(button(page, "Undo")).toBeDisabled();
  const heading = await ending(page).getByRole("heading", { level: 1 }).textContent();
  await button(page, /^Bring .* home/).tap();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(heading.replace("All hail ", ""));
  await expect(page.getByRole("main")).toContainText("Level 3");
});

test("a death leaves a picture, a place in the hall, and a link that replays the quest", async ({
  page,
  newDevice,
}) => {
  await setOutOn(page, FATAL_DAY);
  const opening = await shown(page);
  await playOn(page);
  await page.reload();
  await expect(ending(page)).toContainText("Here lies");
  await expectUsableEverywhere(page);
  const story = await ending(page).innerText();

  const saving = page.waitForEvent("download");
  await button(page, "Save as a picture").tap();
  const picture = await readFile(await (await saving).path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);

  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const friend = await newDevice({ viewport: PHONE });
  await friend.goto(link);
  await expect(ending(friend)).toHaveText(story, { useInnerText: true });
  await choices(friend).first().click();
  await expect.poll(() => shown(friend)).toBe(opening);
  await playOn(friend);
  await expect(ending(friend)).toHaveText(story, { useInnerText: true });

  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole("main").getByRole("alert")).toContainText("cut short");

  await friend.goto(link.replace(/solo\/./, "$&0"));
  await expect(friend.getByRole("main").getByRole("alert")).toContainText("altered");

  await page.getByRole("link", { name: "Hall of the fallen" }).tap();
  await expect(button(page, /^Quest of the day/)).toContainText("1 failure so far");
  await expectUsableEverywhere(page);
  // As in a single-file copy, which has no address and gives a code to paste.
  await page.locator("html").evaluate((html) => (html.dataset.address = ""));
  await page.getByRole("list", { name: "Hall of the fallen" }).getByRole("link").tap();
  await expect(ending(page)).toHaveText(story, { useInnerText: true });
  await expect(button(page, "Copy code")).toBeVisible();
  await friend.goto(link.split("#")[0]);
  await button(friend, "Other ways").click();
  await button(friend, "Paste a link or scan a code").click();
  await field(friend, "Link or code").fill(await field(page, "Link").inputValue());
  await button(friend, "Open it").click();
  await expect(ending(friend)).toHaveText(story, { useInnerText: true });

  await button(page, /^Try it again/).tap();
  await expect.poll(() => shown(page)).toBe(opening);
});

test("a sheet's character goes as a copy, and Back, a double tap or a second tab loses nothing", async ({ page }) => {
  await open(page);
  await button(page, "Roll a character").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("Odo <b>");
  const vitals = await page.locator(".bars").innerText();
  await button(page, "Play alone").tap();
  await expect(page.locator(".solo-name")).toContainText("Odo <b>");
  const call = await page.locator(".solo-scene h2").innerText();
  await choices(page).first().tap({ trial: true });
  await doubleTap(choices(page).first());
  await expect(page.locator(".solo-scene h2")).not.toHaveText(call);
  await expect(page.getByRole("heading", { name: "Who is coming with you?" })).toHaveCount(0);
  const second = await shown(page);

  await page.goBack();
  await button(page, "Play alone").tap();
  await expect.poll(() => shown(page)).toBe(second);
  const other = await page.context().newPage();
  await open(other, "#/solo");
  await playOn(other);
  await expect(ending(page)).toContainText("Odo <b>");

  await choices(page).first().tap();
  await expect(page.getByRole("img", { name: "Scene 1 of 11" })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".bars")).toHaveText(vitals, { useInnerText: true });
});

test("one tap on the first screen starts a quest, and a reload does not start another", async ({ page }) => {
  await open(page);
  await button(page, "Play alone").tap();
  await expect(page.getByRole("img", { name: "Scene 1 of 11" })).toBeVisible();
  const opening = await shown(page);
  await page.reload();
  await expect.poll(() => shown(page)).toBe(opening);
});

test("the hero walks on the map by keyboard, and a fight is played out in one tap", async ({ page }) => {
  await setOutOn(page, WINNING_DAY);
  await playOn(page, map(page));
  const hero = map(page).getByRole("button", { name: /acting$/ });
  await expect(hero).toHaveAccessibleName(/B3/);
  await hero.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(hero).toHaveAccessibleName(/B4/);
  await button(page, /^Play it out/).tap();
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
});

test("on the smallest phone the first choice is in sight, and a slow double tap is one tap", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setOutOn(page, WINNING_DAY);
  const expectInSight = async () => {
    const [choice, bar] = [choices(page).first(), page.getByRole("navigation").first()];
    const { y, height } = await choice.boundingBox();
    expect(y + height).toBeLessThanOrEqual((await bar.boundingBox()).y);
  };
  await expectInSight();
  await playOn(page, map(page));
  await expectInSight();

  await playOn(page, page.getByRole("heading", { name: "You won!" }));
  await choices(page).first().tap({ trial: true });
  await page.clock.pauseAt(`${WINNING_DAY}T12:01:00`);
  const breather = page.getByRole("heading", { name: "There is time for one thing" });
  const tapAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    await choices(page).first().tap({ force: true });
  };
  await tapAfter(0);
  await expect(breather).toBeVisible();
  await tapAfter(500);
  await expect(breather).toBeVisible();
  await tapAfter(500);
  await expect(breather).toHaveCount(0);
});

test("a quest or a link from before the scenes were rewritten says so, and keeps its hero", async ({ page }) => {
  await open(page, `#/solo/${EARLIER}`);
  await expect(page.getByRole("main")).toContainText("rewritten since this link was made");
  await expect(choices(page).first()).toContainText("Try it as Gertie Twicebitten");

  await page.evaluate((code) => localStorage.setItem("d4-table:solo-outing", code), EARLIER);
  await open(page);
  await button(page, "Play alone").tap();
  await expect(page.getByRole("main")).toContainText("this one starts again. Gertie Twicebitten is as they were");
  await choices(page).first().tap();
  await expect(page.getByRole("main")).not.toContainText("starts again");
});
