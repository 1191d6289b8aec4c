import { rmSync, statSync, truncateSync } from "node:fs";
import { acting, button, expect, goOffline, open, order, started, test } from "./support/index.js";
import { edit, release, restamp } from "./support/release.js";

const version = (page) => page.locator("html").getAttribute("data-version");
const fightState = async (page) => [await order(page).innerText(), await acting(page).innerText()];

async function nextTurn(page) {
  const before = await acting(page).innerText();
  await button(page, "Next turn").click();
  await expect(acting(page)).not.toHaveText(before, { useInnerText: true });
}

async function startFight(page) {
  await open(page, "#/fight");
  await button(page, "Sample fight").click();
  await nextTurn(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
}

async function reload(page) {
  await page.reload();
  await started(page);
}

/** Runs in the page. Looks for a release, and gives the state in which its worker ends up. */
async function tryToUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((changed) => installing.addEventListener("statechange", changed));
  return installing.state;
}

test("a new release is offered in the middle of a fight, waits to be asked, and keeps the fight", async ({
  page,
  site,
}) => {
  await startFight(page);
  const first = await version(page);
  await page.evaluate(() => caches.open("another app"));

  site.deploy(release("release-b").folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Update now")).toBeVisible();
  await nextTurn(page);
  await reload(page);
  expect(await version(page)).toBe(first);

  const fight = await fightState(page);
  await button(page, "Update now").click();
  await expect(page.locator("html")).toHaveAttribute("data-version", "release-b");
  await started(page);
  expect(await fightState(page)).toEqual(fight);
  await expect(button(page, "Update now")).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toEqual(["another app", expect.stringContaining("release-b")]);

  await goOffline(page, site);
  await reload(page);
  await nextTurn(page);
  await open(page, "#/settings");
  await expect(page.getByText("release-b")).toBeVisible();
});

const DAMAGE = {
  "half of its wasm": ({ wasm }) => truncateSync(wasm, statSync(wasm).size >> 1),
  "no wasm": ({ wasm }) => rmSync(wasm),
  "half of its page": ({ page }) => edit(page, (html) => html.slice(0, html.length / 2)),
  "another release's page": ({ page }) => restamp(page, { version: "stale" }),
};

test("a release that does not arrive whole leaves the old one playing, until one does", async ({
  page,
  site,
  problems,
}) => {
  problems.allow(/integrity|Failed to (fetch|load)|not the whole page|Request failed/);
  await startFight(page);
  const first = await version(page);

  for (const [index, [what, damage]] of Object.entries(DAMAGE).entries()) {
    const broken = release(`broken-${index}`);
    damage(broken);
    site.deploy(broken.folder);
    expect(await page.evaluate(tryToUpdate), `a release with ${what}`).toBe("redundant");
  }
  await expect(button(page, "Update now")).toBeHidden();

  const fight = await fightState(page);
  await goOffline(page, site);
  await reload(page);
  expect([await version(page), await fightState(page)]).toEqual([first, fight]);
  await nextTurn(page);

  site.deploy(release("mended").folder);
  await site.restart();
  await reload(page);
  await expect(button(page, "Update now")).toBeVisible();
});

test("a release that cannot start gives way to the next by itself, and the fight is still there", async ({
  page,
  site,
}) => {
  await startFight(page);
  const fight = await fightState(page);
  site.deploy(release("faulty", (wasm) => wasm.subarray(0, 1000)).folder);
  await reload(page);
  await button(page, "Update now").click();
  await expect(page.getByRole("alert")).toContainText("Your saved games are untouched");

  site.deploy(release("mended").folder);
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-version", "mended");
  await started(page);
  expect(await fightState(page)).toEqual(fight);
});
