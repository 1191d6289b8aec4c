import { LAPTOP, PHONE, TABLET, expect, expectUsable, goOffline, open, started, test } from "./support/index.js";

const rollButton = (page) => page.getByRole("button", { name: "Roll a character" });

test("the frame shows before the wasm arrives, in the chosen theme and with no dead button", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("d4-table:theme", "dark"));
  const held = new Promise((hold) => page.route("**/app-*.wasm", hold));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("d4 Table").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expectUsable(page);
  await (await held).continue();
  await expect(rollButton(page)).toBeVisible();
});

for (const size of [PHONE, TABLET, LAPTOP]) {
  test(`the welcome is there before the wasm, and stays put when it comes, at ${size.width} px`, async ({ page }) => {
    await page.setViewportSize(size);
    const held = new Promise((hold) => page.route("**/app-*.wasm", hold));
    await page.goto("./", { waitUntil: "domcontentloaded" });
    const parts = [page.locator(".mascot"), page.getByText("Roll low."), page.getByText("a very silly RPG")];
    const places = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await places();
    await (await held).continue();
    await expect(rollButton(page)).toBeVisible();
    expect(await places()).toEqual(before);
  });
}

test("after one visit the app opens with the server gone", async ({ page, site }) => {
  await open(page);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await goOffline(page, site);
  await page.reload();
  await started(page);
  await expect(rollButton(page)).toBeVisible();
});

test("the offline copy is saved again after another app empties every cache", async ({ page, site }) => {
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await goOffline(page, site);
  await page.goto("./index.html?from=a-poster");
  await expect(rollButton(page)).toBeVisible();
});

test("a damaged download gets a plain message", async ({ page }) => {
  await page.route("**/app-*.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "Log in to Wi-Fi" }),
  );
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The download is damaged");
});

test("a failed download gets a plain message and a way to try again", async ({ page, problems }) => {
  problems.allow(/Failed to load resource/);
  await page.route("**/app-*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The download did not finish");
  await expectUsable(page);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(rollButton(page)).toBeVisible();
});

test("a browser without WebAssembly is told what it lacks", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a browser that is too old is told the oldest that work", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = (test) => !test.includes(":has")));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs Safari 16.4, Chrome 108 or Firefox 121");
  await expect(page.getByRole("button", { name: "Download saved data" })).toBeVisible();
});

test("a browser without JavaScript is told what it lacks", async ({ newDevice }) => {
  const page = await newDevice({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.locator("noscript p")).toBeVisible();
});
