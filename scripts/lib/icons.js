// Draws the PNG icons in public/install from icon.svg. Run `npm run icons` after changing that file.
import { readFileSync } from "node:fs";
import { launch } from "../../tests/browser/support/chromium.js";

const FOLDER = "public/install";
// `share` is the die's part of the width. A maskable icon must fit a circle four fifths as wide as the picture.
const ICONS = [
  { name: "icon-192.png", size: 192, share: 0.8, corners: "22%" },
  { name: "icon-512.png", size: 512, share: 0.8, corners: "22%" },
  { name: "icon-maskable.png", size: 512, share: 0.64, corners: "0" },
  { name: "apple-touch-icon.png", size: 180, share: 0.76, corners: "0" },
];

const browser = await launch();
for (const { name, size, share, corners } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A triangle looks centred when it sits a little high.
  await page.setContent(`<body style="margin:0">
    <div style="height:100vh;display:grid;place-items:center;background:#f6efe0;border-radius:${corners}">
      <div style="display:grid;width:${share * 100}%;translate:0 -8%">${readFileSync(`${FOLDER}/icon.svg`, "utf8")}</div>
    </div>`);
  await page.screenshot({ path: `${FOLDER}/${name}`, omitBackground: true });
}
await browser.close();
