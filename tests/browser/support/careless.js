// Using the app as people do when they are not paying attention.

/** Two taps on one spot, so far `across` the control, 150 ms apart by the page's own clock however busy this machine is. */
export async function doubleTap(control, across = 0.5) {
  const page = control.page();
  // An earlier tap's timer runs on the real clock, and could lift the shield between these two.
  await page.locator(".tap-shield").first().waitFor({ state: "hidden" });
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.mouse.click(x + width * across, y + height / 2);
  await page.clock.install();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await tap();
  await page.clock.runFor(150);
  await tap();
  await page.clock.resume();
}

/** A key that stays down long enough to repeat. */
export async function hold(page, key) {
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** Types over a field's contents, a key at a time, without leaving it. */
export async function retype(field, text) {
  await field.selectText();
  await field.press("Backspace");
  await field.pressSequentially(text);
}
