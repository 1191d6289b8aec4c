// Looks after the service worker, and tells the app how things stand through attributes of <html> and a `d4-site`
// event: data-offline is "saving", "ready" or "unavailable"; data-update is "waiting" when a new release is ready.
// The app accepts that release by sending a `d4-update` event to the window.
(() => {
  /**
   * @param {"offline" | "update"} fact
   * @param {string} state
   */
  const report = (fact, state) => {
    document.documentElement.dataset[fact] = state;
    dispatchEvent(new Event("d4-site"));
  };

  /** @param {ServiceWorkerRegistration} registration */
  const follow = (registration) => {
    const review = () => {
      const { installing, waiting, active } = registration;
      if (active) active.postMessage("is it saved?");
      else report("offline", installing || waiting ? "saving" : "unavailable");
      if (active && waiting) report("update", "waiting");
      // The registration is brought up to date only after its worker has announced a change.
      for (const worker of [installing, waiting]) if (worker) worker.onstatechange = () => setTimeout(review);
    };
    navigator.serviceWorker.onmessage = ({ data }) => report("offline", data);
    registration.onupdatefound = review;

    addEventListener("d4-update", () => {
      // With nothing waiting, another tab has already let the new release in.
      if (!registration.waiting) return location.reload();
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      registration.waiting.postMessage("take over");
    });
    // An installed app may stay open for weeks. With no network the check simply finds nothing.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    review();
  };

  /** @param {string} worker */
  const register = async (worker) => {
    try {
      follow(await navigator.serviceWorker.register(worker, { updateViaCache: "none" }));
    } catch {
      report("offline", "unavailable");
    }
  };

  const { worker } = d4Build;
  if (location.protocol === "file:") return report("offline", "ready");
  if (!worker || !("serviceWorker" in navigator)) return report("offline", "unavailable");
  report("offline", "saving");
  // Saving waits for the app, so that the two do not share a slow connection.
  addEventListener("d4-started", () => register(worker));
  // A release that cannot start cannot offer its successor either, and has no game to interrupt.
  addEventListener("d4-failed", () => {
    addEventListener("d4-site", () => document.documentElement.dataset.update && dispatchEvent(new Event("d4-update")));
    register(worker);
  });
})();
