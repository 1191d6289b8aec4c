import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";
import { PHONE } from "./tests/browser/support/screens.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  forbidOnly: Boolean(process.env.CI),

  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: PHONE,
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions,
  },
});
