// The release comes in several downloads, and the later ones may be slow, may fail or may be gone.
import { button, expect, field, open, rollCharacter, started, test } from "./support/index.js";
import { release } from "./support/release.js";

test.use({ serviceWorkers: "block" });

const LATER = /\/(split|chunk)_[^/]*\.wasm$/;
const PLAY = /\/split_(play|desk)-/;

/** Leaves the requests unanswered until what it gives is called. Those made after that go through. */
async function stall(page, files) {
  const held = [];
  await page.route(files, (route) => void held.push(route));
  return async () => {
    await Promise.all(held.map((route) => route.continue().catch(() => {})));
    await page.unroute(files);
  };
}

test("a character is rolled, named and saved with the first download, and a tap that needs more waits", async ({
  page,
}) => {
  const letThrough = await stall(page, LATER);
  await open(page);
  await rollCharacter(page, "Wren");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("Wren");
  await page.getByRole("button", { name: /^Strength/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Unpacking");
  await letThrough();
  await button(page, "Roll").click();
  await expect(page.getByRole("dialog").getByText(/needed \d+ or less/)).toBeVisible();
});

test("a shared character is previewed and accepted with only what the page first asks for", async ({
  page,
  newDevice,
}) => {
  await open(page);
  await rollCharacter(page, "Wren");
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();

  const phone = await newDevice({ serviceWorkers: "block" });
  const app = new Promise((hold) => phone.route("**/app-*.wasm", hold, { times: 1 }));
  await phone.goto(link, { waitUntil: "load" });
  await stall(phone, LATER);
  await (await app).continue();
  await button(phone, "Add character").click();
  await expect(field(phone, "Name")).toHaveValue("Wren");
});

test("a download that stalls says so on a caster's sheet, and tries again by itself", async ({ page, problems }) => {
  problems.allow(/ERR_ABORTED/);
  await page.clock.install();
  await stall(page, PLAY);
  await open(page);
  const asked = page.waitForRequest(PLAY);
  await button(page, "Roll a caster").click();
  await asked;
  await page.clock.fastForward(9000);
  await expect(page.getByRole("alert").first()).toContainText("did not download");
  await page.unroute(PLAY);
  await page.clock.fastForward(9000);
  await expect(page.getByRole("region", { name: "Spells" })).toBeVisible();
});

test("a failed download says so and can be tried again", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  // With the clock stopped, it cannot be the app's own next try that works.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.route(PLAY, (route) => route.abort());
  await open(page, "#/fight");
  await expect(page.getByRole("alert")).toContainText("did not download");

  await page.unroute(PLAY);
  await button(page, "Try again").click();
  await expect(button(page, "Sample fight")).toBeVisible();
});

test("a saved game is left alone until it can be read", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  await open(page);
  await rollCharacter(page, "Wren");
  await page.route(LATER, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert").last()).toContainText("did not download");
  await expect(button(page, "Roll a character")).toHaveCount(0);
  await page.unroute(LATER);
  await expect(field(page, "Name")).toHaveValue("Wren");
});

test("a page whose release has been replaced offers a reload, which keeps the game", async ({
  page,
  site,
  problems,
}) => {
  problems.allow(/404/);
  const held = new Promise((hold) => page.route(PLAY, hold, { times: 1 }));
  await open(page);
  await rollCharacter(page, "Wren");
  site.deploy(release("release-b").folder);
  await page.route(PLAY, (route) => route.fulfill({ status: 404 }));
  await (await held).fulfill({ status: 404 });
  await expect(page.getByRole("alert")).toContainText("has been updated");
  await button(page, "Reload").click();
  await expect(page.locator("html")).toHaveAttribute("data-version", "release-b");
  await started(page);
  await expect(field(page, "Name")).toHaveValue("Wren");
});
