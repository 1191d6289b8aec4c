// The live table, through Mosquitto on loopback: a phone's tap to its paint and the tracker's, bytes, and waking.
// The phone that is timed has its CPU slowed. All the devices share this machine's cores.
import { setTimeout as sleep } from "node:timers/promises";
import { startBroker } from "../../tests/browser/support/broker.js";
import { button } from "../../tests/browser/support/names.js";
import { LAPTOP } from "../../tests/browser/support/screens.js";
import { expectConnected, freeze, goTo, openOnline, sitDown } from "../../tests/browser/support/table.js";
import { percentile, phone, report, slowCpu, withSite } from "../lib/bench.js";

const TAPS = 20;

/** Runs in the page. `window.painted` becomes the time of day at which the last action's next change is on screen. */
function watchLastAction() {
  window.tapped = undefined;
  addEventListener("click", ({ timeStamp }) => (window.tapped = performance.timeOrigin + timeStamp), {
    capture: true,
    once: true,
  });
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const note = () => done(performance.timeOrigin + performance.now());
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
    observer.observe(document.querySelector('[aria-label="Last action"]'), { childList: true });
  });
}

async function measure({ browser, site }, seats) {
  await using broker = await startBroker();
  const aaid = await phone(browser, site, { viewport: LAPTOP, hasTouch: false, serviceWorkers: "block" });
  await aaid.goto("./#/fight");
  await button(aaid, "Sample fight").click();
  const link = await openOnline(aaid, broker);
  const phones = [];
  for (let count = 0; count < seats; count++) {
    const page = await phone(browser, site, { serviceWorkers: "block" });
    const seat = { page, received: 0, sent: 0 };
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => (seat.received += payload.length));
      socket.on("framesent", ({ payload }) => (seat.sent += payload.length));
    });
    await page.goto(link);
    await expectConnected(page);
    if (count < 4) await sitDown(page);
    else await button(page, "Roll a character").click();
    await page.getByRole("textbox", { name: "Name" }).waitFor();
    await goTo(page, "#/fight");
    phones.push(seat);
  }
  await goTo(aaid, "#/fight");
  let actor;
  while (!actor) {
    await sleep(500);
    for (const seat of phones)
      if (await seat.page.getByRole("heading", { name: "Your turn!" }).isVisible()) actor = seat;
    if (!actor) await button(aaid, "Next turn").click();
  }

  await slowCpu(actor.page);
  const [own, tracker, bytes] = [[], [], []];
  for (let count = 0; count < TAPS; count++) {
    await sleep(1500);
    await Promise.all([actor.page, aaid].map((page) => page.evaluate(watchLastAction)));
    const before = phones.map((seat) => seat.received);
    await actor.page.getByRole("group", { name: "Targets" }).locator("button:not(.far)").first().tap();
    const [here, there] = await Promise.all([actor.page, aaid].map((page) => page.evaluate(() => window.painted)));
    const tapped = await actor.page.evaluate(() => window.tapped);
    own.push(here - tapped);
    tracker.push(there - tapped);
    await sleep(400);
    bytes.push(Math.max(...phones.map((seat, place) => seat.received - before[place])));
    await button(aaid, "Undo").click();
  }
  const target = seats === 8 ? 100 : undefined;
  for (const [name, times] of Object.entries({ "on the phone": own, "on the tracker": tracker })) {
    report(`${seats} phones: an attack ${name}, median`, percentile(times, 50), "ms");
    report(`${seats} phones: an attack ${name}, 95th percentile`, percentile(times, 95), "ms", target);
  }
  report(`${seats} phones: most that a turn sends one phone`, Math.max(...bytes) / 1000, "kB", 2);

  await sleep(1000);
  const [received, sent] = [actor.received, actor.sent];
  await sleep(20_000);
  report(`${seats} phones: one at rest receives, each second`, (actor.received - received) / 20, "B");
  report(`${seats} phones: one at rest sends, each second`, (actor.sent - sent) / 20, "B");

  // The broker restarts meanwhile, so the phone wakes to a dead socket.
  const wake = await freeze(actor.page);
  await broker.stop();
  await broker.start();
  await sleep(13_000);
  await button(aaid, "Next turn").click();
  const woken = performance.now();
  await wake();
  await actor.page.waitForFunction(() => !document.querySelector(".my-turn"));
  report(`${seats} phones: back in step after waking`, performance.now() - woken, "ms", 2000);
  await Promise.all([aaid, ...phones.map(({ page }) => page)].map((page) => page.context().close()));
}

await withSite(async (bench) => {
  for (const seats of [1, 8, 12]) await measure(bench, seats);
});
