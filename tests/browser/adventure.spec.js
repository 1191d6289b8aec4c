// Writing, running, sharing and printing adventures.
import {
  LAPTOP,
  NARROW,
  PHONE,
  acting,
  button,
  doubleTap,
  expect,
  expectUsable,
  expectUsableEverywhere,
  field,
  fillNumbers,
  fromPaper,
  link,
  open,
  order,
  printPdf,
  region,
  rollReal,
  test,
  useRealDice,
} from "./support/index.js";
import { backup, visit } from "./support/saves.js";

const dialog = (page) => page.getByRole("dialog").last();
const text = (page) => field(page, "Adventure text");
const characters = async (page) => JSON.parse(await backup(page)).games[0].creatures;

/** Pastes as the browser does: the page may take the event over, and otherwise the plain text goes in. */
const paste = (page, plain, html) =>
  text(page).evaluate(
    (textarea, flavours) => {
      const clipboardData = new DataTransfer();
      for (const [type, data] of Object.entries(flavours)) if (data) clipboardData.setData(type, data);
      textarea.focus();
      if (!textarea.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })))
        return;
      textarea.setRangeText(flavours["text/plain"], textarea.selectionStart, textarea.selectionEnd, "end");
      textarea.dispatchEvent(new Event("input"));
    },
    { "text/plain": plain, "text/html": html },
  );

async function write(page, plain, html) {
  await visit(page, "#/adventures");
  await button(page, "New adventure").click();
  await paste(page, plain, html);
}

async function turnTo(page, title) {
  const scenes = page.getByRole("list", { name: "Scenes" });
  await page.getByText(/^Scenes: /).waitFor();
  if (!(await scenes.isVisible())) await page.getByText(/^Scenes: /).click();
  await scenes.getByRole("button", { name: title }).click();
}

const BAD_EGGS = `# Bad Eggs
## The Farm (5 minutes)
> Something has been laying eggs in the well.
The farmer is lying.
## The Well
**Climb down** [Str at 1] Pass: a [healing potion]. Fail: [1 damage].
## The Nest
[2 Dire Hens, 1 secret Goose] sit on [30 GP]. If it goes too well: [1 more Dire Hen].
\`\`\`map
##########
#P..o..FF#
#P..~~.FF#
##########
\`\`\`
**Cluck soothingly** [Int at 1, 2 passes]
## The Way Up
•\tIt is damp. Go on to [Breakfast].
## Breakfast
The farmer pays [10 GP each, 200 EXP].`;

test("a pasted adventure is run through a mapped fight and a reload, shared, printed and recapped", async ({
  page,
  newDevice,
  site,
}) => {
  test.slow();
  await page.setViewportSize(LAPTOP);
  await open(page);
  // They are far quicker than any monster, and Ann is first.
  await fromPaper(page, "Ann", { Vitality: 20 });
  await fromPaper(page, "Bob", { Vitality: 19 });
  await visit(page, "#/monsters");
  await button(page, "New monster").click();
  await page.getByRole("textbox", { name: /name$/i }).first().fill("Dire Hen");

  await write(page, BAD_EGGS.replace("Goose", "Gose"));
  await expect(page.getByRole("list", { name: "Worth a look" })).toContainText("Did you mean Goose?");
  await expectUsableEverywhere(page);
  await text(page).selectText();
  await paste(page, BAD_EGGS);
  await expect(region(page, "Preview")).toContainText("Bad Eggs · 5 scenes");
  await expect(page.getByRole("list", { name: "Worth a look" })).toBeHidden();
  await button(page, "Run").click();
  await expect(region(page, "The whole adventure")).toContainText(/About \d+ min.*The Nest.*Party wins/, {
    timeout: 60_000,
  });

  await button(page, "Show the players").click();
  const [display] = await Promise.all([page.context().waitForEvent("page"), button(page, "Players' display").click()]);
  await expect(region(display, "Read aloud")).toHaveText("Something has been laying eggs in the well.");
  await expect(display.locator("body")).not.toContainText("lying");
  await expectUsable(display);
  await button(page, "Next: The Well").click();
  await expect(region(display, "Read aloud")).toBeHidden();
  await display.close();

  // One d4 is never more than 5.
  await button(page, "Climb down: Str at 1").click();
  await button(page, "Bob 100%").click();
  await expect(dialog(page)).toContainText("Passed!");
  await expectUsable(page);
  await button(dialog(page), "healing potion").click();
  await expect(dialog(page).getByRole("checkbox", { checked: true })).toHaveAccessibleName("Bob");
  await button(page, "Give it").click();
  await button(page, "Close").click();
  await button(page, "Next: The Nest").click();
  await expectUsableEverywhere(page);

  await button(page, "Start the fight: The Nest").click();
  await expect(region(page, "Map").getByRole("button", { name: /^Ann.* B[23]/ })).toBeVisible();
  await button(page, "Cluck soothingly 0 of 2").click();
  await button(page, "Ann to act 100%").click();
  await button(page, "Close").click();
  await page.reload();
  await expect(acting(page)).toContainText("Bob");
  await expect(button(page, "Cluck soothingly 1 of 2")).toBeVisible();
  await expectUsableEverywhere(page);
  await button(page, "Reveal Goose").click();
  await button(page, "Send them in: The Nest").click();
  await expect(order(page).locator("> li")).toHaveCount(6);
  await link(page, "End fight").click();
  await button(page, "End the fight").click();
  await button(page, "Back to The Nest").click();
  await expect(button(page, "30 GP given")).toBeVisible();

  await button(page, "Next: The Way Up").click();
  await button(page, "Breakfast").click();
  await button(page, "10 GP each, 200 EXP").click();
  await doubleTap(button(page, "Give it"));
  await button(page, "Finish the adventure").click();
  await page.reload();
  await expect(page.getByText("Scenes: 5 of 5 done")).toBeVisible();
  await expect(button(page, "10 GP each, 200 EXP given")).toBeVisible();

  await button(page, "Share").click();
  const address = await field(page, "Link").inputValue();
  const friend = await newDevice({ viewport: LAPTOP });
  await friend.goto(site.url + address.slice(address.indexOf("#")));
  await expect(region(friend, "Dire Hen")).toBeVisible();
  await button(friend, "Add to my collection").click();
  await link(friend, "Bad Eggs").click();
  await turnTo(friend, "The Nest");
  await expect(button(friend, "2 × Dire Hen")).toBeVisible();
  const booklet = await printPdf(friend);
  expect(booklet.pages).toHaveLength(1);
  for (const phrase of ["5. Breakfast", "Breakfast (scene 5)", "The Cast", "Dire Hen", "HONK."])
    expect(booklet.text).toContain(phrase);

  await button(page, "Close").click();
  await visit(page, "#/campaign");
  await expect(page.getByRole("main")).toContainText(/The Nest.*50 GP.*Healing Potion/);
  await expect(page.getByRole("main")).not.toContainText("Save Bad Eggs");
  expect((await characters(page)).map(({ gold, exp }) => [gold, exp])).toEqual([
    [25, 200],
    [25, 200],
  ]);
});

test("the buttons write the brackets, and a reload loses no keystroke", async ({ page }) => {
  await open(page, "#/adventures");
  await expectUsableEverywhere(page);
  await button(page, "New adventure").click();
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("Write or paste something first.");
  await button(page, "Scene").click();
  await expect(text(page)).toBeFocused();
  await page.keyboard.type("Pantry");
  const insert = async (what, fill) => {
    await button(page, what).click();
    await fill();
    await expectUsable(page);
    await button(page, "Insert").click();
  };
  await insert("Check", () => page.getByLabel("Stat or skill").selectOption("Balance"));
  await insert("Encounter", async () => {
    await page.getByLabel("Monster", { exact: true }).selectOption("Goose");
    await fillNumbers(page, { "How many": 3 });
    await button(page, "Add another kind").click();
    await page.getByLabel("Monster", { exact: true }).selectOption("Orc");
    await page.getByLabel("Secret until you reveal them").check();
  });
  await insert("Reward", async () => {
    await page.getByLabel("How much?").fill("lots");
    await button(page, "Insert").click();
    await expect(page.getByRole("alert")).toContainText("[lots GP] stays text. lots is not a number or a roll");
    await page.getByLabel("How much?").fill("12");
  });
  await insert("Map", () => page.getByLabel("Start from").selectOption("Bridge"));
  await page.reload();
  await expect(text(page)).toHaveValue(
    /^## Pantry\n\n\[Balance at 2\] \[3 Geese, 1 secret Orc\] \[12 GP\]\n\n```map\n[^`]+```\n$/,
  );
  await expect(region(page, "Preview").getByRole("img", { name: /^A map/ })).toBeVisible();
});

test("the preview follows typing, and scenes that come and go", async ({ page }) => {
  await open(page);
  await write(page, "## One\nA\n\nA\n\n## Three\nC");
  const scenes = region(page, "Preview").locator("[data-scene]");
  await text(page).press("ArrowUp");
  await text(page).press("Home");
  await page.keyboard.type("## Two\n> B [Orc]\n");
  await expect(scenes).toHaveText(["OneAA", "TwoB Orc", "ThreeC"]);
  await button(page, "Undo").click();
  await expect(scenes).toHaveCount(0);
  await expect(text(page)).toHaveValue("");
  await button(page, "Redo").click();
  await expect(scenes).toHaveText(["OneAA", "TwoB Orc", "ThreeC"]);
});

test("a paste from a word processor keeps its headings and quotations, and fetches nothing", async ({
  page,
  problems,
}) => {
  // The browser says that it will not apply the paste's styles, which is as it should be.
  problems.allow(/Applying inline style/);
  await open(page);
  const html = `<style>p { margin: 0 }</style><b style="font-weight:normal"><p class=MsoTitle>Soup</p><h1><span>The\n Pot</span></h1>
    <p class=MsoQuote>It bubbles.</p><p><span style="font-weight:700">Stir it </span>[Str&nbsp;at 2]<img src="/never-fetched.png"></p>
    <ul><li><p>One</p></li><li>&lt;b&gt;Two</li></ul><table><tr><td>Who<td>What<tr><td>Cook<td>[Orc]</table></b>`;
  const fetched = [];
  page.on("request", (request) => request.url().includes("never-fetched") && fetched.push(request.url()));
  await write(page, "Soup\nThe Pot\nIt bubbles.", html);
  await expect(text(page)).toHaveValue(
    "# Soup\n\n## The Pot\n\n> It bubbles.\n\n**Stir it** [Str at 2]\n\n- One\n- <b>Two\n\n| Who | What |\n| --- | --- |\n| Cook | [Orc] |\n",
  );
  await expect(region(page, "Preview")).toContainText("<b>Two");
  expect(fetched).toEqual([]);
});

test("a dropped note takes its file's name, and a file that is not text is refused", async ({ page }) => {
  await open(page, "#/adventures");
  await page
    .getByLabel("Open a Markdown file")
    .setInputFiles({ name: "a.docx", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04\0") });
  await expect(page.getByRole("alert")).toContainText("a.docx: That is not a text file.");
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    const utf16 = Uint16Array.from("\ufeff## Café\r\n[[Goblin]]\r\n## Two", (letter) => letter.charCodeAt(0));
    carried.items.add(new File([utf16], "Elevenses.md"));
    return carried;
  });
  await page.getByRole("heading", { name: "Your own" }).dispatchEvent("drop", { dataTransfer });
  await expect(text(page)).toHaveValue("# Elevenses\n\n## Café\n[[Goblin]]\n## Two");
  await button(page, "Delete").click();
  await expect(link(page, "Elevenses")).toBeHidden();
  await button(page, "Undo").click();
  await expect(link(page, "Elevenses")).toBeVisible();
});

test("the one-shot has its tavern, its ticks and its surprises, and can be made one's own", async ({ page }) => {
  await open(page, "#/adventure");
  await turnTo(page, "The Startled Ferret");
  for (const place of ["Tavern", "Shop"]) {
    await button(page, place).click();
    if (place === "Tavern") await button(dialog(page), "Roll a party").click();
    await expect(dialog(page).getByRole("button")).toHaveCount(place === "Tavern" ? 6 : 5);
    await dialog(page).getByRole("button").last().click();
    await expect(page.getByRole("dialog", { name: place })).toContainText("GP");
    await button(page, "Close").click();
  }
  await page.getByRole("checkbox", { name: "He has hired staff." }).check();
  await page.reload();
  await expect(page.getByRole("checkbox", { name: "He has hired staff." })).toBeChecked();
  await expectUsableEverywhere(page);

  await turnTo(page, "The Movers");
  await button(page, "Cross by the sofa: Balance at 2").click();
  await button(dialog(page), "Everyone").click();
  await expect(dialog(page)).toContainText(/\d of 4 passed/);
  await page.goBack();
  await button(page, "Start with surprise: The Movers").click();
  await button(page, "The party").click();
  for (let goblin = 0; goblin < 3; goblin++) {
    await expect(acting(page)).toContainText("Goblin");
    await button(page, "Next turn").click();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Round 2");

  await visit(page, "#/adventure");
  await expect(link(page, "Back to the fight")).toBeVisible();
  await button(page, "Make my own version").click();
  await expect(text(page)).toHaveValue(/^# The Cheese Comes of Age \(my version\)\n/);
});

test("edits in mid-play delete nothing, leave nothing on display, and keep a renamed scene's fight", async ({
  page,
}) => {
  const written = "## Ford\n> Hello.\n\n[1 Goose] has [5 GP].";
  const edit = async (changed) => {
    await button(page, "Edit").click();
    await text(page).fill(changed);
    await button(page, "Run").click();
  };
  await open(page);
  await fromPaper(page, "Ann", { Vitality: 20 });
  await write(page, written);
  await text(page).selectText();
  await button(page, "Read aloud").click();
  await expect(text(page)).toHaveValue(`${written}\n\n> `);
  await button(page, "Run").click();
  await button(page, "Show the players").click();
  await expect(button(page, "Take it down")).toBeHidden();
  await edit(written.replace("Hello", "Goodbye"));
  await button(page, "Take it down").click();
  await expect(button(page, "Take it down")).toBeHidden();

  await button(page, "Start the fight: Ford").click();
  await expect(region(page, "Ford")).toBeVisible();
  await page.goBack();
  await edit(written.replace("Ford", "Bridge"));
  await expect(button(page, "5 GP given")).toBeVisible();
  await link(page, "Back to the fight").click();
  await expect(region(page, "Bridge")).toBeVisible();
});

test("those who fail one at a time are each hurt once, and a wide table scrolls", async ({ page, problems }) => {
  problems.allow(/Applying inline style/);
  await open(page);
  await fromPaper(page, "Ann", { Vitality: 20 });
  await fromPaper(page, "Bob", { Vitality: 19 });
  const cells = "<td>Extraordinarily".repeat(5);
  const html = `<h2>Pit</h2><p>[Dex at 20] Fail: [1 damage]</p><table><tr><td colspan=6>Prices<tr>${cells}<td>[the toll|5 GP]</table>`;
  await write(page, "Pit", html);
  await button(page, "Run").click();
  await expect(button(page, "the toll")).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.getByRole("group", { name: "Table" }).evaluate((it) => it.scrollWidth > it.clientWidth)).toBe(true);
  await expectUsable(page);

  await button(page, "Dex at 20").click();
  for (const name of [/^Ann/, /^Bob/]) await dialog(page).getByRole("button", { name }).first().click();
  await expect(page.getByRole("group", { name: "Who tries?" })).toContainText(/Ann Failed.*Bob Failed/);
  await button(dialog(page), "1 damage").click();
  await expect(dialog(page).getByRole("checkbox", { checked: true })).toHaveCount(2);
  await button(page, "Make it so").click();
  await dialog(page).getByRole("button", { name: /^Bob/ }).first().click();
  await button(dialog(page), "1 damage").click();
  await expect(dialog(page).getByRole("checkbox", { checked: true })).toHaveAccessibleName("Bob");
});

const PIE_HEIST = `# The Pie Heist
## The Door
Sneaking in is [Dex at 3]. Forcing it is [Strength 4]. Under the mat is a [Healing Potion].
## The Kitchen
[2 Goblins] [10 GP]
\`\`\`map
P.....F
P.....F
P.....F
\`\`\`
## The Pie
It is still warm.`;

async function writeThePieHeist(page) {
  await open(page);
  await fromPaper(page, "Lettice Goosefriend", { Vitality: 20 });
  await fromPaper(page, "Ludo Turnipbane");
  await fromPaper(page, "Mungo");
  await write(page, PIE_HEIST);
}

test("one potion goes to one taker, a fight needs no map and ticks its scene, and Print follows", async ({ page }) => {
  await page.setViewportSize(NARROW);
  await writeThePieHeist(page);
  const top = async (control) => (await control.boundingBox()).y;
  expect(await top(button(page, "Run"))).toBeCloseTo(await top(button(page, "Delete")), -1);
  expect(await button(page, "Encounter").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  const pieces = await page.locator(".cue").evaluateAll((chips) => chips.map((chip) => chip.getClientRects().length));
  expect(pieces).toEqual([1, 1, 1, 1, 1]);
  await button(page, "Run").click();

  await button(page, "Healing Potion").click();
  await expect(dialog(page)).toContainText("There is only one. Pick who gets it.");
  for (const name of ["Ludo Turnipbane", "Mungo"]) await dialog(page).getByRole("checkbox", { name }).check();
  await expect(dialog(page).getByRole("checkbox", { checked: true })).toHaveAccessibleName("Mungo");
  await expect(dialog(page)).toContainText("It goes to Mungo.");
  await button(page, "Give it").click();

  await button(page, "Next: The Kitchen").click();
  await page.getByRole("checkbox", { name: "Use the map" }).uncheck();
  await expectUsable(page);
  await button(page, "Start the fight: The Kitchen").click();
  await expect(order(page).locator("> li")).toHaveCount(5);
  await expect(region(page, "Map")).toBeHidden();
  await link(page, "End fight").click();
  await button(page, "End the fight").click();
  await button(page, "Back to The Kitchen").click();
  await turnTo(page, "The Pie");
  await button(page, "Finish the adventure").click();
  await expect(page.getByText("Scenes: 3 of 3 done")).toBeVisible();

  await page.setViewportSize(LAPTOP);
  await visit(page, "#/print/adventure");
  await expect(page.getByRole("main").locator(".print-battle").first()).toHaveText("Fight! 2 × Goblin 10 GP");
  await visit(page, "#/print/map");
  await expect(page.getByRole("main")).toContainText("Print at 100%");
  expect((await printPdf(page)).text).toMatch(/The Pie Heist: The Kitchen.*Goblin 2/s);
});

for (const [device, size] of Object.entries({ phone: PHONE, laptop: LAPTOP }))
  test(`the keys for real dice stay put through a group check on a ${device}, and names stay whole`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    await writeThePieHeist(page);
    await button(page, "Run").click();
    await useRealDice(page);
    await button(page, "Dex at 3").click();
    await button(dialog(page), "Everyone").click();
    const places = [];
    for (const name of ["Lettice Goosefriend", "Ludo Turnipbane", "Mungo"]) {
      await expect(dialog(page).getByRole("heading", { name })).toBeVisible();
      await button(dialog(page), "5").click({ trial: true });
      places.push(Math.round((await button(dialog(page), "5").boundingBox()).y));
      await rollReal(page, 5);
    }
    expect(places).toEqual([places[0], places[0], places[0]]);
    const name = dialog(page)
      .getByRole("button", { name: /^Lettice Goosefriend Passed/ })
      .locator(".grow");
    expect((await name.boundingBox()).height).toBeLessThan(30);
  });
