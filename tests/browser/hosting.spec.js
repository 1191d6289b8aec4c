import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LAN_HOST } from "./support/chromium.js";
import { expect, goOffline, open, started, test } from "./support/index.js";
import { restamp } from "./support/release.js";
import { DIST } from "./support/server.js";

async function rollAndKeep(page) {
  await page.getByRole("button", { name: "Roll a character" }).click();
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  await name.fill("Wren Tallow");
  await name.blur();
  await page.reload();
  await expect(name).toHaveValue("Wren Tallow");
}

async function sharedLink(page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await expect(page.getByRole("button", { name: link.startsWith("http") ? "Copy link" : "Copy code" })).toBeVisible();
  return link;
}

/** Opens the single file from a folder with nothing else in it. */
async function openFromStick(page, address) {
  const file = test.info().outputPath("my d4 table.html");
  copyFileSync(join(DIST, "d4-table.html"), file);
  restamp(file, { address });
  await page.goto(pathToFileURL(file).href);
  await started(page);
}

test("the single file plays with no server, and shares codes when it has no public address", async ({ page, site }) => {
  await site.stop();
  await openFromStick(page, null);
  await rollAndKeep(page);
  expect(await sharedLink(page)).toMatch(/^[^:]{20,}$/);
  expect(await page.evaluate(() => window.d4Scan(new ImageData(50, 50)))).toEqual([]);

  await page.goto(`${page.url().split("#")[0]}#/fight`);
  await page.reload();
  await page.getByRole("button", { name: "Sample fight" }).click();
  await page.getByRole("button", { name: "Next turn" }).click();
  await expect(page.getByRole("list", { name: "Turn order" }).locator("[aria-current]")).toHaveCount(1);
});

test("a link from the single file opens at the public address", async ({ page, site, newDevice }) => {
  await openFromStick(page, site.url);
  await rollAndKeep(page);
  const link = await sharedLink(page);
  expect(link.split("#")[0]).toBe(site.url);
  const phone = await newDevice();
  await phone.goto(link);
  await phone.getByRole("button", { name: "Add character" }).click();
  await expect(phone.getByRole("textbox", { name: "Name", exact: true })).toHaveValue("Wren Tallow");
});

test.describe("on plain http over a LAN", () => {
  test.use({ host: LAN_HOST });

  test("the app plays, shares, and says that it is not saved for offline use", async ({ page, site }) => {
    await open(page);
    expect(await page.evaluate(() => [navigator.serviceWorker, navigator.clipboard])).toEqual([undefined, undefined]);
    await expect(page.getByText(/not saved for offline/i).first()).toBeVisible();
    await expect(page.getByText("Ready offline")).toHaveCount(0);
    await rollAndKeep(page);
    expect((await sharedLink(page)).split("#")[0]).toBe(site.url);
  });
});

test("the browser can read the manifest, and every icon is there offline at its stated size", async ({
  page,
  site,
}) => {
  await open(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");

  await goOffline(page, site);
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons.filter(({ type }) => type === "image/png"), apple]) {
    const measure = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
});

test("the page's policy keeps out other origins and markup that is not the app's own", async ({
  page,
  site,
  problems,
}) => {
  // The same server under its other name is another origin.
  const elsewhere = `${site.url.replace("127.0.0.1", LAN_HOST)}icon.svg`;
  problems.allow(/Content Security Policy|another origin/);
  await open(page);
  await page.evaluate((elsewhere) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    fetch(elsewhere).catch(() => {});
    const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
    add("img", { src: elsewhere });
    add("iframe", { src: elsewhere });
    add("script", { textContent: "document.title = 'changed'" });
    add("style", { textContent: "body { display: none }" });
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.refused)].sort()))
    .toEqual(["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"]);
});
