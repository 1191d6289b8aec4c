// The app takes all its chance from `crypto.getRandomValues`, so replacing that fixes every roll.

/** Runs in the page before its own scripts. Ids come from the dice too, so no two page loads may share a run. */
export function loadDice(seed) {
  let loads = 0;
  try {
    // A cookie is shared by a device's tabs, and is no part of what the app stores.
    loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0);
    document.cookie = `loads=${loads + 1}`;
  } catch {
    // A sandboxed frame has no cookies, and is loaded once.
  }
  // Park and Miller's generator.
  let state = (seed * 1009 + loads * 104729) % 2147483647;
  crypto.getRandomValues = (numbers) => {
    for (let place = 0; place < numbers.length; place++) numbers[place] = (state = (state * 48271) % 2147483647) >> 8;
    return numbers;
  };
}
