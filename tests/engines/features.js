// The sheet, the map, print, sharing and the live table, in the engines that Playwright's tests do not cover.
// Firefox is given real touches. WebKit's driver has only a mouse, and cannot print.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { startBroker } from "../browser/support/broker.js";
import { serve } from "../browser/support/server.js";
import { SELECT_ALL, eventually, launch } from "./webdriver.js";

const SMALLEST_WINDOW = { width: 500, height: 950 };
const TOKEN = "[aria-label=Map] .map-token";

const shows = (browser, text, selector = "body", name = "") =>
  eventually(async () => expect(await browser.read(selector, name)).toMatch(text));
const tokens = (browser) =>
  browser.run(
    (selector) => [...document.querySelectorAll(selector)].map((it) => it.ariaLabel.match(/.*?, [A-Z]\d+/)[0]).sort(),
    TOKEN,
  );

for (const engine of process.env.D4_ENGINES.split(" ")) {
  const folder = resolve("test-results", engine);
  const journey = (name, steps, options = {}) =>
    test(`${engine}: ${name}`, options, async (t) => {
      mkdirSync(folder, { recursive: true });
      const site = await serve();
      t.after(() => site.stop());
      let devices = 0;
      await steps(async (address) => {
        const [browser, picture] = [await launch(engine, folder), `${name.split(" ")[1]}-${++devices}.png`];
        t.after(() =>
          browser
            .screenshot()
            .then((png) => writeFileSync(join(folder, picture), png))
            .finally(browser.quit),
        );
        await browser.resize(SMALLEST_WINDOW);
        const go = (route) => browser.goto(new URL(route, site.url).href);
        await go(address);
        return { ...browser, go };
      });
    });

  journey("a sheet checks and shops, and its link opens on another device", async (newDevice) => {
    const player = await newDevice("#/characters");
    await player.tap("Roll a character");
    await player.type("Name", SELECT_ALL);
    await player.type("Name", "Wren Tallow");
    await player.tap("", ".stat");
    await player.tap("Roll");
    await shows(player, /Passed!|Failed/, ".verdict");
    await player.tap("Close");
    await player.tap("Shop");
    await player.tap("Buy Club…");
    await shows(player, /Wren Tallow buys Club/, ".toast");
    await player.tap("Close");
    await player.tap("Share");
    const friend = await newDevice(await player.value("Link"));
    await friend.tap("Add character");
    expect(await friend.value("Name")).toBe("Wren Tallow");
  });

  journey("the map takes a drag, and a fight an attack", async (newDevice) => {
    const aaid = await newDevice("#/fight");
    await aaid.tap("Sample fight");
    await aaid.tap("Put anyone anywhere");
    const before = await tokens(aaid);
    const square = await aaid.run((selector) => document.querySelector(selector).offsetWidth, TOKEN);
    await aaid.drag(`${before.find((token) => token.endsWith("C9"))}…`, [square, 0]);
    await eventually(async () => expect(await tokens(aaid)).toEqual(before.map((it) => it.replace(/C9$/, "D9"))));
    await aaid.tap("", "[aria-label=Targets] button:not(.far)");
    await shows(aaid, /Hit|Miss|Dodged/, "[aria-label='Last action']");
  });

  journey(
    "the printout of three pregens is three pages",
    async (newDevice) => {
      const aaid = await newDevice("#/print");
      await aaid.type("Number of pregens", SELECT_ALL);
      await aaid.type("Number of pregens", "3");
      await aaid.tap("Roll pregens");
      const pages = async () => execFileSync("pdfinfo", ["-"], { input: await aaid.pdf(), encoding: "utf8" });
      await eventually(async () => expect(await pages()).toMatch(/Pages:\s+3\n/));
    },
    { skip: engine === "webkit" },
  );

  async function playLive(aaid, phone) {
    await phone.tap("Play as…");
    const name = await phone.value("Name");
    await Promise.all([aaid.go("#/fight"), phone.go("#/fight")]);
    while (!(await aaid.read(".fight-actor h2")).includes(name)) await aaid.tap("Next turn");
    await phone.tap("", "[aria-label=Targets] button:not(.far)");
    await shows(aaid, new RegExp(`${name} (hits|misses)|Dodged`), "[aria-label='Last action']");
    await eventually(async () => expect(await tokens(phone)).toEqual(await tokens(aaid)));
  }

  journey("a relay carries a live table, through a reload", async (newDevice) => {
    await using broker = await startBroker();
    const aaid = await newDevice("#/settings");
    await aaid.type("Relay address", broker.address);
    await aaid.go("#/fight");
    await aaid.tap("Sample fight");
    await aaid.go("#/table");
    await aaid.tap("Over the internet");
    const phone = await newDevice(await aaid.value("Link"));
    await playLive(aaid, phone);
    await phone.run(() => setTimeout(() => location.reload()));
    await aaid.tap("Next turn");
    await eventually(async () => expect(await tokens(phone)).toEqual(await tokens(aaid)));
    await shows(phone, /^Connected/, "[role=status]", "Connection");
  });

  // Linux's WebKit is built without WebRTC.
  journey(
    "a room carries a live table",
    async (newDevice) => {
      const aaid = await newDevice("#/fight");
      await aaid.tap("Sample fight");
      await aaid.go("#/table");
      await aaid.tap("In this room");
      const phone = await newDevice(await aaid.value("Link"));
      await aaid.type("Their answer", await phone.value("Answer"));
      await aaid.tap("Connect");
      await playLive(aaid, phone);
    },
    { skip: engine === "webkit" || !process.env.D4_OWN_NETWORK },
  );
}
