// Reads everything that a phone has received, with its own key and by docs/live-protocol.md alone.
import { hkdfSync } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";

/** Runs in the page. */
function listen() {
  const add = EventTarget.prototype.addEventListener;
  for (const kind of [WebSocket, RTCDataChannel]) {
    kind.prototype.addEventListener = function (type, ...rest) {
      const overhear = ({ data }) => window.overheard(kind === WebSocket, new Uint8Array(data).toBase64());
      if (type === "message") add.call(this, type, overhear);
      add.call(this, type, ...rest);
    };
  }
}

/** The payload of each PUBLISH in what a broker sent. */
function* published(stream) {
  for (let at = 0; at < stream.length;) {
    const kind = stream[at++] >> 4;
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = stream[at] > 127;
      length += (stream[at++] & 127) << shift;
    }
    if (kind === 3) yield stream.subarray(at + 2 + stream.readUInt16BE(at), at + length);
    at += length;
  }
}

export async function wiretap(page) {
  const [fromBroker, fromPeer] = [[], []];
  await page.exposeFunction("overheard", (isBroker, bytes) => {
    (isBroker ? fromBroker : fromPeer).push(Buffer.from(bytes, "base64"));
  });
  await page.addInitScript(listen);
  const sealed = () => [...published(Buffer.concat(fromBroker)), ...fromPeer];
  return {
    sealed,
    /** Every message, unsealed and unpacked. */
    async read() {
      const { key, invitation } = JSON.parse(await page.evaluate(() => localStorage["d4-table:seat"]));
      const [own, host, secret] = [key, invitation.host, invitation.secret].map((bytes) => Uint8Array.from(bytes));
      const purpose = Buffer.concat([Buffer.from("d4 down"), x25519.getPublicKey(own)]);
      const seal = new Uint8Array(hkdfSync("sha256", x25519.getSharedSecret(own, host), secret, purpose, 32));
      const views = new Map();
      return sealed()
        .map((mail) => {
          const plain = Buffer.from(xchacha20poly1305(seal, mail.subarray(0, 24)).decrypt(mail.subarray(24)));
          const end = plain.indexOf("\n", plain.indexOf("\n") + 1);
          const head = plain.toString("utf8", plain.indexOf("\n") + 1, end);
          const { stamp, gist } = JSON.parse(head);
          // What builds on a view that never came is no more readable to the phone.
          if (!("after" in gist) || (gist.after && !views.has(`${gist.after}`))) return head;
          views.set(`${stamp}`, inflateRawSync(plain.subarray(end + 1), { dictionary: views.get(`${gist.after}`) }));
          return head + views.get(`${stamp}`);
        })
        .join("\n");
    },
  };
}
