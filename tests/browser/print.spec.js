// Every printout, as a real PDF on both sizes of paper.
import { execFileSync } from "node:child_process";
import { button, expect, expectUsable, expectUsableEverywhere, goOffline, open } from "./support/index.js";
import { printPdf, started, test, unfold } from "./support/index.js";

const count = (text, phrase) => text.split(phrase).length - 1;
const RULE = "Your stat or less passes";

/** Prints on A4 and on Letter, expects so many pages with none blank, and gives the one on Letter, which is shorter. */
async function expectPages(page, pages, ...phrases) {
  let pdf;
  for (const format of ["A4", "Letter"]) {
    pdf = await printPdf(page, format);
    expect(pdf.pages.length, `pages of ${format}`).toBe(pages);
    for (const text of pdf.pages) expect(text.length, `letters on a page of ${format}`).toBeGreaterThan(150);
    for (const phrase of phrases) expect(pdf.text).toContain(phrase);
  }
  return pdf;
}

/** The shares of the first page that are white, black and colored. */
function ink(pdf) {
  const image = execFileSync("pdftoppm", ["-r", "100", "-singlefile", "-"], { input: pdf.bytes, maxBuffer: 2 ** 24 });
  const pixels = image.subarray(image.indexOf("\n255\n") + 5);
  const shares = { white: 0, black: 0, colored: 0 };
  for (let at = 0; at < pixels.length; at += 3) {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(pixels[at], pixels[at + 1], pixels[at + 2]));
    const kind = most - least > 8 ? "colored" : least > 250 ? "white" : most < 30 ? "black" : null;
    if (kind) shares[kind] += 3 / pixels.length;
  }
  return shares;
}

function expectBlackOnWhite(pdf) {
  const { white, black, colored } = ink(pdf);
  expect(colored).toBe(0);
  expect(white).toBeGreaterThan(0.75);
  expect(black).toBeGreaterThan(0.001);
}

async function rollPregens(page, number, casterEvery) {
  await open(page, "#/print");
  await page.getByRole("spinbutton", { name: "Number of pregens" }).fill(`${number}`);
  if (casterEvery) {
    await page.getByLabel("Make some of them casters").check();
    await page.getByRole("spinbutton", { name: "One caster in every" }).fill(`${casterEvery}`);
  }
  await button(page, "Roll pregens").click();
  await expect(page.getByRole("region", { name: "Preview" })).toBeVisible();
}

/** Rolls a caster, rewrites them in storage with these fields, and leaves their sheet open. */
async function character(page, fields) {
  await open(page, "#/characters");
  await button(page, "Roll a caster").click();
  await expect(page.getByRole("textbox", { name: "Name" })).toBeVisible();
  const rewrite = (fields) => {
    const key = Object.keys(localStorage).find((key) => localStorage[key].includes('"max_hp"'));
    if (!key) return false;
    const stored = JSON.parse(localStorage[key]);
    Object.assign(stored.games[0].creatures[0], { passed_shield: null }, fields);
    localStorage[key] = JSON.stringify(stored);
    return true;
  };
  await page.waitForFunction(rewrite, fields);
  await page.reload();
  await started(page);
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(fields.name);
  await expect(page.locator(".print-paper")).toBeAttached();
}

const gear = (...items) => items.map(([name, place, kind], id) => ({ id: id + 1, name, price: 1, place, kind }));
const mail = (left) => ["Chain Mail", "ready", { armor: { slot: "upper", hits: { left, full: 18 } } }];
const BOW = [
  "Short Bow",
  "ready",
  { weapon: { damage: 2, range: 80, grip: "two_hands", knocks_out: false, ammunition: { left: 23, full: 25 } } },
];
const ODO = {
  name: "Odo <b>Ünlü</b>",
  stats: { str: 2, dex: 6, int: 7, vit: 4, sta: 3, com: 5 },
  hp: 8,
  max_hp: 11,
  casts_today: 1,
  skills: ["dodge", "climb", "magic_casting"],
  spells: ["fireball", "blind"],
  gear: gear(mail(14), BOW),
  notes: "Owes Maud a goose.",
};
const LONG_NOTES = Array.from({ length: 600 }, (_, n) => `word${n}x${n % 60 === 59 ? "\n\n\n" : " "}`).join("");
const VETERAN = {
  ...ODO,
  name: "Jocasta the Overqualified",
  level: 10,
  exp: 29_000,
  hp: 44,
  max_hp: 44,
  skills: "duelist dodge climb combat_training powerful spot jump balance hide throw first_aid magic_casting".split(
    " ",
  ),
  gear: gear(
    mail(18),
    BOW,
    ["Backpack", "stowed", { container: 3 }],
    ["Bag of Holding", "stowed", { container: 4 }],
    ...["Tent", "Torch", "Candle", "Fishing Pole", "Deck of Cards", "Bag of Marbles"].map((name) => [
      name,
      "stowed",
      "plain",
    ]),
  ),
  notes: LONG_NOTES,
};

/** With several codes in the picture, `pick` names one. */
async function scan(phone, picture, pick) {
  await button(phone, "Other ways").click();
  await button(phone, "Paste a link or scan a code").click();
  await phone.getByLabel("Scan a photo").setInputFiles({ name: "page.png", mimeType: "image/png", buffer: picture });
  if (pick) {
    const choices = phone.getByRole("group", { name: "Codes in view" }).getByRole("button");
    await expect(choices).toHaveCount(4);
    await expectUsable(phone);
    await choices.filter({ hasText: pick }).click();
  }
  await button(phone, "Add character").click();
}

test("a sheet prints on one page, black on white in either theme, with all that a pencil needs", async ({ page }) => {
  await character(page, ODO);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const pdf = await expectPages(
      page,
      1,
      ODO.name,
      ODO.notes,
      "Player",
      RULE,
      "Hit Points 11",
      "15 ft",
      "Yes, everyone.",
    );
    // 2d4 ≤ 6 is 13 in 16, 1d4 ≤ 2 is 1 in 2, 2d4 ≤ 7 is 15 in 16, 3d4 ≤ 7 is 32 in 64, and 3d4 ≤ 5 is 10 in 64.
    for (const odds of ["Dex 2d4: 81.3%", "Str 1d4: 50%", "Int 2d4: 93.8%", "Int 3d4: 50%", "2: 62.5% · 3: 15.6%"]) {
      expect(pdf.text).toContain(odds);
    }
    expect(pdf.text).not.toMatch(/Tavern|Take damage/);
    expectBlackOnWhite(pdf);
  }
  await expect(page.locator(".print-paper")).toBeEmpty();

  // The browser's dialog takes its picture as soon as it has given notice.
  await page.evaluate(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.strokes = [...document.querySelectorAll(".print-boxes path")].map((path) => path.getAttribute("d")).join();
    };
  });
  await button(page, "Print").click();
  const strokes = await (await page.waitForFunction(() => window.strokes)).jsonValue();
  // HP, armor, arrows and casts; then those of them that are spent.
  expect(count(strokes, "z")).toBe(11 + 18 + 25 + 4);
  expect(count(strokes, "zl")).toBe(3 + 4 + 2 + 1);
});

test("a level 10 caster with both bags and long notes flows on to a second page and loses no word", async ({
  page,
}) => {
  await character(page, VETERAN);
  const words = [
    ...LONG_NOTES.trim().split(/\s+/),
    ...VETERAN.gear.map((item) => item.name),
    "Duelist",
    "Fireball",
    RULE,
  ];
  const pdf = await expectPages(page, 2, ...words);
  expect(pdf.pages[0]).toContain("Bag of Holding");
  // The rules begin below the last word, and not on top of it.
  const boxes = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf.bytes }).toString();
  const edge = (side, word) => Number(boxes.match(new RegExp(`${side}="([\\d.]+)"[^>]*>${word}<`))[1]);
  expect(edge("yMin", "Check:") - edge("yMax", "word599x")).toBeGreaterThan(5);

  await rollPregens(page, 4);
  await button(page, "Add them to the game").click();
  await page.getByRole("link", { name: "Sheets" }).click();
  await page.getByLabel("Four to a page").check();
  await expectPages(page, 3, ...words);
});

test("a printed code opens the character on a phone that has been online once", async ({ page, site, newDevice }) => {
  // Words that do not repeat, since a link packs those that do.
  const notes = Array.from({ length: 150 }, (_, n) => ((n + 9) ** 5 % 60_000_011).toString(36)).join(" ");
  await character(page, { ...ODO, notes });
  const sheet = await expectPages(page, 1, "notes are left out");
  await rollPregens(page, 4, 1);
  await page.getByLabel("Four to a page").check();
  const quarter = await printPdf(page);
  const names = page.getByRole("region", { name: "Preview" }).getByRole("heading", { level: 2 });
  const pregen = await names.nth(2).textContent();

  const phone = await newDevice();
  await open(phone, "#/characters");
  await goOffline(phone, site);
  await phone.reload();
  await started(phone);
  await scan(phone, sheet.png(1, 100));
  await expect(phone.getByRole("textbox", { name: "Name" })).toHaveValue(ODO.name);
  await expect(phone.getByRole("region", { name: "Health" })).toContainText("8/11");
  await unfold(phone, "Notes");
  await expect(phone.getByRole("textbox", { name: "Notes" })).toHaveValue("");
  await open(phone, "#/characters");
  await scan(phone, quarter.png(1, 200), pregen);
  await expect(phone.getByRole("textbox", { name: "Name" })).toHaveValue(pregen);
});

test("pregens print one or four to a page, and join the game only when asked", async ({ page }) => {
  await rollPregens(page, 7, 3);
  const pdf = await expectPages(page, 7);
  for (const text of pdf.pages) expect(count(text, RULE)).toBe(1);
  for (const caster of [0, 3, 6]) expect(pdf.pages[caster]).toContain("Magic Casting");

  await page.reload();
  await started(page);
  await expect(page.getByRole("spinbutton", { name: "Number of pregens" })).toHaveValue("7");
  await expect(page.getByRole("spinbutton", { name: "One caster in every" })).toHaveValue("3");
  expect((await expectPages(page, 7)).pages).toEqual(pdf.pages);

  await page.getByRole("spinbutton", { name: "Number of pregens" }).fill("201");
  await button(page, "Roll pregens").click();
  await expect(page.getByRole("alert")).toContainText("from 1 to 200");
  await expect(page.getByText("Page 1 of 7")).toBeVisible();

  await page.getByLabel("Four to a page").check();
  expect((await expectPages(page, 2)).pages.map((text) => count(text, RULE))).toEqual([4, 3]);

  await open(page, "#/print/characters");
  await expect(page.getByText("Nobody to print")).toBeVisible();
  await page.getByRole("link", { name: "Pregens" }).click();
  await button(page, "Add them to the game").click();
  await page.reload();
  await expect(button(page, "They are in the game")).toBeVisible();
  await page.getByRole("link", { name: "Sheets" }).click();
  await page.getByLabel("One to a page").check();
  await page.getByText("Choose characters: 7 of 7").click();
  await button(page, "None").click();
  await page.getByRole("checkbox").nth(2).check();
  await expectPages(page, 1, await page.locator(".chip").nth(2).textContent());
});

test("two hundred casters, the wordiest of new characters, fill exactly fifty compact pages", async ({ page }) => {
  test.slow();
  await rollPregens(page, 200, 1);
  await page.getByLabel("Four to a page").check();
  const pdf = await printPdf(page, "Letter");
  expect(pdf.pages.map((text) => count(text, "Player"))).toEqual(Array(50).fill(4));
});

test("the rest of the kit keeps to its pages", async ({ page, site }) => {
  await rollPregens(page, 6, 2);
  await button(page, "Add them to the game").click();
  const choose = async (name) => {
    await page.getByRole("navigation", { name: "Printouts" }).getByRole("link", { name }).click();
    await expect(page.getByRole("region", { name })).toBeVisible();
  };
  for (const [name, pages, ...phrases] of [
    ["Blank sheet", 1, "Name", "Player", "Chance to Pass", RULE],
    ["Party summary", 1, "6 characters", "Magic Casting"],
    ["Spell cards", 2, "Your Face!", "Invisibility", "Cause Wounds"],
    ["Encounter sheet", 1, "The Movers", "Goblin 3", "Goblin Intern"],
    ["AAID screen", 2, "Paralyzed", "29,000", "Broadsword", "Backlash", "Tequila"],
    ["Adventure", 2, "The Cheese Comes of Age", "The Tasting", "Goose"],
    ["Table sign", 1, site.url, "Open it once while you have signal"],
  ]) {
    await choose(name);
    expectBlackOnWhite(await expectPages(page, pages, ...phrases));
  }
  // The rulebook has both of these; the length of a round is ours.
  await choose("AAID screen");
  await expectPages(page, 2, "A failure is spent too. ", "off armor, then HP. ", "6 seconds*");
  await choose("Monster cards");
  const monsters = Number((await page.getByText("Choose monsters").textContent()).match(/\d+$/));
  const cards = await expectPages(page, Math.ceil(monsters / 6), "Goblin", "Dragon");
  expect(count(cards.text, "d4 Table bestiary")).toBe(monsters);
});

test("homemade things reach the paper, with their markup as plain text", async ({ page }) => {
  const markup = "<u>Moth</u>";
  await character(page, ODO);
  await open(page, "#/tables");
  await button(page, "New table").click();
  await page.getByRole("textbox", { name: "Table name" }).fill(markup);
  await page.getByRole("textbox", { name: "Rows" }).fill("1-3 Your hat ignites.\n4 <u>Bees</u>");
  await button(page, "Save table").click();
  await page.getByRole("checkbox", { name: "This game's mishap table" }).check();
  await open(page, "#/monsters");
  await button(page, "New monster").click();
  await page.getByRole("textbox", { name: "Monster name" }).fill(markup);
  await button(page, "New encounter").click();
  await page.getByRole("textbox", { name: "Encounter name" }).fill("<u>Lamp</u>");
  for (const [printout, ...phrases] of [
    ["screen", `${markup} (1d4)`, "Your hat ignites.", "<u>Bees</u>"],
    ["party", ODO.name],
    ["monsters", markup],
    ["encounter", "<u>Lamp</u>", markup, ODO.name],
  ]) {
    await open(page, `#/print/${printout}`);
    await expect(page.getByRole("region", { name: "Preview" })).toBeVisible();
    const { text } = await printPdf(page);
    for (const phrase of phrases) expect(text, printout).toContain(phrase);
  }
});

test("the browser's print gives each screen's own printout, or the screen without its bars", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await expect(page.locator(".print-paper")).toBeAttached();
  await page.getByRole("list", { name: "Turn order" }).getByRole("button", { name: "Foe: Goblin 2" }).click();
  await button(page, "Status").click();
  await page.getByRole("button", { name: /^Hidden/ }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const order = await page.getByRole("list", { name: "Turn order" }).locator("> li").allTextContents();
  const { text } = await expectPages(page, 1, "The Fight", "Acting");
  expect(count(text, "Hidden"), "in its row, and not in a stat block of its own").toBe(1);
  const seats = [...text.matchAll(/(\d+)\. (.+?) (?:Party|Foes)/g)].toSorted((a, b) => a[1] - b[1]);
  expect(seats.length).toBe(order.length);
  seats.forEach(([, , name], seat) => expect(order[seat]).toContain(name));

  await open(page, "#/adventure");
  await expectPages(page, 2, "The Cast");
  await open(page, "#/log");
  await expect(page.getByRole("heading", { name: "Log", level: 1 })).toBeVisible();
  const log = await printPdf(page);
  expect(log.text).toContain("Goblin 2 is Hidden.");
  expect(log.text).not.toMatch(/Settings|Ready offline/);
  expectBlackOnWhite(log);
});

test("the preview turns its pages, zooms, and is usable at every size", async ({ page }) => {
  test.slow();
  await rollPregens(page, 3, 2);
  const name = page.getByRole("region", { name: "Preview" }).getByRole("heading", { level: 2 });
  const first = await name.textContent();
  await button(page, "Previous page").click();
  await expect(page.getByText("Page 3 of 3")).toBeVisible();
  await expect(name).not.toHaveText(first);
  await expectUsableEverywhere(page);
  await button(page, "Zoom").click();
  await expect(page.locator(".print-window > *")).toHaveCSS("font-size", "15px");
  for (const printout of ["blank", "spells", "monsters", "encounter", "screen", "adventure", "sign"]) {
    await open(page, `#/print/${printout}`);
    await expect(page.getByRole("region", { name: "Preview" })).toBeVisible();
    await expectUsable(page);
  }
});

test("a booklet is previewed on as many pages as it prints on", async ({ page }) => {
  await open(page, "#/print/adventure");
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
  await expectPages(page, 2, "The Cast");
  const preview = page.getByRole("region", { name: "Preview" });
  await preview.scrollIntoViewIfNeeded();
  await expect(preview.getByRole("heading", { name: "The Cast" })).not.toBeInViewport();
  await button(page, "Next page").click();
  await expect(preview.getByRole("heading", { name: "The Cast" })).toBeInViewport();
});
