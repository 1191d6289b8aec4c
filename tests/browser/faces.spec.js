import { LAPTOP, button, expect, expectUsableEverywhere, field, health, improvise } from "./support/index.js";
import { open, order, rollCharacter, test } from "./support/index.js";

test.use({ reducedMotion: "no-preference" });

const portrait = (page) => button(page, "New portrait").locator("img");
const drawing = (image) => image.getAttribute("src");

async function hurt(page, amount) {
  await button(page, "Take damage").click();
  await page.keyboard.type(String(amount));
  await page.keyboard.press("Enter");
}

/** Runs in the page. Notes each number that floats, each note and each buzz in `window.felt`. */
function noteWhatIsFelt() {
  const felt = (window.felt = { floats: [], notes: 0, buzzes: 0 });
  const note = (node) => node.matches?.(".float") && felt.floats.push(node.dataset.text);
  new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note))).observe(document, {
    childList: true,
    subtree: true,
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    felt.notes++;
    start.call(this, at);
  };
  navigator.vibrate = () => ++felt.buzzes > 0;
}
const felt = (page) => page.evaluate(() => window.felt);

test("a portrait is re-rolled, is the same on another device, and shows wounds and death", async ({
  page,
  newDevice,
}) => {
  await open(page);
  await rollCharacter(page, "Odo");
  const first = await drawing(portrait(page));
  await button(page, "New portrait").click();
  await expect(portrait(page)).not.toHaveAttribute("src", first);
  const second = await drawing(portrait(page));

  await button(page, "Share").click();
  const other = await newDevice();
  await other.goto(await field(page, "Link").inputValue());
  await button(other, "Add character").click();
  await expect(portrait(other)).toHaveAttribute("src", second);

  await page.keyboard.press("Escape");
  await hurt(page, 99);
  await expect(portrait(page)).not.toHaveAttribute("src", second);
  const epitaph = await page.locator(".epitaph i").textContent();
  await page.getByRole("link", { name: "Characters" }).click();
  await page.reload();
  await expect(page.getByRole("list", { name: "Graveyard" })).toContainText(epitaph);
  await expectUsableEverywhere(page);
});

test("every monster's picture can be shown, and a homemade one borrows a face", async ({ page }) => {
  await open(page, "#/monsters");
  const cards = page.getByRole("list", { name: "Monsters" }).getByRole("listitem");
  await expect(cards).toHaveCount(35);
  // This rejects an image that is not well-formed.
  await cards
    .locator("img")
    .evaluateAll((images) => Promise.all(images.map(({ src }) => Object.assign(new Image(), { src }).decode())));
  const goose = await drawing(cards.filter({ has: button(page, "Goose") }).locator("img"));

  await button(page, "New monster").click();
  await field(page, "Monster name").fill("Swan");
  await page.getByText("Borrow a face from the bestiary").click();
  await button(page, "Goose").click();
  await page.reload();
  const face = page.locator(".monster-intro img");
  await expect(face).toHaveAttribute("src", goose);
  await page.getByText("Borrow a face from the bestiary").click();
  await expect(button(page, "Goose")).toHaveAttribute("aria-pressed", "true");
  await expectUsableEverywhere(page);
  await button(page, "Make up a monster").click();
  await expect(face).not.toHaveAttribute("src", goose);
});

test("damage floats off its target here and on the display, which then carves an epitaph", async ({
  page,
  context,
}) => {
  await context.addInitScript(noteWhatIsFelt);
  await page.setViewportSize(LAPTOP);
  await open(page);
  await rollCharacter(page, "Odo");
  await open(page, "#/fight");
  await button(page, "Add the party").click();
  await improvise(page, "Landlord", { HP: 9 });
  const display = await context.newPage();
  await open(display, "#/display");
  const face = order(display).getByRole("listitem").filter({ hasText: "Landlord" }).locator("img");
  const row = order(page).getByRole("button", { name: "Landlord" });
  await expect(face).toHaveAttribute("src", await drawing(row.locator("img")));

  for (const amount of ["3", "40"]) {
    await row.click();
    await button(page, "Damage").click();
    await page.keyboard.type(amount);
    await page.keyboard.press("Enter");
    for (const screen of [page, display])
      await expect.poll(async () => (await felt(screen)).floats).toContain(`−${amount}`);
  }
  await expect(display.getByText("Here lies Landlord.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(display.getByText("Here lies Landlord.")).toBeHidden();
  for (const screen of [page, display]) {
    await expect(screen.locator(".float")).toHaveCount(0);
    expect(await felt(screen)).toEqual({ floats: ["−3", "−40"], notes: 0, buzzes: 0 });
  }
});

test("sound and vibration wait to be asked for, and reduced motion stills all but the sound", async ({ page }) => {
  await page.addInitScript(noteWhatIsFelt);
  await open(page);
  await rollCharacter(page, "Odo");
  const sheet = new URL(page.url()).hash;
  await open(page, "#/settings");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await page.getByRole("checkbox", { name: "Vibration" }).check();
  await open(page, sheet);
  await page.reload();
  await expect(page.getByRole("region", { name: "Attack" })).toBeVisible();
  await hurt(page, 1);
  await expect.poll(() => felt(page)).toEqual({ floats: ["−1"], notes: 1, buzzes: 1 });

  await page.emulateMedia({ reducedMotion: "reduce" });
  await hurt(page, 99);
  await expect(health(page)).toContainText("−");
  await expect.poll(() => felt(page)).toEqual({ floats: ["−1"], notes: 4, buzzes: 1 });
});

test("on a map, damage floats off the token too", async ({ page, context }) => {
  await context.addInitScript(noteWhatIsFelt);
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  const display = await context.newPage();
  await display.setViewportSize({ width: 1920, height: 1080 });
  await open(display, "#/display");
  await expect(order(display).getByRole("listitem")).toHaveCount(9);
  await order(page).getByRole("button", { name: "Goblin 1" }).click();
  await button(page, "Damage").click();
  await page.keyboard.type("2");
  await page.keyboard.press("Enter");
  // One from the row, and one from the token.
  await expect.poll(async () => (await felt(display)).floats).toEqual(["−2", "−2"]);
});
