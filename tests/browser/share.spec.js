import {
  test,
  expect,
  open,
  started,
  expectUsable,
  expectUsableEverywhere,
  button,
  field,
  unfold,
} from "./support/index.js";
import { importFile, visit } from "./support/saves.js";

async function roll(page, name) {
  await open(page);
  await button(page, "Roll a character").click();
  await field(page, "Name").fill(name);
}

async function linkFrom(page) {
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  return link;
}

async function openReceiver(page, site) {
  await page.goto(site.url);
  await button(page, "Other ways").click();
  await button(page, "Paste a link or scan a code").click();
}

test("a player and the AAID pass a character back and forth", async ({ page, site, newDevice }) => {
  await roll(page, "Ödo <b>the Bold</b>");
  const link = await linkFrom(page);
  expect(link.length - site.url.length).toBeLessThanOrEqual(300);

  const aaid = await newDevice();
  await aaid.goto(link);
  await expect(aaid.getByRole("heading", { name: "Ödo <b>the Bold</b>" })).toBeVisible();
  await expectUsableEverywhere(aaid);
  await button(aaid, "Add character").click();
  await unfold(aaid, "Notes");
  await field(aaid, "Notes").fill("Owes a goose.");

  const returned = await linkFrom(aaid);
  await page.goto(returned);
  await expect(page.getByRole("table", { name: "Differences" }).getByRole("row")).toHaveText([
    /Yours/,
    /Notes.*Owes a goose/,
  ]);
  await expectUsableEverywhere(page);
  await button(page, "Update mine").click();
  await unfold(page, "Notes");
  await expect(field(page, "Notes")).toHaveValue("Owes a goose.");

  await page.goto(returned);
  await expect(page.getByText("You have this already")).toBeVisible();
  await page.goto(link);
  await button(page, "Keep both").click();
  await page.getByRole("link", { name: "Characters" }).click();
  await expect(page.getByRole("list", { name: "Characters" }).getByRole("listitem")).toHaveCount(2);
});

test("a cut or altered link says so and changes nothing", async ({ page }) => {
  await roll(page, "Odo");
  const link = await linkFrom(page);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(link.replace(/\/s\/\d\./, "$&AAAA"));
  await expect(page.getByRole("alert")).toContainText("altered");
  expect(await stored()).toBe(before);
});

test("a code is read from a photo, from the camera and from a paste", async ({ page, site, newDevice }) => {
  await roll(page, "Odo");
  await button(page, "Share").click();
  await expectUsableEverywhere(page);
  const link = await field(page, "Link").inputValue();
  const photo = await page.screenshot();

  const laptop = await newDevice();
  // The camera is a canvas that shows the other screen.
  await laptop.addInitScript((picture) => {
    navigator.mediaDevices.getUserMedia = async () => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      setInterval(() => canvas.getContext("2d").drawImage(image, 0, 0), 50);
      return (window.camera = canvas.captureStream());
    };
  }, photo.toString("base64"));

  await openReceiver(laptop, site);
  await expectUsable(laptop);
  await laptop
    .getByLabel("Scan a photo")
    .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("words") });
  await expect(laptop.getByRole("alert")).toContainText("could not be read as a picture");
  await laptop.getByLabel("Scan a photo").setInputFiles({ name: "code.png", mimeType: "image/png", buffer: photo });
  await expect(button(laptop, "Add character")).toBeVisible();

  await openReceiver(laptop, site);
  // The decoder panics on the first frame, and the scan goes on with a fresh one.
  await laptop.evaluate(() => {
    const { set } = Uint8Array.prototype;
    Uint8Array.prototype.set = function (from, at) {
      if (!(from instanceof Uint8ClampedArray) || from.length < 1000) return set.call(this, from, at);
      Uint8Array.prototype.set = set;
      window.panicked = true;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await button(laptop, "Scan with the camera").click();
  await expect(button(laptop, "Add character")).toBeVisible();
  expect(await laptop.evaluate(() => [window.camera.active, window.panicked])).toEqual([false, true]);

  // Where the browser has a reader of its own, that is asked first.
  await openReceiver(laptop, site);
  await laptop.evaluate((rawValue) => {
    window.BarcodeDetector = class {
      detect = async () => [{ rawValue }, { rawValue: "https://example.org/menu" }];
    };
  }, link);
  await button(laptop, "Scan with the camera").click();
  await expect(laptop.getByRole("group", { name: "Codes in view" }).getByRole("button")).toHaveText([/^Odo/, /menu/]);

  await openReceiver(laptop, site);
  await field(laptop, "Link or code").fill(`Here he is:\n<${link}>`);
  await button(laptop, "Open it").click();
  await button(laptop, "Add character").click();
  await laptop.reload();
  await started(laptop);
  await expect(field(laptop, "Name")).toHaveValue("Odo");
});

test("a link opens as mail and chat pass it on, and other text gets a message", async ({ page, site, newDevice }) => {
  await roll(page, "Odo");
  const link = await linkFrom(page);
  const laptop = await newDevice();
  for (const pasted of [
    `> ${link.match(/.{1,60}/g).join("\r\n> ")}`,
    `https://mail.example/check?url=${encodeURIComponent(link)}&seen=1`,
    `my new guy: ${link}. Be nice`,
  ]) {
    await openReceiver(laptop, site);
    await field(laptop, "Link or code").fill(pasted);
    await button(laptop, "Open it").click();
    await expect(laptop.getByRole("heading", { name: "Odo" })).toBeVisible();
  }
  await openReceiver(laptop, site);
  await field(laptop, "Link or code").fill("See you Friday");
  await button(laptop, "Open it").click();
  await expect(laptop.getByRole("alert")).toContainText("not a d4 Table link");
  await expect(field(laptop, "Link or code")).toHaveValue("See you Friday");
});

test("a homemade monster and a table are shown before they are taken", async ({ page, newDevice }) => {
  await open(page, "#/settings");
  const rows = Array.from({ length: 10 }, (_, n) => ({ low: n + 1, high: n + 1, text: `Rumor ${n + 1}` }));
  const homemade = [{ id: "1", thing: { table: { name: "Gossip", dice: { count: 1, sides: 10, plus: 0 }, rows } } }];
  await importFile(page, JSON.stringify({ format: "d4-table", version: 2, homemade }));
  await visit(page, "#/monsters");
  await button(page, "Goose").click();
  await button(page, "Copy and tweak").click();

  const friend = await newDevice();
  await friend.goto(await linkFrom(page));
  await expect(friend.getByRole("region", { name: "Other Goose" })).toContainText("HONK.");
  await expectUsableEverywhere(friend);
  await button(friend, "Add to my collection").click();
  await expect(field(friend, "Monster name")).toHaveValue("Other Goose");

  await visit(page, "#/tables/1");
  await friend.goto(await linkFrom(page));
  await expect(friend.getByRole("region", { name: "Gossip" })).toContainText(/8 Rumor 8\s*10 rows on/);
  await expectUsable(friend);
});

test("the players' display follows the fight, writes nothing, and the screen stays awake", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => (window.awake++, { release: () => window.awake-- });
  });
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(1);

  await context.addInitScript(() => {
    window.written = [];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this === localStorage) window.written.push(key);
      setItem.call(this, key, value);
    };
  });
  const [display] = await Promise.all([context.waitForEvent("page"), button(page, "Players' display").click()]);
  const acting = (on) => on.getByRole("list", { name: "Turn order" }).locator("[aria-current]");
  for (let turn = 0; turn < 3; turn++) {
    const next = (await display.getByText(/^Next: /).textContent()).replace("Next: ", "");
    await button(page, "Next turn").click();
    await expect(display.getByRole("heading", { level: 1 })).toHaveText(next);
    await expect(acting(page)).toContainText(next);
  }
  await expect(display.getByRole("listitem").filter({ hasText: "Goblin 1" })).toHaveText("Goblin 1 Unhurt");
  await expect(display.getByRole("button")).toHaveCount(0);
  await expectUsableEverywhere(display);
  expect(await display.evaluate(() => window.written)).toEqual([]);

  for (let step = 0; step < 4; step++) await button(page, "Undo").click();
  await expect(display.getByRole("heading", { level: 1 })).toContainText("All is quiet");
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(0);
});
