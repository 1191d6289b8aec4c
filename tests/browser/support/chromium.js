// Finds a Chromium to drive. Run as a program, it exits with 0 when there is one.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

const executablePath =
  process.env.CHROMIUM ??
  [
    chromium.executablePath(),
    ...["google-chrome", "chromium", "chromium-browser"].flatMap(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find(existsSync);

/** A name for the test server under which the browser trusts it no more than a laptop on the hall's Wi-Fi. */
export const LAN_HOST = "hall.test";

export const launchOptions = {
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};

export const launch = () => chromium.launch(launchOptions);

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.exitCode = executablePath && existsSync(executablePath) ? 0 : 1;
}
