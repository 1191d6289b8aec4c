// The crash page. It is a script because a wasm that has trapped cannot be trusted to draw anything.
(() => {
  const PREFIX = "d4-table:";

  /** One file that Settings can import: every stored document as it is, the game last played first, and the drafts. */
  const rescued = () => {
    /** @type {{ format: string, version: number, rescued: unknown[], drafts: string[][], unreadable: unknown[] }} */
    const file = { format: "d4-table", version: 2, rescued: [], drafts: [], unreadable: [] };
    const open = localStorage.getItem(`${PREFIX}open`);
    const keys = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    for (const key of keys.sort((a, b) => Number(b === open) - Number(a === open))) {
      const text = localStorage.getItem(PREFIX + key) ?? "";
      if (key.startsWith("draft:")) file.drafts.push([key.slice("draft:".length), text]);
      if (!key.startsWith("game:") && !key.startsWith("homemade")) continue;
      try {
        file.rescued.push(JSON.parse(text));
      } catch {
        file.unreadable.push({ problem: key, text });
      }
    }
    return JSON.stringify(file);
  };

  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) => HTMLElementTagNameMap[Tag]} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const downloadButton = () => {
    const button = make("button", { className: "button", textContent: "Download saved data" });
    button.onclick = () => {
      try {
        const href = URL.createObjectURL(new Blob([rescued()], { type: "application/json" }));
        make("a", { href, download: "d4-table-rescued.json" }).click();
      } catch {
        button.replaceWith(make("p", { textContent: "This browser has blocked storage, so nothing was saved." }));
      }
    };
    return button;
  };

  /** @param {unknown} error */
  const crash = (error) => {
    const ours =
      error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("wasm-function"));
    if (!ours || document.getElementById("crash")) return;
    const page = make("main", { id: "crash", className: "frame" });
    const title = make("h1", { textContent: "Mishap!", tabIndex: -1 });
    const words = "d4 Table met a fault of its own and has stopped. What was saved is safe. Reload to carry on.";
    const reload = make("button", {
      className: "button primary big",
      textContent: "Reload",
      onclick: () => location.reload(),
    });
    // A game that crashes its own screen would do so after every reload.
    const elsewhere = make("button", { className: "button quiet", textContent: "Open Settings instead" });
    elsewhere.onclick = () => {
      history.replaceState(null, "", "#/settings");
      location.reload();
    };
    page.append(title, make("p", { role: "alert", textContent: words }), reload, downloadButton(), elsewhere);
    document.body.replaceChildren(page);
    title.focus();
  };

  addEventListener("error", (event) => crash(event.error));
  addEventListener("unhandledrejection", (event) => crash(event.reason));
  addEventListener("d4-failed", () => document.getElementById("start-again")?.after(downloadButton()));
})();
