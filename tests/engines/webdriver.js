// Drives the system's own Firefox or WebKit, which Playwright cannot, through the W3C WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\uE007";
/** Control stays down to the end of what is typed, so type this alone. */
export const SELECT_ALL = "\uE009a";

const ENGINES = {
  firefox: {
    driver: "geckodriver",
    capabilities: (folder) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": folder },
      },
    }),
  },
  webkit: { driver: "WebKitWebDriver", capabilities: () => ({}) },
};

/** Tries `step` until it stops throwing, and gives its result. */
export async function eventually(step) {
  let result;
  await expect(async () => (result = await step())).toPass({ timeout: 30_000, intervals: [200] });
  return result;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. The first element on show that matches `selector` and, if one is given, has this name. */
function findNamed(selector, name) {
  const nameOf = (element) =>
    element.getAttribute("aria-label") ??
    (document.getElementById(element.getAttribute("aria-labelledby")) ?? element.labels?.[0] ?? element).textContent;
  return [...(document.querySelector(":modal") ?? document).querySelectorAll(selector)].find(
    (element) => (element.type === "file" || element.checkVisibility()) && (!name || nameOf(element).trim() === name),
  );
}

/** Starts a browser with a clean profile, which saves downloads in `folder`. */
export async function launch(engine, folder) {
  const { driver, capabilities } = ENGINES[engine];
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
  return {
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
