/** Written into the page by scripts/pack: the version, the public address, and where each part is. */
declare const d4Build: {
  version: string;
  address: string | null;
  app: string;
  /** The names of the parts that each later download needs. */
  downloads: Record<string, string[]>;
  parts: Record<string, string>;
      styles: string | null;
  scanner: string;
  worker: string | null;
};

/** wasm-bindgen's JavaScript for each wasm, also written into the page by scripts/pack. */
declare const d4Glue: { app(require: () => object): Loader; scanner(): Loader & Scanner };

type Loader = (source: { module_or_path: Promise<Response> }) => Promise<WebAssembly.Exports>;

interface Scanner {
  decode(width: number, height: number, rgba: Uint8ClampedArray): string[];
}

interface Window {
  /** What Leptos's `wasm_split` imports: for each download, a function that fetches it and then calls back. */
  d4Loaders(started: () => Promise<WebAssembly.Exports>): object;
  /** The text of each QR code in a picture. Rejects when the decoder cannot be loaded. */
  d4Scan(picture: ImageData): Promise<string[]>;
  BarcodeDetector?: new (wanted: { formats: string[] }) => {
    detect(picture: ImageData): Promise<{ rawValue: string }[]>;
  };
}
