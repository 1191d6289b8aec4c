// What the journeys about saving share.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, field } from "./names.js";

export { button };
export const nameField = (page) => field(page, "Name");
export const roster = (page) => page.getByRole("list", { name: "Characters" }).locator("> *");

/** Moves to a screen without loading the page again. */
export const visit = (page, route) => page.evaluate((hash) => void (location.hash = hash), route);

export async function rollNamed(page, name) {
  await visit(page, "#/characters");
  await button(page, "Roll a character").click();
  await nameField(page).fill(name);
}

export async function expectRoster(page, names) {
  await visit(page, "#/characters");
  await expect(button(page, "Roll a character")).toBeVisible();
  await expect(roster(page)).toHaveCount(names.length);
  await expect(roster(page)).toContainText(names);
}

/** Everything in localStorage, other apps' keys included. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export async function backup(page) {
  await visit(page, "#/settings");
  return (await download(page, "Export backup")).text;
}

export async function offer(page, contents) {
  await visit(page, "#/settings");
  await page
    .getByLabel("Import a file")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(contents) });
}

export async function importFile(page, contents) {
  await offer(page, contents);
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Another app on the same origin takes all of the quota but `room` characters. */
export const fillStorage = (page, room = 0) =>
  page.evaluate((spare) => {
    let ballast = "";
    for (let step = 1 << 23; step > 0; step >>= 1) {
      try {
        localStorage.setItem("other-app", ballast + "x".repeat(step));
        ballast += "x".repeat(step);
      } catch {
        // The next step is smaller.
      }
    }
    localStorage.setItem("other-app", ballast.slice(spare));
  }, room);
