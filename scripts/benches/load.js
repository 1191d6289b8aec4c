// Time to the first working button on a slow phone: 1.6 Mbit/s, 150 ms round trip, CPU slowed 4×, gzip; median of five.
import { startBroker } from "../../tests/browser/support/broker.js";
import { button, field } from "../../tests/browser/support/names.js";
import { openOnline } from "../../tests/browser/support/table.js";
import { percentile, phone, report, slowCpu, withSite } from "../lib/bench.js";
import { BUDGET_KB, restOfVisit, visit } from "../lib/visit.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function slowVisit(page, ...where) {
  const devtools = await slowCpu(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  const first = await visit(page, ...where);
  const later = await restOfVisit(page);
  // Somebody who comes back later finds the service worker asleep.
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await page.close();
  return { ...first, ...later };
}

/** Rolls a character in this profile, and gives their link. */
async function play(profile) {
  const page = await profile.newPage();
  await page.goto("./");
  await button(page, "Roll a caster").click();
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await page.close();
  return link;
}

await withSite(async ({ browser, site }) => {
  const [first, shared, seated, repeat, offline] = [[], [], [], [], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await phone(browser, site);
    const profile = page.context();
    first.push(await slowVisit(page));
    const friend = await phone(browser, site);
    shared.push(await slowVisit(friend, await play(profile), "Add character"));
    repeat.push(await slowVisit(await profile.newPage(), "./#/characters"));
    await site.stop();
    offline.push(await slowVisit(await profile.newPage(), "./#/characters"));
    await site.restart();
    await Promise.all([profile.close(), friend.context().close()]);
  }
  await using broker = await startBroker();
  const aaid = await phone(browser, site);
  await aaid.goto("./");
  const table = await openOnline(aaid, broker);
  for (let run = 0; run < RUNS; run++) {
    const guest = await phone(browser, site);
    seated.push(await slowVisit(guest, table));
    await guest.context().close();
  }
  const median = (visits, figure) =>
    percentile(
      visits.map((each) => each[figure]),
      50,
    );
  report("Transferred before the first working button", median(first, "kB"), "kB", BUDGET_KB);
  report("First paint", median(first, "painted"), "ms", 600);
  report("First visit", median(first, "working"), "ms", 2000);
  report("First visit, until fights and spells have arrived", median(first, "play"), "ms");
  report("First visit, until everything has arrived", median(first, "all"), "ms");
  report("Transferred by then", median(first, "allKB"), "kB", 1300);
  report("First visit, to a shared character", median(shared, "working"), "ms", 2500);
  report("Transferred by then", median(shared, "kB"), "kB");
  report("First visit, to a live table's offer of a seat", median(seated, "working"), "ms", 2500);
  report("Transferred by then", median(seated, "kB"), "kB");
  // A new tab also pays for a new browser process and for waking the worker.
  report("Repeat visit, with a saved game", median(repeat, "working"), "ms", 400);
  report("Offline visit, with a saved game", median(offline, "working"), "ms", 400);
});
