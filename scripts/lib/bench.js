// What the browser benchmarks share: a slow phone, timing from a tap to its paint, and one way to report.
import { launch } from "../../tests/browser/support/chromium.js";
import { PHONE } from "../../tests/browser/support/screens.js";
import { serve } from "../../tests/browser/support/server.js";

const CPU_SLOWDOWN = 4;

/** Serves dist/ and calls `measure({ browser, site })`. */
export async function withSite(measure) {
  const [site, browser] = await Promise.all([serve(), launch()]);
  try {
    await measure({ browser, site });
  } finally {
    await Promise.all([site.stop(), browser.close()]);
  }
}

/** A page at phone size in a clean profile, where `page.goto("./#/dice")` opens a screen. */
export async function phone(browser, site, options = {}) {
  const context = await browser.newContext({ baseURL: site.url, viewport: PHONE, hasTouch: true, ...options });
  return context.newPage();
}

/** Slows the page's CPU to a mid-range phone's. Call it once the scene is set. Gives the DevTools session. */
export async function slowCpu(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return devtools;
}

/** Milliseconds from the click or key that `act()` causes to the end of the next frame's painting. */
export async function tapToPaint(page, act) {
  await page.evaluate(() => {
    const listening = new AbortController();
    window.painted = new Promise((done) => {
      const time = ({ timeStamp }) => {
        listening.abort();
        // A task queued from a frame's callback runs once that frame is painted.
        requestAnimationFrame(() =>
          scheduler.postTask(() => done(performance.now() - timeStamp), { priority: "user-blocking" }),
        );
      };
      for (const type of ["click", "keydown"])
        addEventListener(type, time, { capture: true, signal: listening.signal });
    });
  });
  await act();
  return page.evaluate(() => window.painted);
}

/** The nearest-rank percentile. */
export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];

/** Prints one figure. One above its `target` fails the benchmark. */
export function report(name, value, unit, target) {
  const missed = target !== undefined && !(value <= target);
  const verdict = target === undefined ? "" : `${missed ? "MISSES" : "within"} ${target} ${unit}`;
  console.log(`${name.padEnd(56)}${value.toFixed(1).padStart(9)} ${unit.padEnd(4)}${verdict}`.trimEnd());
  if (missed) process.exitCode = 1;
}

/** Times `act(n)` again and again, with `between()` untimed after each, and holds the 95th percentile to `target` ms. */
export async function reportTaps(page, name, act, { target = 50, times = 40, between } = {}) {
  const taps = [];
  for (let n = 0; n < times; n++) {
    taps.push(await tapToPaint(page, () => act(n)));
    await between?.();
  }
  report(`${name}, median`, percentile(taps, 50), "ms");
  report(`${name}, 95th percentile`, percentile(taps, 95), "ms", target);
}
