import js from "@eslint/js";
import globals from "globals";

// Paths are from the root of the workspace, where .ci/run starts ESLint.
export default [
  js.configs.recommended,
  { files: ["grid/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["xtask/judge/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["xtask/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
