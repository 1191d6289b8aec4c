// A plain static host for the built site: loopback, a free port, a sub-path and gzip.
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import compression from "compression";
import sirv from "sirv";

export const DIST = resolve(process.env.D4_DIST ?? resolve(import.meta.dirname, "../../../dist"));
const BASE = "/games/d4/";
/** Only a debug build has a file this large, and compressing it would take most of a test's time. */
const DEBUG_SIZE = 4e6;

export async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

export async function serve(host = "127.0.0.1") {
  let folder = DIST;
  const gzip = compression({ filter: (_, response) => Number(response.getHeader("Content-Length")) < DEBUG_SIZE });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
    // Offered Brotli, `compression` would choose it, and GitHub Pages has only gzip.
    request.headers["accept-encoding"] &&= "gzip";
    request.url = request.url.slice(BASE.length - 1);
    gzip(request, response, () => sirv(folder, { dev: true, etag: true })(request, response));
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address();
  return {
    url: `http://${host}:${port}${BASE}`,
    /** Serves another build at the same address. */
    deploy(next) {
      folder = next;
    },
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
    restart: () => listen(port),
  };
}
