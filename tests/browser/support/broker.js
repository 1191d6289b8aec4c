// A real Mosquitto, on a free loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { freePort } from "./server.js";

export async function startBroker() {
  const folder = mkdtempDisposableSync(join(tmpdir(), "d4-broker-"));
  const [plain, port] = [await freePort(), await freePort()];
  const settings = join(folder.path, "mosquitto.conf");
  writeFileSync(
    settings,
    `user ${userInfo().username}\nallow_anonymous true\nset_tcp_nodelay true\nlistener ${plain} 127.0.0.1\n` +
      `listener ${port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n`,
  );
  let broker;
  const start = () =>
    new Promise((running, failed) => {
      let log = "";
      broker = spawn("mosquitto", ["-c", settings]).on("error", failed);
      broker.on("exit", () => failed(new Error(`Mosquitto stopped: ${log}`)));
      broker.stderr.on("data", (text) => / running/.test((log += text)) && running());
    });
  const stop = async () => broker.kill("SIGKILL") && (await once(broker, "exit"));
  await start();
  return {
    address: `ws://127.0.0.1:${port}/mqtt`,
    start,
    stop,
    async [Symbol.asyncDispose]() {
      await stop();
      folder.remove();
    },
  };
}
