// Typing in an adventure of 50 scenes, and running it.
import { LAPTOP } from "../../tests/browser/support/screens.js";
import { phone, report, reportTaps, slowCpu, tapToPaint, withSite } from "../lib/bench.js";

const scene = (number) => `## Room ${number} (10 minutes)

> The door of room ${number} opens on a smell of wet dog and old soup. Somebody has been here recently, and has left in a hurry, or in a bucket. On the wall, in a careful hand, is the number ${number}.

The goblins here are on their break, and resent being found. They will talk if they are offered anything hot, and know the way to [Room ${(number % 50) + 1}]. Under the bench are [${number} GP] and a [Healing Potion].

[${(number % 4) + 1} Goblins, 1 secret Goose]

\`\`\`map
${"############\n#P...oo...F#\n#P...~~...F#\n#P........F#\n#P...oo...F#\n#####++#####"}
\`\`\`

- **Search the soup** [Spot at 2] Pass: a roll on [Weapons]. Fail: [1d4 damage], and you are [Dazed].
- **Ask nicely** [Int at 3, 2 passes] Pass: they leave. Fail: they call [2 more Goblins].
`;
const text = `# Fifty Rooms\n\n${Array.from({ length: 50 }, (_, n) => scene(n + 1)).join("\n")}`;

await withSite(async ({ browser, site }) => {
  for (const [device, options] of [
    ["phone", {}],
    ["laptop", { viewport: LAPTOP }],
  ]) {
    const page = await phone(browser, site, options);
    const button = (name) => page.getByRole("button", { name });
    const field = page.getByRole("textbox", { name: "Adventure text" });
    const putCursorAfter = (words) =>
      field.evaluate((textarea, words) => {
        const at = textarea.value.indexOf(words) + words.length;
        textarea.setSelectionRange(at, at);
      }, words);
    await page.goto("./#/adventures");
    await button("New adventure").click();
    // One event, as a paste is. `fill` would send one for each line.
    await field.evaluate((textarea, pasted) => {
      textarea.focus();
      textarea.value = pasted;
      textarea.dispatchEvent(new Event("input"));
    }, text);
    await page.locator("[data-scene]").nth(49).waitFor({ state: "attached" });
    await slowCpu(page);
    const type = (letters) => (n) => page.keyboard.press(letters[n % letters.length]);
    await putCursorAfter("is the number 25.");
    await reportTaps(page, `Type in scene 25 of 50, ${device}`, type(" [3 Geese] and so on"));
    await page.locator("[data-scene]", { hasText: "number 25. 3 Geese and so on" }).waitFor({ state: "attached" });
    await putCursorAfter("## Room 30");
    await reportTaps(page, `Type in its title, ${device}`, type(" of soup"), { times: 24 });
    if (device === "phone") {
      report("Open it to run", await tapToPaint(page, () => button(/^Run$/).click()), "ms");
      await reportTaps(page, "Next scene, during the forecast", () => button(/^Next: /).click(), { times: 20 });
    }
    await page.close();
  }
});
