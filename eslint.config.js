import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run in Node.js, and send functions to the page.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
