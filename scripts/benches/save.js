// Saving on each keystroke, opening, export and import, at a usual size and larger; and memory over a long evening.
import { backup, button, nameField, offer, rollNamed, visit } from "../../tests/browser/support/saves.js";
import { phone, report, reportTaps, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

const ACTIONS = 5_000;

async function opened(browser, site) {
  const page = await phone(browser, site);
  await page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const load = WebAssembly[name];
      WebAssembly[name] = async (...given) => {
        const loaded = await load(...given);
        window.wasmMemory ??= loaded.instance.exports.memory;
        return loaded;
      };
    }
  });
  await page.goto("./#/characters");
  await button(page, "Roll a character").waitFor();
  return page;
}

/** Moves the turn on, again and again, with a frame only now and then. */
const act = (page, times) =>
  button(page, "Next turn").evaluate(
    async (control, count) => {
      for (let n = 1; n <= count; n++) {
        control.click();
        if (n % 10 === 0) await new Promise(requestAnimationFrame);
      }
    },
    times,
    { timeout: 0 },
  );

/** A backup with a fight and a full log, and what memory did on the way there. */
async function longEvening(browser, site) {
  const page = await opened(browser, site);
  await rollNamed(page, "Odo");
  await visit(page, "#/fight");
  await button(page, "Sample fight").click();
  const devtools = await page.context().newCDPSession(page);
  const megabytes = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    return (wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize) / 1e6;
  };
  await act(page, 1_000);
  const early = await megabytes();
  report("Memory after 1,000 actions", early, "MB");
  await act(page, ACTIONS - 1_000);
  // Toasts hold on to a little until they fade.
  await page.waitForTimeout(4_500);
  const late = await megabytes();
  report("Memory after 5,000 actions", late, "MB", Math.ceil(early * 1.5));
  const file = JSON.parse(await backup(page));
  await page.context().close();
  return file;
}

async function timed(name, job) {
  const start = performance.now();
  await job();
  report(name, performance.now() - start, "ms");
}

await withSite(async ({ browser, site }) => {
  const seed = await longEvening(browser, site);
  const [odo, ...fighters] = seed.games[0].creatures;
  for (const [size, target] of [
    [20, 50],
    [200, 100],
  ]) {
    const creatures = Array.from({ length: size }, (_, n) => ({ ...odo, id: (n + 1).toString(16).padStart(16, "0") }));
    const file = JSON.stringify({ ...seed, games: [{ ...seed.games[0], creatures: [...creatures, ...fighters] }] });
    const scene = `${size} characters, ${Math.round(file.length / 1000)} kB`;
    const page = await opened(browser, site);
    await visit(page, "#/settings");
    await button(page, "Export backup").waitFor();
    await slowCpu(page);

    await timed(`Preview an import, ${scene}`, () => offer(page, file).then(() => button(page, "Import").waitFor()));
    report(`Import, ${scene}`, await tapToPaint(page, () => button(page, "Import").click()), "ms");
    report(`Export, ${scene}`, await tapToPaint(page, () => button(page, "Export backup").click()), "ms");
    await visit(page, `#/characters/${creatures[0].id}`);
    await timed(`Reopen at a sheet, ${scene}`, () => page.reload().then(() => nameField(page).waitFor()));
    await nameField(page).focus();
    await reportTaps(page, `Keystroke, ${scene}`, () => page.keyboard.press("o"), { target });
    await page.context().close();
  }
});
