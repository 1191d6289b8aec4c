// What a player can do from a phone at a live table, besides attacking.
import { startBroker } from "./support/broker.js";
import { LAPTOP, PHONE, board, button, expect, expectUsable, fromPaper, lineUpWithLongbow } from "./support/index.js";
import { link, mapOption, open, pasteMap, region, rollReal, tapSquare, test, token } from "./support/index.js";
import { lastAction, unfold, useRealDice } from "./support/index.js";
import { goTo, openOnline } from "./support/table.js";

test.use({ viewport: LAPTOP });
// The broker stops before the pages close.
test.beforeEach(({ problems }) => problems.allow(/WebSocket connection to 'ws:\/\/127\.0\.0\.1/));

const dagger = (phone) => button(phone.getByRole("group", { name: "Belongings" }), /^Dagger/);

const TWO_ROOMS = `
#########
#..#..F.#
#.P+..F.#
#P.#....#
#########`;

/** Robin goes first, knows Fireball and has a Longbow. They and Tuck are lined up against two dummies. */
async function lineUp(aaid) {
  await open(aaid);
  await fromPaper(aaid, "Tuck", { Vitality: 1 });
  await fromPaper(aaid, "Robin", { Vitality: 9, Intelligence: 8, Gold: 40 }, ["Magic Casting", "Fireball"]);
  await lineUpWithLongbow(aaid);
}

async function seat(newDevice, address, name) {
  const phone = await newDevice({ viewport: PHONE });
  await phone.goto(address);
  await button(phone, `Play as ${name}`).click();
  await expect(button(phone, "Shop")).toBeVisible();
  return phone;
}

test("a phone opens and shuts a door, and gets a spell ready out of turn", async ({ page: aaid, newDevice }) => {
  await using broker = await startBroker();
  await lineUp(aaid);
  await button(aaid, "Add a map").click();
  await mapOption(aaid, "Edit the map");
  await pasteMap(aaid, TWO_ROOMS);
  await button(aaid, "Done").click();
  for (const [name, square] of Object.entries({ Tuck: "B2", Robin: "C3" })) {
    await token(aaid, name).click();
    await tapSquare(board(aaid), square);
  }
  await button(aaid, "Start the fight").click();
  const phone = await seat(newDevice, await openOnline(aaid, broker), "Robin");
  await goTo(aaid, "#/fight");

  await link(phone, "Fight").click();
  const shut = button(phone, "Shut the door");
  await expect(token(phone, "Robin")).toBeVisible();
  await expect(shut).toBeHidden();
  await tapSquare(board(phone), "D3");
  await expect(shut).toBeVisible();
  await expectUsable(phone);
  await shut.click();
  await expect(shut).toBeHidden();
  await expect(button(aaid, "Undo")).toHaveAttribute("title", /Shut the door/);

  await button(phone, "End turn").click();
  await link(phone, "Spells").click();
  await button(phone, "Cast Fireball").click();
  const casting = phone.getByRole("dialog");
  await expect(button(casting, "Not yet")).toBeDisabled();
  await expect(casting).toContainText("cast when your turn comes");
  for (let turn = 0; turn < 3; turn++) await button(aaid, "Next turn").click();
  await tapSquare(region(casting, "Aim"), "B4");
  await expect(button(casting, /^Cast/)).toBeEnabled();
});

test("a phone suffers a mishap, gets spoils and gives things away", async ({ page: aaid, newDevice }) => {
  await using broker = await startBroker();
  await lineUp(aaid);
  await button(aaid, "Start the fight").click();
  await useRealDice(aaid);
  const address = await openOnline(aaid, broker);
  const [robin, tuck] = [await seat(newDevice, address, "Robin"), await seat(newDevice, address, "Tuck")];
  await goTo(aaid, "#/fight");

  // A 1 on the d6 is a mishap, and row 3 is a Stray Spell, which asks the AAID who is caught.
  await button(robin, "Try an unknown spell").click();
  await robin.getByRole("combobox", { name: "Unknown spell" }).selectOption("Kinetic Burst");
  await button(robin, "Push your luck at nobody").click();
  await rollReal(robin, 1, 3);
  const question = aaid.getByRole("dialog", { name: "Your choice" });
  await question.getByRole("checkbox", { name: "Dummy 1" }).check();
  await button(question, "Done").click();
  await rollReal(robin, 1);
  await expect(region(robin, "Outcome").getByRole("heading", { name: "Stray Spell" })).toBeVisible();
  await expect(region(robin, "Outcome")).toContainText("Dummy 1 takes 3 damage");
  await button(robin, "Done").click();
  await expect(aaid.getByRole("dialog")).toHaveCount(0);

  await link(aaid, "End fight").click();
  await aaid.getByRole("spinbutton", { name: "EXP for Robin" }).fill("1000");
  await button(region(aaid, "Loot"), "Add an item").click();
  await button(aaid, "Take Dagger").click();
  await button(region(aaid, "Loot"), /^Dagger/).click();
  await button(aaid.getByRole("dialog"), "Robin").click();
  await button(aaid, "End the fight").click();
  await button(robin, "Level up").click();
  await button(robin, /^Str 5/).click();
  await button(robin, "Take level 2").click();
  await rollReal(robin, 4);
  await button(robin, "Done").click();

  await Promise.all([unfold(robin, "Gear"), unfold(tuck, "Gear")]);
  await dagger(robin).click();
  await button(robin, "Give").click();
  await expect(dagger(tuck)).toBeVisible();
  await button(robin, /^Gold:/).click();
  await robin.getByRole("spinbutton", { name: "GP to give away" }).fill("3");
  await button(robin, "Give").click();
  await expect(button(tuck, "Gold: 3")).toBeVisible();
  await dagger(tuck).click();
  await tuck.getByRole("combobox", { name: "Give to" }).selectOption("The party's stash");
  await button(tuck, "Give").click();
  await goTo(aaid, "#/campaign/party");
  await expect(region(aaid, "Stash")).toContainText("Dagger");

  await button(tuck, "Tavern").click();
  await expect(button(tuck, "Done")).toBeVisible();
  await expect(button(tuck, "Sleep it off")).toBeHidden();
});

test("the AAID hands checks to a small phone, which waits its turn with the news in sight", async ({
  page: aaid,
  newDevice,
}) => {
  await using broker = await startBroker();
  await open(aaid);
  await fromPaper(aaid, "Rollo", { Vitality: 1 }, ["Hide", "First Aid"]);
  await fromPaper(aaid, "Robin", { Vitality: 9, Gold: 40 });
  await lineUpWithLongbow(aaid);
  await button(aaid, "Add a map").click();
  await expect(token(aaid, "Robin")).toHaveText("Ro");
  await expect(token(aaid, "Rollo")).toHaveText("Rl");
  await button(aaid, "Start the fight").click();
  await aaid.keyboard.press("c");
  await expect(aaid.getByText("Robin does not have the Magic Casting skill.").first()).toBeVisible();
  const phone = await seat(newDevice, await openOnline(aaid, broker), "Rollo");
  await phone.setViewportSize({ width: 320, height: 568 });

  await goTo(aaid, "#/characters");
  await button(aaid, "Group check").click();
  await button(aaid, "Ask the phones").click();
  await expect(aaid.getByText("Asked Rollo. No phone is playing Robin.").first()).toBeVisible();
  await button(phone, "Roll the check").click();
  await expect(aaid.getByText("waiting for Rollo")).toBeHidden();

  await goTo(aaid, "#/adventure");
  await aaid
    .getByRole("button", { name: /The Referee of the Rind/ })
    .first()
    .click();
  await aaid.getByRole("button", { name: "Search his shelf" }).click();
  await button(aaid, "Ask the phones").click();
  await button(phone, "Roll the check").click();
  await expect(aaid.getByRole("group", { name: "Who tries?" })).toContainText(/Rollo (Passed|Failed)/);
  await aaid.keyboard.press("Escape");

  await unfold(phone, "Skills");
  await expect(phone.getByText("On your turn", { exact: true })).toHaveCount(2);
  await expect(phone.getByRole("button", { name: /^Use (Hide|First Aid)/ })).toHaveCount(0);

  await link(phone, "Fight").click();
  await goTo(aaid, "#/fight");
  await token(aaid, "Dummy 1").waitFor();
  await aaid
    .getByRole("list", { name: "Turn order" })
    .getByRole("button", { name: /Dummy 1/ })
    .click();
  await button(aaid, "Damage").click();
  await aaid.getByRole("textbox", { name: "Amount" }).fill("999");
  await aaid.keyboard.press("Enter");
  await expect(
    lastAction(phone)
      .getByText(/Dummy 1 is dead/)
      .first(),
  ).toBeInViewport({ ratio: 1 });
  const [turn, tabs] = [phone.getByRole("heading", { name: /^Robin to act/ }), link(phone, "Fight")];
  const line = await turn.boundingBox();
  expect(line.y + line.height).toBeLessThan((await tabs.boundingBox()).y);
  await expectUsable(phone);
});
