// Runs first in the page: asks for the wasm, sets the theme before anything is painted, then starts the app.
(() => {
  const download = fetch(d4Build.app);
  // A failure is reported by `start`, once there is a page to report it in.
  download.catch(() => {});

  const root = document.documentElement;
  root.dataset.version = d4Build.version;
  // Links are for other people, who cannot reach a file or a server that only this computer sees.
  const here = location.protocol === "file:" ? null : location.origin + location.pathname.replace(/index\.html$/, "");
  const isPrivate = !here || ["localhost", "localhost.", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = (isPrivate && d4Build.address) || here;
  if (address) root.dataset.address = address;
  try {
    const theme = localStorage.getItem("d4-table:theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked. The app says so, and the theme follows the system.
  }

  /** @param {string} cause */
  const cannotStart = (cause) => {
    // Once the app has replaced the frame, its own crash page speaks.
    const problem = document.getElementById("start-problem");
    const again = document.getElementById("start-again");
    if (!problem || !again) return;
    problem.textContent = `d4 Table cannot start. ${cause} Your saved games are untouched.`;
    // An installed app has no reload button of the browser's.
    again.hidden = false;
    again.onclick = () => location.reload();
  };

  const start = async () => {
    if (root.hasAttribute("data-too-old")) return dispatchEvent(new Event("d4-failed"));
    if (typeof WebAssembly !== "object") {
      return cannotStart("It needs WebAssembly, which this browser lacks or has switched off (as Lockdown Mode does).");
    }
    try {
      /** @type {Promise<WebAssembly.Exports>} */
      const app = d4Glue.app(() => window.d4Loaders(() => app))({ module_or_path: download });
      await app;
    } catch (error) {
      dispatchEvent(new Event("d4-failed"));
      if (error instanceof WebAssembly.RuntimeError)
        return cannotStart("It met a fault of its own. Reload to try again.");
      cannotStart(
        error instanceof WebAssembly.CompileError
          ? "The download is damaged. Reload to try again."
          : "The download did not finish. Check your connection and reload.",
      );
    }
  };
  addEventListener("DOMContentLoaded", start);

  window.d4Scan = async (picture) => {
    const found = await detect(picture).catch(() => []);
    if (found.length) return found;
    scanner ??= loadScanner();
    try {
      return (await scanner).decode(picture.width, picture.height, picture.data);
    } catch (error) {
      // The next picture gets a new download and a fresh decoder.
      scanner = undefined;
      // A picture that the decoder panics on is only one that it cannot read.
      if (error instanceof WebAssembly.RuntimeError) return [];
      throw error;
    }
  };

  /** The system's own reader, which only some browsers offer.
   * @param {ImageData} picture */
  const detect = async (picture) => {
    const codes =
      window.BarcodeDetector && (await new window.BarcodeDetector({ formats: ["qr_code"] }).detect(picture));
    return codes?.map((code) => code.rawValue) ?? [];
  };

  /** @type {Promise<Scanner> | undefined} */
  let scanner;
  const loadScanner = async () => {
    const loader = d4Glue.scanner();
    await loader({ module_or_path: fetch(d4Build.scanner) });
    return loader;
  };
})();
