// For all the JavaScript in the repository.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "web/dist"] },
  js.configs.recommended,
  { files: ["src/**", "tests/**", "web/**"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**", "web/**"], languageOptions: { globals: globals.node } },
  { files: ["web/**"], languageOptions: { globals: { framecade: "readonly" } } },
];
