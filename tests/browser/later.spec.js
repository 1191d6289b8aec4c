// The release comes in two downloads, and the second may be slow or may fail.
import { test, expect, open, button } from "./support/index.js";

test.use({ serviceWorkers: "block" });

const SECOND = "**/rest-*.wasm";

test("the sheet works before the second download, and a tap that needs it waits for it", async ({ page }) => {
  const asked = new Promise((resolve) => page.route(SECOND, resolve));
  await open(page);
  await button(page, "Roll a character").click();
  await page.getByRole("button", { name: /^Strength/ }).click();
  await button(page, "Roll").click();
  await expect(page.getByRole("dialog").getByText(/needed \d+ or less/).first()).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Share").click();
  await expect(page.getByText("One moment")).toBeVisible();
  await (await asked).continue();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
});

test("a failed second download says so and can be tried again", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  await page.route(SECOND, (route) => route.abort(), { times: 1 });
  await open(page, "#/dice");
  await expect(page.getByRole("alert")).toContainText("did not download");
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: "Dice expression" })).toBeVisible();
});
