// Fetches the later downloads when the app asks for them, and links them into the first.
(() => {
  /** With no bytes for this long, a download counts as failed, and the app tries again. */
  const STALL_MILLISECONDS = 8000;
  /** These come before the first screen, whose styles are in the page. */
  const ALREADY_STYLED = ["saves", "links"];

  /**
   * Remembers each success, and forgets a failure so that it can be tried again.
   * @template T
   * @param {(key: string) => Promise<T>} make
   * @returns {(key: string) => Promise<T>}
   */
  const once = (make) => {
    /** @type {Map<string, Promise<T>>} */
    const made = new Map();
    return (key) => {
      const making = made.get(key) ?? make(key);
      made.set(key, making);
      making.catch(() => made.delete(key));
      return making;
    };
  };

  /**
   * @template T
   * @param {string} address
   * @param {(response: Response) => Promise<T>} read
   */
  const download = async (address, read) => {
    const stall = new AbortController();
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MILLISECONDS);
    };
    wait();
    try {
      const { ok, headers, body } = await fetch(address, { signal: stall.signal });
      // Some hosts answer for a missing file with their front page.
      if (!ok || headers.get("Content-Type")?.startsWith("text/html")) {
        await noteNewRelease(stall.signal);
        throw new Error(`${address} is not on the server.`);
      }
      const watched = new TransformStream({
        transform(bytes, stream) {
          wait();
          stream.enqueue(bytes);
        },
      });
      // Not every host knows this type, and compiling as the bytes arrive insists on it.
      return await read(new Response(body?.pipeThrough(watched), { headers: { "Content-Type": "application/wasm" } }));
    } finally {
      clearTimeout(timer);
    }
  };

  /**
   * A new release takes this one's files off the server, and then only a reload will help.
   * @param {AbortSignal} signal
   */
  const noteNewRelease = async (signal) => {
    const html = await (await fetch(location.pathname, { cache: "no-store", signal })).text();
    if (html.includes("d4Build") && !html.includes(d4Build.version))
      document.documentElement.dataset.release = "changed";
  };

  const compile = once((part) => download(d4Build.parts[part], (response) => WebAssembly.compileStreaming(response)));
  const addStyles = once(async (address) => {
    const textContent = await download(address, (response) => response.text());
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  });

  /**
   * Trunk's minifier unbinds `Promise.all` if it is written twice.
   * @param {unknown[]} promises
   */
  const all = (promises) => Promise.all(promises);

  /** @param {string} name */
  const fetchAll = (name) => {
    const styles = d4Build.styles && !ALREADY_STYLED.includes(name) && addStyles(d4Build.styles);
    return all([...d4Build.downloads[name].map(compile), styles]);
  };

  window.d4Loaders = (started) => {
    const link = once(async (part) => WebAssembly.instantiate(await compile(part), { __wasm_split: await started() }));
    /** @type {(name: string) => (callback: number, data: number) => Promise<void>} */
    const loader = (name) => async (callback, data) => {
      const linking = fetchAll(name).then(() => all(d4Build.downloads[name].map(link)));
      const arrived = await linking.then(
        () => true,
        () => false,
      );
      /** @type {WebAssembly.Table} */ ((await started()).__table_shared_with_parts).get(callback)(data, arrived);
    };
    return Object.fromEntries(
      Object.keys(d4Build.downloads).map((name) => [`__wasm_split_load_${name}`, loader(name)]),
    );
  };

  /**
   * What the first screen is known to need comes along with the first download. The app reports any failure.
   * @param {string} name
   */
  const bringAlong = (name) => name in d4Build.downloads && fetchAll(name).catch(() => {});
  if (/^#(\/|%2f)s(\/|%2f)/i.test(location.hash)) bringAlong("links");
  if (location.hash.startsWith("#/table/")) bringAlong("live");
  try {
    if (localStorage.getItem("d4-table:open")) bringAlong("saves");
  } catch {
    // Storage is blocked, so nothing is saved.
  }
})();
