// Taps in the shop, the tavern and the clock, for one character and for a roster of 200.
import { phone, reportTaps, slowCpu, withSite } from "../lib/bench.js";
import { editSheet, rollParty } from "../../tests/browser/support/scenes.js";

await withSite(async ({ browser, site }) => {
  for (const [size, target] of [
    [1, 50],
    [200, 100],
  ]) {
    const page = await phone(browser, site);
    const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" }).last();
    const time = (name, act, between) =>
      reportTaps(page, `${name}, party of ${size}`, act, { target, times: 20, between });
    const close = () => button("Close").click();

    await page.goto("./#/characters");
    await rollParty(page, size);
    await page.locator(".card-name").first().click();
    await editSheet(page, { Gold: 1000 });
    await page.getByText("Ready offline").waitFor();
    await slowCpu(page);

    await time("Open the shop", () => button("Shop").click(), close);
    await button("Shop").click();
    await time(
      "Buy a Club",
      () => button("Buy Club for 2 GP").click(),
      () => button("Take that back").click(),
    );
    await close();

    await button("Tavern").click();
    await time("Drink an Ale", () => button("Order Ale, 2 GP").click());
    if (size > 1) {
      await page.getByRole("combobox", { name: "Who pays" }).selectOption("The house");
      await page.getByRole("checkbox", { name: "A round for the party" }).check();
      await time("A round of Ale", () => button("Order Ale, Free").click());
    }
    await close();

    await button(/pass time$/).click();
    await page.getByText("Some other stretch").click();
    await page.getByRole("spinbutton", { name: "How many" }).fill("1");
    await page.getByRole("combobox", { name: "Of what" }).selectOption("Years");
    await time("Skip a year", () => button("Let it pass").click());
    await page.context().close();
  }
});
