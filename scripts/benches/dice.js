// Rolling and odds as wasm in Chromium, beside rpg-dice-roller (in the same page) and icepool (in Python); then the tray's taps.
// The peers are installed into target/, and nothing else uses them.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { percentile, phone, report, reportTaps, slowCpu, withSite } from "../lib/bench.js";

const WORK = "target/dice-bench";
const ROLLER = "@dice-roller/rpg-dice-roller@5.5.1";
const ICEPOOL = "icepool==2.1.3";
const EXPOSE = "window.d4 = { initSync, parse_and_roll, exact_mean };";
const ROLLS = ["2d4", "1d20+5", "4d6kh3", "3d6!", "100d6"];
const ODDS = {
  "100d6": "100 @ d(6)",
  "20d20kh10": "d(20).pool(20).highest(10).sum()",
  "50d10kh25": "d(10).pool(50).highest(25).sum()",
};

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const median = (values) => percentile(values, 50);

function prepare() {
  run("cargo", "build", "--quiet", "--release", "--package", "d4-dice-timer", "--target", "wasm32-unknown-unknown");
  run("wasm-bindgen", "--target", "web", "--out-dir", WORK, "target/wasm32-unknown-unknown/release/d4_dice_timer.wasm");
  if (!existsSync(`${WORK}/node_modules`)) run("npm", "install", "--silent", "--prefix", WORK, ROLLER);
  if (!existsSync(`${WORK}/python`))
    run("python3", "-m", "pip", "install", "--quiet", "--target", `${WORK}/python`, ICEPOOL);
}

async function pageWithBoth(browser) {
  const page = await browser.newPage();
  const peer = [
    "mathjs/lib/browser/math.js",
    "random-js/dist/random-js.umd.js",
    "@dice-roller/rpg-dice-roller/lib/umd/bundle.min.js",
  ];
  for (const file of peer) await page.addScriptTag({ path: `${WORK}/node_modules/${file}` });
  await page.addScriptTag({ type: "module", content: `${readFileSync(`${WORK}/d4_dice_timer.js`)}; ${EXPOSE}` });
  await page.waitForFunction(() => window.d4);
  const wasm = [...readFileSync(`${WORK}/d4_dice_timer_bg.wasm`)];
  await page.evaluate((bytes) => void window.d4.initSync({ module: new Uint8Array(bytes) }), wasm);
  return page;
}

/** Runs in the page. Seven samples of 100 ms or more, each giving the milliseconds for one go and the mean result. */
function sample([job, text]) {
  const jobs = {
    ours: (times) => window.d4.parse_and_roll(text, times),
    theirs(times) {
      let sum = 0;
      for (let n = 0; n < times; n++) sum += new window.rpgDiceRoller.DiceRoll(text).total;
      return sum / times;
    },
    odds: () => window.d4.exact_mean(text),
  };
  const batch = job === "odds" ? 1 : 1000;
  return Array.from({ length: 7 }, () => {
    let [batches, sum] = [0, 0];
    const start = performance.now();
    for (; performance.now() - start < 100; batches++) sum += jobs[job](batch);
    return { ms: (performance.now() - start) / (batches * batch), mean: sum / batches };
  });
}

/** icepool remembers its results, so each sample is a new process. Its import is not timed. */
function icepool(expression) {
  const script = `import sys, time; sys.path.insert(0, "${WORK}/python"); from icepool import d
start = time.perf_counter(); die = ${expression}; print((time.perf_counter() - start) * 1000, float(die.mean()))`;
  const [ms, mean] = run("python3", "-c", script).split(" ").map(Number);
  return { ms, mean };
}

function compare(name, peer, ours, theirs, { times, tolerance }) {
  if (!(Math.abs(ours[0].mean / theirs[0].mean - 1) < tolerance))
    throw new Error(`${name}: ${peer} gives another mean`);
  const [us, them] = [ours, theirs].map((samples) => median(samples.map(({ ms }) => ms * 1000)));
  report(`${name}, ${peer}`, them, "µs");
  report(`${name}, d4 Table (${(them / us).toFixed(1)}× as fast)`, us, "µs", Number((them / times).toFixed(2)));
}

prepare();
await withSite(async ({ browser, site }) => {
  const both = await pageWithBoth(browser);
  const time = (job, text) => both.evaluate(sample, [job, text]);
  for (const text of ROLLS) {
    const [ours, theirs] = [await time("ours", text), await time("theirs", text)];
    compare(`Parse and roll ${text}`, "rpg-dice-roller", ours, theirs, { times: 5, tolerance: 0.1 });
  }
  for (const [text, expression] of Object.entries(ODDS)) {
    const theirs = Array.from({ length: 5 }, () => icepool(expression));
    compare(`Odds of ${text}`, "icepool", await time("odds", text), theirs, { times: 10, tolerance: 1e-9 });
  }
  report("Odds of 100d100", median((await time("odds", "100d100")).map(({ ms }) => ms)), "ms", 50);

  const page = await phone(browser, site);
  await page.goto("./#/dice");
  const box = page.getByRole("textbox", { name: "Dice expression" });
  await box.waitFor();
  await slowCpu(page);
  await reportTaps(page, "Tap a d4 button", (n) => page.getByRole("button", { name: `Roll ${(n % 5) + 1}d4` }).click());
  // The last keystroke of each is timed: a large chart, the widest die with odds, and a refusal that uses the whole budget.
  for (const text of ["100d100", "1d100000", "200d20kh100"]) {
    const between = () => box.fill(text.slice(0, -1));
    await between();
    await reportTaps(page, `Type ${text}`, () => box.press(text.at(-1)), { target: 250, times: 10, between });
  }
});
