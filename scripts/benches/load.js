// Time to the first working button on a slow phone: 1.6 Mbit/s, 150 ms round trip, CPU slowed 4×, gzip; median of five.
import { percentile, phone, report, slowCpu, withSite } from "../lib/bench.js";
import { BUDGET_KB, visit } from "../lib/visit.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function slowVisit(page) {
  const devtools = await slowCpu(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  const result = await visit(page);
  await page.locator("html[data-offline=ready]").waitFor();
  const rest = await page.evaluate(() => {
    const { responseEnd, transferSize } = performance.getEntriesByType("resource").find(({ name }) => name.includes("/rest-"));
    return { restArrived: responseEnd, restKB: transferSize / 1000 };
  });
  const again = await visit(page);
  // Somebody who comes back later finds the service worker asleep.
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await page.close();
  return { ...result, ...rest, again: again.working };
}

await withSite(async ({ browser, site }) => {
  const [first, repeat, offline] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await phone(browser, site);
    const profile = page.context();
    first.push(await slowVisit(page));
    repeat.push(await slowVisit(await profile.newPage()));
    await site.stop();
    offline.push(await slowVisit(await profile.newPage()));
    await site.restart();
    await profile.close();
  }
  const median = (visits, figure) => percentile(visits.map((each) => each[figure]), 50);
  report("Transferred before the first working button", median(first, "kB"), "kB", BUDGET_KB);
  report("First paint", median(first, "painted"), "ms", 600);
  report("First visit", median(first, "working"), "ms", 2200);
  report("The second download", median(first, "restKB"), "kB");
  report("First visit, until that has arrived", median(first, "restArrived"), "ms");
  report("Repeat visit, same tab", median(first, "again"), "ms", 400);
  // A new tab also pays for a new browser process and for waking the worker.
  report("Repeat visit, new tab", median(repeat, "working"), "ms", 400);
  report("Offline visit, new tab", median(offline, "working"), "ms", 400);
});
