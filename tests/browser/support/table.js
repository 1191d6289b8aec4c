// Opening a live table and sitting down at it, as people would.
import { expect } from "@playwright/test";
import { button, field } from "./names.js";

export const connection = (page) => page.getByRole("status", { name: "Connection" });
export const expectConnected = (page) => expect(connection(page)).toHaveText(/^Connected/);
export const goTo = (page, route) => page.evaluate((route) => (location.hash = route), route);

/** Gives the table's link. */
export async function openOnline(aaid, ...brokers) {
  await goTo(aaid, "#/settings");
  await field(aaid, "Relay address").fill(brokers.map((broker) => broker.address).join(", "));
  await goTo(aaid, "#/table");
  await button(aaid, "Over the internet").click();
  await expectConnected(aaid);
  return field(aaid, "Link").inputValue();
}

/** Both codes go by paste. The AAID's table must be open in this room. */
export async function pair(aaid, phone) {
  await goTo(aaid, "#/table");
  await phone.goto(await field(aaid, "Link").inputValue());
  await field(aaid, "Their answer").fill(await field(phone, "Answer").inputValue());
  await button(aaid, "Connect").click();
  await expectConnected(phone);
}

/** Takes the first free character, and gives their name. */
export async function sitDown(phone) {
  await phone
    .getByRole("button", { name: /^Play as / })
    .first()
    .click();
  return field(phone, "Name").inputValue();
}

/** Stops the page as a locked phone does, and gives the way to wake it. */
export async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  return () => session.detach();
}
