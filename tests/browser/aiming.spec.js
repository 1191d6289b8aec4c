// Ranges and areas, as the target buttons and the casting dialog show them.
import { button, expect, expectUsable, fromPaper, lastAction, open } from "./support/index.js";
import { lineUpWithLongbow, rollReal, tapSquare, test, token, useRealDice } from "./support/index.js";

const HALL = ["................", "................", "......######....", "................", "................"];
const SQUARES = { Robin: "A1", Pat: "E1", "Dummy 1": "K1", "Dummy 2": "J4" };

const target = (page, name) => page.getByRole("button", { name: new RegExp(`^Attack ${name}`) });

/** Robin, with a Longbow and a Fireball, acts first, and then Pat. Every roll is asked for. */
async function inTheHall(page) {
  await open(page);
  await fromPaper(page, "Pat", { Vitality: 8, Stamina: 2 });
  await fromPaper(page, "Robin", { Vitality: 9, Stamina: 1, Gold: 20 }, ["Magic Casting", "Fireball"]);
  await lineUpWithLongbow(page);
  await button(page, "Add a map").click();
  await button(page, "Start the fight").click();
  await page.evaluate(
    ([rows, squares]) => {
      const key = "d4-table:game:first";
      const saved = JSON.parse(localStorage[key]);
      const [{ game, creatures }] = saved.games;
      game.fight.board = { map: rows.join("\n") };
      for (const seat of game.fight.order) seat.square = squares[creatures.find(({ id }) => id === seat.id).name];
      localStorage[key] = JSON.stringify(saved);
    },
    [HALL, SQUARES],
  );
  await useRealDice(page);
}

test("a bow, a wall and a Fireball, on a phone, through an undo and a reload", async ({ page }) => {
  test.slow();
  await inTheHall(page);
  await expect(target(page, "Dummy 1")).toContainText(/%\s+50 ft/);
  await expect(target(page, "Dummy 2")).toContainText("no line of sight");
  await target(page, "Dummy 1").click();
  await rollReal(page, 2);
  await expect(lastAction(page)).toContainText("Robin hits Dummy 1 for 3 damage");
  await button(page, "Undo").click();

  await button(page, "Cast").click();
  const [aim, caught] = [page.getByRole("region", { name: "Aim" }), page.getByRole("list", { name: "Caught" })];
  await tapSquare(aim, "I1");
  await expect(caught.getByRole("listitem")).toHaveText(["Pat (friend)", "Dummy 1"]);
  await expectUsable(page);
  await tapSquare(aim, "L1");
  await expect(page.getByText("That is out of reach: 10 ft too far.")).toBeVisible();
  await tapSquare(aim, "J1");
  await expect(page.getByText("Moves 5 ft first. Catches 1 foe and 1 friend.")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Cast", exact: true }).click();
  await rollReal(page, 2, 9);
  await button(page, "Done").click();

  await page.reload();
  await expect(token(page, "Robin")).toHaveAccessibleName(/^Robin, B1/);
  await expect(target(page, "Dummy 1")).toContainText(/20 HP.*15 ft too far/);
  await expect(target(page, "Dummy 2")).toContainText("30 HP");
  await target(page, "Dummy 1").click();
  await button(page, "Attack anyway").click();
  await rollReal(page, 2);
  await expect(lastAction(page)).toContainText("Pat hits Dummy 1");
  await expect(token(page, "Pat")).toHaveAccessibleName(/^Pat, E1/);
  // In mid-fight, the forecast waits until it is in sight.
  const forecast = page.getByRole("region", { name: "Forecast" });
  await expect(forecast).toHaveAttribute("aria-busy", "true");
  await forecast.scrollIntoViewIfNeeded();
  await expect(forecast).toContainText(/Roughly \d+ minutes at the table/);
});
