import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["ports/web/page/*.js", "tests/targets/{browser*,pages}.js"],
    languageOptions: { globals: globals.browser },
  },
];
