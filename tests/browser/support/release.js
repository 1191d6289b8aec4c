// Makes other releases out of dist/ without compiling anything.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { DIST } from "./server.js";

const integrity = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** Passes a file's text through `change`. */
export const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/** Changes what the build wrote into a page, and the page's policy to match. */
export function restamp(page, changes) {
  edit(page, (html) => {
    const [script, build] = html.match(/const d4Build=(.*?)(?=<\/script>)/);
    const changed = `const d4Build=${JSON.stringify({ ...JSON.parse(build), ...changes })}`;
    return html.replace(script, changed).replace(integrity(script), integrity(changed));
  });
}

/** An empty custom section called "b": other bytes, the same program. */
const recompiled = (wasm) => Buffer.concat([wasm, Buffer.from([0, 2, 1, 98])]);

/** A release with its own version and its own wasm. Gives its folder and the paths of its page and wasm. */
export function release(version, changeWasm = recompiled) {
  const folder = test.info().outputPath(version);
  cpSync(DIST, folder, { recursive: true });
  const [old, app] = [readdirSync(folder).find((name) => name.startsWith("app-")), "app-next.wasm"];
  const [page, wasm] = [join(folder, "index.html"), join(folder, app)];
  writeFileSync(wasm, changeWasm(readFileSync(join(folder, old))));
  rmSync(join(folder, old));
  restamp(page, { version, app });
  edit(join(folder, "sw.js"), (worker) =>
    worker.replace(/(?<=const d4Release=).*(?=;)/, (stamp) => {
      const files = { ...JSON.parse(stamp).files, [old]: undefined, [app]: integrity(readFileSync(wasm)) };
      return JSON.stringify({ version, files });
    }),
  );
  return { folder, page, wasm };
}
