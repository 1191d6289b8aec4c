// Drives the system's own Firefox or WebKit, which Playwright cannot, through the W3C WebDriver protocol.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { freePort } from "../browser/support/server.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\uE007";
/** Control stays down to the end of what is typed, so type this alone. */
export const SELECT_ALL = "\uE009a";

const ENGINES = {
  firefox: {
    driver: "geckodriver",
    pointerType: "touch",
    capabilities: (folder) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": folder },
      },
    }),
  },
  webkit: { driver: "WebKitWebDriver", pointerType: "mouse", capabilities: () => ({}) },
};

/** Tries `step` until it stops throwing, and gives its result. */
export async function eventually(step) {
  let result;
  await expect(async () => (result = await step())).toPass({ timeout: 30_000, intervals: [200] });
  return result;
}

/** Runs in the page. The first element on show that matches `selector` and has this name, or with "…" starts so. */
function findNamed(selector, name) {
  const nameOf = (element) =>
    element.getAttribute("aria-label") ??
    (document.getElementById(element.getAttribute("aria-labelledby")) ?? element.labels?.[0] ?? element).textContent;
  const isIt = (found) => (name.endsWith("…") ? found.startsWith(name.slice(0, -1)) : found === name);
  return [...(document.querySelector(":modal") ?? document).querySelectorAll(selector)].find(
    (element) => (element.type === "file" || element.checkVisibility()) && (!name || isIt(nameOf(element).trim())),
  );
}

/** Starts a browser with a clean profile, which saves downloads in `folder`. */
export async function launch(engine, folder) {
  const { driver, pointerType, capabilities } = ENGINES[engine];
  const port = await freePort();
  const process = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  const request = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await eventually(() => request("GET", "status"));
    session = await request("POST", "session", { capabilities: { alwaysMatch: capabilities(folder) } });
  } catch (error) {
    process.kill();
    throw error;
  }
  const send = (path, body = {}) => request("POST", `session/${session.sessionId}${path}`, body);
  const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const withElement = (selector, name, use) =>
    eventually(async () => {
      const element = await run(findNamed, selector, name);
      if (!element) throw new Error(`The page shows no ${selector} called "${name}".`);
      return use(element, `/element/${element[ELEMENT]}`);
    });
  /** Presses the element's middle, and lets go there or so many pixels away. */
  const touch = async (element, [x, y] = [0, 0]) => {
    const isInTheClear = (found) => {
      found.scrollIntoView({ block: "center", inline: "center" });
      const { left, top, width, height } = found.getBoundingClientRect();
      return found.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    if (!(await run(isInTheClear, element))) throw new Error("Something covers it.");
    const moves = x || y ? [{ type: "pointerMove", origin: "pointer", x, y, duration: 300 }] : [];
    const press = [
      { type: "pointerMove", origin: element, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
    ];
    const actions = [...press, ...moves, { type: "pointerUp", button: 0 }];
    await send("/actions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });
  };
  return {
    tap: (name, selector = "button") => withElement(selector, name, (element) => touch(element)),
    drag: (name, by) => withElement("button", name, (element) => touch(element, by)),
    value: (name) => withElement("input, textarea", name, (element) => run((found) => found.value, element)),
    pdf: async () => Buffer.from(await send("/print"), "base64"),
    resize: (size) => send("/window/rect", size),
    version: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
    run,
    goto: (url) => send("/url", { url }),
    // Firefox's own WebDriver refresh is a hard one, which goes past the service worker.
    async reload() {
      const url = await run(() => location.href);
      await send("/url", { url: "about:blank" });
      await send("/url", { url });
    },
    press: (name) => withElement("button", name, (_, path) => send(`${path}/click`)),
    type: (name, text) => withElement("input, textarea", name, (_, path) => send(`${path}/value`, { text })),
    read: (selector, name = "") => withElement(selector, name, (element) => run((found) => found.innerText, element)),
    screenshot: async () => Buffer.from(await request("GET", `session/${session.sessionId}/screenshot`), "base64"),
    quit: () => request("DELETE", `session/${session.sessionId}`).finally(() => process.kill()),
  };
}
