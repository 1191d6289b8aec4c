// Screen sizes, and the checks that every screen must pass.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const NARROW = { width: 320, height: 640 };
export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 820, height: 1180 };
export const LAPTOP = { width: 1366, height: 800 };

/** Runs in the page. A checkbox counts with its label, and a link within a sentence is exempt, as in WCAG.
 * So is a square of a map, which is as large as it is zoomed. */
function smallTargets() {
  const controls = "a[href], button, input, select, textarea, summary, [role=button], [role=tab]";
  const bigEnough = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) >= 43.5;
  };
  const inSentence = (element) => element.matches("a") && getComputedStyle(element).display === "inline";
  return [...(document.querySelector(":modal") ?? document).querySelectorAll(controls)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !inSentence(element))
    .filter((element) => !element.closest(".map-sheet"))
    .filter((element) => ![element, ...(element.labels ?? [])].some(bigEnough))
    .map((element) => `${element.offsetWidth}×${element.offsetHeight} ${element.outerHTML.slice(0, 120)}`);
}

/** Runs in the page. */
function sidewaysScroll() {
  const boxes = [document.documentElement, ...document.querySelectorAll(":modal")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

/** No axe violation, no sideways scroll and no touch target under 44 px, in what the page shows now. */
export async function expectUsable(page) {
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules }).analyze();
  expect({
    axe: violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    sidewaysScroll: await page.evaluate(sidewaysScroll),
    smallTargets: await page.evaluate(smallTargets),
  }).toEqual({ axe: [], sidewaysScroll: 0, smallTargets: [] });
}

/** Calls `look(name)` at each size and theme worth seeing, then puts the page back as it was. */
export async function inEveryLayout(page, look) {
  const before = page.viewportSize();
  const layouts = [
    ["narrow-light", NARROW, "light"],
    ["phone-dark", PHONE, "dark"],
    ["laptop-light", LAPTOP, "light"],
  ];
  for (const [name, size, colorScheme] of layouts) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await look(name);
  }
  await page.setViewportSize(before);
  await page.emulateMedia({ colorScheme: null });
}

export const expectUsableEverywhere = (page) => inEveryLayout(page, () => expectUsable(page));

/** Saves the whole page in every layout, as test-results/shots/NAME-LAYOUT.png, for a person to look at. */
export const shots = (page, name) =>
  inEveryLayout(page, (layout) =>
    page.screenshot({ path: `test-results/shots/${name}-${layout}.png`, fullPage: true }),
  );
