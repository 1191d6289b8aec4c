import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "tests/browser/scratch*"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/scripts/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, d4Build: "readonly", d4Glue: "readonly" } },
  },
  {
    files: ["public/worker/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, d4Release: "readonly" } },
  },
  // These run in Node and hand functions to the page.
  { files: ["*.js", "scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
