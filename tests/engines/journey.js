// The main journey in the engines that Playwright's tests do not cover. scripts/test-engines runs it.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { serve } from "../browser/support/server.js";
import { ENTER, SELECT_ALL, eventually, launch } from "./webdriver.js";

const NAME = "Wren Tallow";
const LIST = "ol, ul, [role=list]";

const acting = (browser) => browser.read(":is(ol, ul, [role=list]):not(nav *) > [aria-current]");
const fightState = async (browser) => [await browser.read(LIST, "Turn order"), await acting(browser)];

async function play(browser, url) {
  await browser.goto(url);
  await browser.press("Roll a character");
  await browser.type("Name", SELECT_ALL);
  await browser.type("Name", NAME);

  await browser.goto(`${url}#/dice`);
  await browser.type("Dice expression", `3d1+40${ENTER}`);
  await eventually(async () => expect(await browser.read("output, [role=status]", "Result")).toContain("43"));

  await browser.goto(`${url}#/fight`);
  await browser.press("Sample fight");
  const first = await acting(browser);
  await browser.press("Next turn");
  await eventually(async () => expect(await acting(browser)).not.toBe(first));
  return fightState(browser);
}

async function expectGame(browser, url, fight) {
  await browser.goto(`${url}#/fight`);
  await eventually(async () => expect(await fightState(browser)).toEqual(fight));
  await browser.goto(`${url}#/characters`);
  expect(await browser.read(LIST, "Characters")).toContain(NAME);
}

/** Takes the file as the app hands it to the browser, since WebKit's driver cannot answer a save dialog. */
async function exportBackup(browser, url) {
  await browser.goto(`${url}#/settings`);
  await browser.run(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (file) => create((window.exported = file));
  });
  await browser.press("Export backup");
  return eventually(() => browser.run(() => window.exported.text()));
}

for (const engine of process.env.D4_ENGINES.split(" ")) {
  test(`${engine}: roll, fight, reload offline, export, and import into a clean profile`, async (t) => {
    const folder = resolve("test-results", engine);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const site = await serve();
    t.after(() => site.stop());
    const inCleanProfile = async (name, steps) => {
      const browser = await launch(engine, folder);
      try {
        t.diagnostic(`${name}: ${browser.version}`);
        return await steps(browser);
      } finally {
        await browser
          .screenshot()
          .then((png) => writeFileSync(join(folder, `${name}.png`), png))
          .finally(browser.quit);
      }
    };
    const backup = join(folder, "backup.json");

    const fight = await inCleanProfile("played", async (browser) => {
      const fight = await play(browser, site.url);
      await eventually(async () => expect(await browser.read("body")).toContain("Ready offline"));
      await site.stop();
      await browser.reload();
      await expectGame(browser, site.url, fight);
      writeFileSync(backup, await exportBackup(browser, site.url));
      return fight;
    });

    await site.restart();
    await inCleanProfile("imported", async (browser) => {
      await browser.goto(`${site.url}#/settings`);
      await browser.type("Import a file", backup);
      await browser.press("Import");
      await expectGame(browser, site.url, fight);
    });
  });
}
