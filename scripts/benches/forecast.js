// The forecast: how long 10,000 fights take, and whether the page stays live meanwhile. Then the other monster screens.
import { percentile, phone, report, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { button, field } from "../../tests/browser/support/names.js";

const RUNS = 7;

async function add(page, monster, count) {
  await page.getByRole("spinbutton", { name: "How many" }).fill(String(count));
  await page.getByRole("dialog").getByText(monster, { exact: true }).click();
}

/** Runs in the page: from a click on the button to the finished forecast, and the longest that a timer was kept waiting. */
async function timeForecast() {
  const tap = (verb) => document.querySelector(`[aria-label="${verb} Number of Goblin"]`).click();
  // A forecast starts again only when the fight has changed.
  tap("Raise");
  await new Promise((drawn) => setTimeout(drawn));
  return new Promise((done) => {
    const start = performance.now();
    let [last, longest, first] = [0, 0, 0];
    tap("Lower");
    const watch = setInterval(() => {
      const now = performance.now();
      // The tap and its painting are timed apart.
      if (last - start > 45) longest = Math.max(longest, now - last);
      last = now;
      if (!document.querySelector(".forecast .stale")) first ||= now - start;
      if (document.querySelector(".forecast[aria-busy]")) return;
      clearInterval(watch);
      done({ took: now - start, longest, first });
    }, 4);
  });
}

/** The party is the four stand-ins, who are the same every time. */
async function forecasts(page, runs) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    results.push(await page.evaluate(timeForecast));
    await page.getByText("10,000 fights.").waitFor();
  }
  return results;
}

await withSite(async ({ browser, site }) => {
  const page = await phone(browser, site);
  await page.goto("./#/monsters/encounters");
  await button(page, "New encounter").click();
  await button(page, "Add monsters").click();
  for (const [monster, count] of [
    ["Goblin", 3],
    ["Orc", 1],
    ["Spider of Concern", 1],
  ])
    await add(page, monster, count);
  await button(page, "Done").click();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await cpu();
  const times = (await forecasts(page, RUNS)).map(({ took }) => took);
  report("10,000 fights of four against five, from the tap", percentile(times, 50), "ms", 500);
  report("The same in CPU time, which other programs barely affect", (((await cpu()) - before) * 1000) / RUNS, "ms");

  await button(page, "Add a map").click();
  const mapped = await forecasts(page, RUNS);
  const usual = (figure) =>
    percentile(
      mapped.map((run) => run[figure]),
      50,
    );
  report("The same on a map", usual("took"), "ms", 1000);
  report("Its first estimate", usual("first"), "ms", 100);
  report("Its longest task", usual("longest"), "ms", 50);
  await page.getByRole("button", { name: /^Remove the map/ }).click();

  await slowCpu(page);
  const [slow] = await forecasts(page, 1);
  report("The same, CPU slowed 4×", slow.took, "ms");
  report("Its longest task", slow.longest, "ms", 50);
  const step = (n) => button(page, `${n % 2 ? "Lower" : "Raise"} Number of Goblin`).click();
  await reportTaps(page, "Change a count while it runs", step, { times: 20, between: () => page.waitForTimeout(150) });

  const backToEncounter = () => button(page, "Done").click();
  await reportTaps(page, "Open the monster picker", () => button(page, "Add monsters").click(), {
    times: 20,
    between: backToEncounter,
  });

  await page.goto("./#/monsters");
  const search = page.getByRole("searchbox", { name: "Search monsters" });
  await reportTaps(page, "Search the bestiary", (n) => search.press(n % 8 < 4 ? "flie"[n % 4] : "Backspace"), {
    times: 24,
  });

  await button(page, "Dragon").click();
  await button(page, "Copy and tweak").click();
  await field(page, "Description").focus();
  await reportTaps(page, "Keystroke in the monster editor", () => page.keyboard.press("o"));
});
