// Measures one visit, up to the first working button.
/* global d4Build */

/** Kilobytes that a first visit may transfer before that button works. */
export const BUDGET_KB = 330;
/** The most for the whole app. Our target is 1,300, which is missed: this only keeps the miss from growing. */
export const CEILING_KB = 2100;

/** Runs in the page before its own scripts. The clock stops when the button has been painted. */
function watchForButton(words) {
  window.firstButton = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll("button")].some((button) => button.textContent.includes(words))) return;
      observer.disconnect();
      const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
      requestAnimationFrame(() =>
        scheduler.postTask(() => done({ working: performance.now(), kB: bytes / 1000 }), { priority: "user-blocking" }),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Opens the app in a new `page`. Gives `kB` on the wire, headers included, and `painted` and `working` in ms. */
export async function visit(page, address = "./", button = "Roll a character") {
  await page.addInitScript(watchForButton, button);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async () => {
    const never = new Promise((_, fail) => setTimeout(fail, 120_000, new Error("The app showed no working button.")));
    const working = await Promise.race([window.firstButton, never]);
    const painted = await new Promise((done) =>
      new PerformanceObserver((paints) => {
        const [paint] = paints.getEntriesByName("first-contentful-paint");
        if (paint) done(paint.startTime);
      }).observe({ type: "paint", buffered: true }),
    );
    return { ...working, painted };
  });
}

/** Runs in the page. */
function arrivals() {
  const files = performance.getEntries().filter(({ transferSize }) => transferSize !== undefined);
  const arrival = (name) =>
    Math.max(...files.filter((file) => file.name.includes(name)).map((file) => file.responseEnd));
  return {
    allKB: files.reduce((sum, file) => sum + file.transferSize, 0) / 1000,
    play: Math.max(...d4Build.downloads.play.map((part) => arrival(`${part}-`))),
    all: arrival(""),
  };
}

/** Waits for the later downloads. Gives `allKB` on the wire, and in ms when `play` had come and when `all` had. */
export async function restOfVisit(page) {
  await page.locator("html[data-offline=ready]").waitFor({ timeout: 60_000 });
  return page.evaluate(arrivals);
}
