// Double taps, held keys, half-typed numbers, Back, and browsers that do not play along.
import {
  acting,
  button,
  doubleTap,
  expect,
  field,
  health,
  hold,
  improvise,
  number,
  open,
  order,
  retype,
} from "./support/index.js";
import { rollCharacter, rollParty, started, targets, test, unfold, useRealDice } from "./support/index.js";
import { fillStorage, roster } from "./support/saves.js";

async function lineUpRats(page) {
  await open(page);
  await rollCharacter(page, "Odo", { Vitality: 50 });
  await page.goto("./#/fight");
  await button(page, "Add the party").click();
  await improvise(page, "Rat", { "How many": 3, HP: 99, Damage: 0 });
  await button(page, "Start the fight").click();
}

test("a double tap deletes one character", async ({ page }) => {
  await open(page);
  await rollParty(page, 3);
  await doubleTap(button(page, /^Delete/).first());
  await expect(roster(page)).toHaveCount(2);
});

test("a double tap attacks once, and a held key does too", async ({ page }) => {
  await lineUpRats(page);
  await doubleTap(targets(page).first());
  await expect(acting(page)).toContainText("Rat 1");
  await hold(page, "1");
  await expect(acting(page)).toContainText("Rat 2");
  await targets(page).first().focus();
  await hold(page, "Enter");
  await expect(acting(page)).toContainText("Rat 3");
});

test("a double tap answers one real-dice roll", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Odo");
  await useRealDice(page);
  await page.getByRole("link", { name: "Characters", exact: true }).click();
  await button(page, "Roll a character").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/Roll 2d4.*Strength/);
  await doubleTap(button(dialog, "5"));
  await expect(dialog).toContainText(/Roll 2d4.*Dexterity/);
});

test("digits and steppers count every quick tap", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Odo", { Strength: 5 });
  await button(page, "Take damage").click();
  await doubleTap(button(page, "1"));
  await expect(field(page, "Amount")).toHaveValue("11");
  await button(page, "Close").click();
  await button(page, "Edit").click();
  await doubleTap(button(page, "Raise Strength"));
  await expect(number(page, "Strength")).toHaveValue("7");
});

test("a number is stored whole or not at all, and is not lost when the page closes", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Odo", { "Maximum HP": 25, HP: 25 });
  await button(page, "Edit").click();
  await retype(number(page, "HP"), "30");
  await button(page, "Done").click();
  await expect(page.getByRole("alert")).toContainText("HP must be a whole number from");
  await expect(health(page)).toContainText("HP 25/25");

  await button(page, "Edit").click();
  await retype(number(page, "Maximum HP"), "30");
  await button(page, "Done").click();
  await expect(health(page)).toContainText("HP 30/30");

  await button(page, "Edit").click();
  await number(page, "HP").press("End");
  await number(page, "HP").press("Backspace");
  await number(page, "HP").press("Backspace");
  await page.keyboard.press("Escape");
  await expect(health(page)).toContainText("HP 30/30");

  await button(page, "Edit").click();
  await retype(number(page, "HP"), "17");
  await page.reload();
  await expect(health(page)).toContainText("HP 17/30");
});

test("a refused number leaves no half of itself, and stops the tap that finished it", async ({ page }) => {
  await lineUpRats(page);
  await button(page, /^Switch attack/).click();
  await button(page, /^Adjust/).click();
  await retype(number(page, "Extra dice"), "25");
  await button(page, "Close").click();
  await button(page, "Dismiss").click();
  await button(page, /^Switch attack/).click();
  await button(page, /^Adjust/).click();
  await expect(number(page, "Extra dice")).toHaveValue("0");
  await button(page, "Close").click();

  await page.getByRole("link", { name: "End fight" }).click();
  await retype(page.getByRole("spinbutton").first(), "1.5");
  await button(page, "End the fight").click();
  await expect(page.getByRole("alert")).toContainText("must be a whole number");
  await expect(page).toHaveURL(/end$/);
  await button(page, "End the fight").click();
  await expect(page).toHaveURL(/#\/fight$/);
});

test("a double tap on Undo takes back one step", async ({ page }) => {
  await lineUpRats(page);
  await button(page, "Next turn").click();
  await button(page, "Next turn").click();
  await doubleTap(button(page, "Undo"));
  await expect(acting(page)).toContainText("Rat 1");
});

test("two tabs that write a new table see one draft", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/tables/new");
  await field(page, "Rows").fill("A hat\nA goat");
  await expect(field(other, "Rows")).toHaveValue("A hat\nA goat");
  await field(other, "Table name").fill("Prizes");
  await expect(field(page, "Table name")).toHaveValue("Prizes");
  await expect(field(page, "Rows")).toHaveValue("A hat\nA goat");
});

test("Back closes one dialog at a time, and then leaves the screen", async ({ page }) => {
  await lineUpRats(page);
  await button(page, "Add").click();
  await button(page, "Improvise someone").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Add to the fight");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(order(page)).toBeVisible();

  await button(page, "Add").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(field(page, "Name")).toHaveValue("Odo");
});

test("Back after a fight has ended does not return to its spoils", async ({ page }) => {
  await lineUpRats(page);
  await page.getByRole("link", { name: "End fight" }).click();
  await button(page, "End the fight").click();
  await expect(page).toHaveURL(/#\/fight$/);
  await page.goBack();
  await expect(page).not.toHaveURL(/end$/);
});

/** Runs in the page, and does to it what Chrome's page translation does. */
function translate() {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter((text) => text.data.trim())) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    text.replaceWith(outer);
  }
}

test("numbers stay true in a translated page", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Odo", { "Maximum HP": 25, HP: 25 });
  for (const left of [22, 19]) {
    await page.evaluate(translate);
    await button(page, "Take damage").click();
    await button(page, "3").click();
    await page.getByRole("checkbox", { name: "Straight to HP" }).check();
    await button(page, "Apply damage").click();
    await expect(health(page)).toContainText(`HP ${left}/25`);
  }
});

test("full storage is in view at the foot of a screen and inside a dialog", async ({ page }) => {
  await open(page);
  await rollCharacter(page, "Odo");
  await fillStorage(page);
  await unfold(page, "Notes");
  await field(page, "Notes").fill("One line too many");
  const warning = page.getByRole("alert").filter({ hasText: "Storage is full" });
  await expect(warning).toBeInViewport({ ratio: 1 });
  await button(page, "Edit").click();
  await button(page, "Done").scrollIntoViewIfNeeded();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("a sandboxed frame plays, and says that storage is blocked", async ({ page, site, problems }) => {
  problems.allow(/Blocked autofocusing/);
  await page.route(`${site.url}host`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe sandbox="allow-scripts" src="./" width="380" height="800"></iframe>`,
    }),
  );
  // The frame has no origin of its own, so the host must let anyone fetch from it, as itch.io and GitHub Pages do.
  await page.route(/\.(wasm|css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });
  await page.goto("./host");
  const frame = page.frameLocator("iframe");
  await button(frame, "Roll a character").click();
  await expect(frame.getByRole("alert")).toContainText("blocked storage");
  await button(frame, /^Attack 0 Combat Dice/).click();
  await expect(frame.getByText(/^Hit!/).first()).toBeVisible();
  await button(frame, "Take damage").click();
  await button(frame, "1").click();
  await button(frame, "Apply damage").click();
  await expect(frame.getByRole("dialog")).toHaveCount(0);
});

test("a browser that refuses to persist, and whose sessionStorage throws, still plays and saves", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.reject(new DOMException("No", "SecurityError"));
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("No", "SecurityError");
      },
    });
  });
  await open(page);
  await rollCharacter(page, "Odo");
  await page.reload();
  await started(page);
  await expect(field(page, "Name")).toHaveValue("Odo");
});
