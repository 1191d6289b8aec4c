// What every journey imports. Each test gets its own server and so its own storage, and fails on a console error,
// an uncaught exception or a request to another origin.
import { test as base, expect } from "@playwright/test";
import { loadDice } from "./dice.js";
import { serve } from "./server.js";

export { expect };
export * from "./careless.js";
export * from "./maps.js";
export * from "./names.js";
export * from "./pdf.js";
export * from "./scenes.js";
export * from "./screens.js";
export * from "./solo.js";

export const test = base.extend({
  host: [undefined, { option: true }],

  site: async ({ host }, use) => {
    const site = await serve(host);
    await use(site);
    await site.stop();
  },

  /** Each page that a test opens gets the next run of numbers from this seed, so the same dice fall every time. */
  seed: [1, { option: true }],

  dice: [
    async ({ context, seed }, use) => {
      let devices = 0;
      const load = (device) => device.addInitScript(loadDice, seed + 7919 * devices++);
      await load(context);
      await use({ load });
    },
    { auto: true },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** `problems.allow(/pattern/)` excuses an error that the test causes on purpose. */
  problems: [
    async ({ context, site }, use) => {
      const seen = [];
      const allowed = [];
      const { port } = new URL(site.url);
      const watch = (watched) => {
        watched.on("console", (message) => message.type() === "error" && seen.push(`console: ${message.text()}`));
        watched.on("weberror", (thrown) => seen.push(`uncaught: ${thrown.error().stack}`));
        watched.on("request", (request) => {
          const url = new URL(request.url());
          const ours = url.port === port && url.hostname === new URL(site.url).hostname;
          if (url.host && !ours) seen.push(`another origin: ${url}`);
        });
      };
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],

  /** `await newDevice()` gives a page in a clean profile, as on somebody else's phone. */
  newDevice: async ({ browser, problems, dice }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      problems.watch(context);
      await dice.load(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens a route such as "#/dice" and waits until the app has replaced the frame. */
export async function open(page, route = "") {
  await page.goto(`./${route}`);
  await started(page);
}

export const started = (page) => expect(page.locator("#splash")).toHaveCount(0, { timeout: 30_000 });

/** Waits until the app is saved for offline use, then takes the server away. */
export async function goOffline(page, site) {
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 30_000 });
  await site.stop();
}
