import { startBroker } from "./support/broker.js";
import {
  LAPTOP,
  PHONE,
  acting,
  board,
  button,
  expect,
  expectUsableEverywhere,
  field,
  open,
  test,
} from "./support/index.js";
import { connection, expectConnected, freeze, goTo, openOnline, pair, sitDown } from "./support/table.js";
import { wiretap } from "./support/wiretap.js";

test.use({ viewport: LAPTOP });
test.beforeEach(({ problems }) => problems.allow(/WebSocket connection to 'ws:\/\/127\.0\.0\.1/));

const lastAction = (page) => page.getByRole("region", { name: "Last action" }).locator(".story-head");
const yourTurn = (phone) => phone.getByRole("heading", { name: "Your turn!" });
const squares = async (page) =>
  (
    await board(page)
      .getByRole("button", { name: /, [A-Z]\d+/ })
      .evaluateAll((all) => all.map((it) => it.ariaLabel))
  )
    .map((label) => label.match(/^.*?, [A-Z]\d+/)[0])
    .filter((label) => !label.includes("Zorblax"))
    .toSorted();

async function sampleFightWithASecret(aaid) {
  await open(aaid, "#/fight");
  await button(aaid, "Sample fight").click();
  await button(aaid, "Add").click();
  await aaid.getByRole("checkbox", { name: /secret/i }).check();
  await button(aaid, "Improvise someone").click();
  await field(aaid, "Name").fill("Zorblax");
  await aaid.getByRole("spinbutton", { name: "HP", exact: true }).fill("4321");
  await button(aaid, "Add to the fight").click();
  await expect(aaid.getByRole("list", { name: "Turn order" })).toContainText("Zorblax");
}

async function seatThree(newDevice, join) {
  const seats = [];
  for (let count = 0; count < 3; count++) {
    const phone = await newDevice({ viewport: PHONE, reducedMotion: "reduce" });
    const tap = await wiretap(phone);
    await join(phone);
    seats.push({ phone, tap, name: await sitDown(phone) });
    await phone.getByRole("link", { name: "Fight", exact: true }).click();
  }
  return seats;
}

/** The AAID passes turns until one is a phone's, and that phone plays it. */
async function playATurn(aaid, seats) {
  await goTo(aaid, "#/fight");
  for (;;) {
    const now = await acting(aaid).textContent();
    const seat = seats.find(({ name }) => now.includes(name));
    if (seat) {
      await expect(yourTurn(seat.phone)).toBeVisible();
      const inReach = seat.phone.getByRole("group", { name: "Targets" }).locator("button:not(.far)");
      await ((await inReach.count()) ? inReach.first() : button(seat.phone, "End turn")).click();
      await expect(yourTurn(seat.phone)).toBeHidden();
      await expect(lastAction(seat.phone)).toHaveText(await lastAction(aaid).textContent());
      return;
    }
    await button(aaid, "Next turn").click();
  }
}

async function expectInStep(aaid, seats) {
  await expect(board(aaid)).toBeVisible();
  for (const { phone } of seats) {
    await expectConnected(phone);
    await expect(phone.getByRole("link", { name: "End fight" })).toBeHidden();
    await expect.poll(() => squares(phone)).toEqual(await squares(aaid));
    await expect(phone.getByRole("heading", { level: 1 })).toHaveText(
      await aaid.getByRole("heading", { level: 1 }).textContent(),
    );
  }
}

async function playThroughAFrozenPhone(aaid, seats) {
  await playATurn(aaid, seats);
  await playATurn(aaid, seats);
  const wake = await freeze(seats[0].phone);
  await playATurn(aaid, seats.slice(1));
  await expect(connection(aaid)).toHaveText("Connected: 2 devices, 1 cut off", { timeout: 20_000 });
  await playATurn(aaid, seats.slice(1));
  await wake();
  await expectInStep(aaid, seats);
  await playATurn(aaid, seats.slice(0, 1));
}

async function expectNoSecrets(seats) {
  for (const { tap, name } of seats) {
    const received = await tap.read();
    expect(received).toContain(name);
    expect(received).not.toMatch(/Zorblax|:4321\b|"worth"|"blurb"/);
    expect(Buffer.concat(tap.sealed()).includes(name)).toBe(false);
  }
}

test("three phones fight over the internet, through a frozen phone, reloads and a broker restart", async ({
  page: aaid,
  newDevice,
}) => {
  test.slow();
  await using broker = await startBroker();
  await sampleFightWithASecret(aaid);
  const link = await openOnline(aaid, broker);
  const seats = await seatThree(newDevice, (phone) => phone.goto(link));
  await expect(connection(aaid)).toHaveText("Connected: 3 devices");
  await expectUsableEverywhere(aaid);
  await playThroughAFrozenPhone(aaid, seats);
  await expectUsableEverywhere(seats[0].phone);

  await seats[1].phone.reload();
  await aaid.reload();
  await expectInStep(aaid, seats);
  await playATurn(aaid, seats);

  await broker.stop();
  await expect(connection(aaid)).toHaveText(/^Cut off/);
  await expect(connection(seats[2].phone)).toHaveText(/^Cut off/, { timeout: 20_000 });
  await broker.start();
  await expectInStep(aaid, seats);
  await playATurn(aaid, seats);
  await expectInStep(aaid, seats);
  await expectNoSecrets(seats);
});

test.describe("in this room", () => {
  test.skip(!process.env.D4_OWN_NETWORK, "WebRTC would use this machine's network address: see docs/testing.md");

  test("three phones fight with no server, through a frozen phone and reloads", async ({ page: aaid, newDevice }) => {
    test.slow();
    await sampleFightWithASecret(aaid);
    await goTo(aaid, "#/table");
    await button(aaid, "In this room").click();
    await expect(aaid.getByRole("img", { name: "QR code" })).toBeVisible();
    await expectUsableEverywhere(aaid);
    const seats = await seatThree(newDevice, (phone) => pair(aaid, phone));
    await playThroughAFrozenPhone(aaid, seats);

    const pairAgain = async ({ phone, name }) => {
      await pair(aaid, phone);
      await expect(field(phone, "Name")).toHaveValue(name);
      await goTo(phone, "#/fight");
    };
    await seats[1].phone.reload();
    await expect(connection(seats[1].phone)).toHaveText(/scan/i);
    await pairAgain(seats[1]);
    await playATurn(aaid, seats);
    await aaid.reload();
    for (const seat of seats) await pairAgain(seat);
    await playATurn(aaid, seats);
    await expectInStep(aaid, seats);
    await expectNoSecrets(seats);
  });

  test("a device that cannot be reached is named within 15 seconds, and a used code is refused", async ({
    page: aaid,
    newDevice,
  }) => {
    await open(aaid, "#/table");
    await button(aaid, "In this room").click();
    const phone = await newDevice();
    await phone.goto(await field(aaid, "Link").inputValue());
    const answer = await field(phone, "Answer").inputValue();
    await phone.context().close();
    await field(aaid, "Their answer").fill(answer);
    await button(aaid, "Connect").click();
    await expect(aaid.getByRole("alert")).toContainText(/could not reach each other.*hotspot/, { timeout: 15_000 });
    await field(aaid, "Their answer").fill(answer);
    await button(aaid, "Connect").click();
    await expect(aaid.getByRole("alert").last()).toContainText("an earlier code");
  });
});

test("a character played alone is merged on rejoining, with a question only where both sides changed", async ({
  page: aaid,
  newDevice,
}) => {
  await using broker = await startBroker();
  await open(aaid);
  await button(aaid, "Roll a character").click();
  const sheet = new URL(aaid.url()).hash;
  const phone = await newDevice({ viewport: PHONE });
  await phone.goto(await openOnline(aaid, broker));
  await sitDown(phone);
  const stepAway = async () => {
    await phone.getByRole("link", { name: "Table", exact: true }).click();
    await button(phone, "Leave the table").click();
    await Promise.all([goTo(phone, sheet), goTo(aaid, sheet)]);
  };
  const rejoin = async () => {
    await goTo(phone, "#/table");
    await button(phone, "Rejoin the table").click();
    await expectConnected(phone);
  };

  await stepAway();
  await field(phone, "Name").fill("Wanderer");
  await field(aaid, "Notes").fill("Owes the goose.");
  await rejoin();
  await expect(field(aaid, "Name")).toHaveValue("Wanderer");
  await expect(phone.getByText("Owes the goose.")).toBeVisible();

  await broker.stop();
  await expect(connection(phone)).toHaveText(/^Cut off/, { timeout: 20_000 });
  await field(phone, "Name").fill("Mine");
  await phone.reload();
  await expect(field(phone, "Name")).toHaveValue("Mine");
  await field(aaid, "Name").fill("Theirs");
  await broker.start();
  await expectConnected(phone);
  await expectUsableEverywhere(phone);
  const question = phone.getByRole("region", { name: /changed here and at the table/ });
  await field(aaid, "Name").fill("Theirs at last");
  await expect(question).toContainText("Theirs at last");
  await field(aaid, "Notes").fill("Paid the goose.");
  await expect(phone.getByText("Paid the goose.")).toBeVisible();
  await stepAway();
  await expect(field(phone, "Name")).toHaveValue("Mine");
  await expect(phone.getByText("Paid the goose.")).toBeVisible();
  await rejoin();
  await question.getByRole("radio", { name: /This device's/ }).check({ force: true });
  await question.getByRole("button", { name: /Merge/ }).click();
  await expect(field(aaid, "Name")).toHaveValue("Mine");
  await expect(question).toBeHidden();

  await goTo(phone, "#/campaign/party");
  await phone.getByRole("button", { name: /pass time/ }).click();
  await phone.getByRole("button", { name: /Sleep until morning/ }).click();
  await expect(phone.getByRole("alert")).toContainText("waits while you are at a table");
});

test("a phone shops, writes, rolls and is called on, all in the one game", async ({ page: aaid, newDevice }) => {
  await using broker = await startBroker();
  await using down = await startBroker();
  await down.stop();
  const sockets = [];
  aaid.on("websocket", (socket) => sockets.push(socket));
  await open(aaid, "#/table");
  await expect(aaid.getByText(/Contacts broker\.emqx\.io/)).toBeVisible();
  await expectUsableEverywhere(aaid);
  expect(sockets).toEqual([]);

  const phone = await newDevice({ viewport: PHONE });
  await phone.goto(await openOnline(aaid, down, broker));
  await expect(phone.getByText("through 127.0.0.1")).toBeVisible();
  await expectConnected(phone);
  await expectUsableEverywhere(phone);
  await button(phone, "Roll a character").click();
  await field(phone, "Name").clear();
  await field(phone, "Name").pressSequentially("Petunia the Unready");
  await goTo(aaid, "#/characters");
  await aaid.getByRole("link", { name: /Petunia the Unready/ }).click();
  await expect(field(phone, "Name")).toHaveValue("Petunia the Unready");

  await button(phone, "Shop").click();
  await phone.getByRole("button", { name: /^Buy Dagger/ }).click();
  await expect(aaid.getByText(/buys Dagger/i).first()).toBeVisible();
  await button(phone, "Take that back").click();
  await expect(aaid.getByText(/A phone took back/)).toBeVisible();
  await phone.keyboard.press("Escape");

  await button(aaid, "Call for a check").click();
  await button(aaid, "Ask their phones").click();
  await expect(aaid.getByText("waiting for Petunia")).toBeVisible();
  await expectUsableEverywhere(phone);
  await button(phone, "Roll the check").click();
  await expect(aaid.getByText("waiting for Petunia")).toBeHidden();

  await goTo(aaid, "#/dice");
  await aaid.getByRole("radio", { name: /Characters|Players/ }).check({ force: true });
  await phone.getByRole("button", { name: /^Dexterity.*make a check/ }).click();
  await button(phone, "Roll").click();
  await button(phone.getByRole("dialog", { name: "Your dice" }), "2").click();
  await expect(phone.getByRole("dialog").getByText("Passed!").first()).toBeVisible();
  await phone.keyboard.press("Escape");
  await field(aaid, "Dice expression").fill("1d4+100");
  await field(aaid, "Dice expression").press("Enter");
  await expect(phone.getByText(/The AAID.*1d4 ?\+ ?100/)).toBeVisible();

  const television = await newDevice({ viewport: LAPTOP });
  await goTo(aaid, "#/table");
  await television.goto(await field(aaid, "Link").inputValue());
  await button(television, "Be the players' display").click();
  await button(aaid, "Read aloud").click();
  await field(aaid, "Words for everyone").fill("A goose <b>blocks</b> the bridge.");
  await button(aaid, "Show them").click();
  for (const device of [phone, television]) {
    await expect(device.getByRole("region", { name: "Read aloud" })).toHaveText("A goose <b>blocks</b> the bridge.");
  }

  await button(aaid, "Remove device 2").click();
  await expect(connection(television)).toHaveText(/removed/);
  await button(aaid, "Close the table").click();
  await expect(connection(phone)).toHaveText(/closed/);
  await button(phone, "Play on alone").click();
  await phone.reload();
  await expect(field(phone, "Name")).toHaveValue("Petunia the Unready");
});
