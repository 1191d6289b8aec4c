// Measures one visit, up to the first working button.

/** Kilobytes that a first visit may transfer before that button works. */
export const BUDGET_KB = 330;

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
