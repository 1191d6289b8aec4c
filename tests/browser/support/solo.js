// Playing alone.
import { expect } from "@playwright/test";

export const choices = (page) => page.getByRole("group", { name: "Choices" }).getByRole("button");
export const ending = (page) => page.getByRole("region", { name: "How it ended" });

/** Takes the first choice until `goal` shows, or the quest ends. Keys are used because a tap is shielded for a moment. */
export async function playOn(page, goal = ending(page)) {
  for (let taps = 0; taps < 300; taps++) {
    await expect(choices(page).first()).toBeVisible();
    if (await goal.or(ending(page)).count()) return;
    await page.keyboard.press("1");
  }
  throw new Error("The quest is endless.");
}
