import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each layer may import only from those before it. */
const LAYERS = [
  "syntax",
  "crawlers",
  "select",
  "match",
  "usage",
  "paths",
  "audit",
  "diff",
  "warnings",
  "write",
  "lists",
  "report",
  "fetch",
];

const restrict = (files, ...patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});
const noNode = { group: ["node:*"], message: "Only the command line may use Node's modules." };
const publicOnly = {
  regex: `^(\\.\\./)+((${LAYERS.join("|")})/(?<!fetch/(?=index\\.js$))|(errors|limits)\\.js$)`,
  message: "Use a public entry point.",
};

export default defineConfig(
  globalIgnores(["dist", "site", "reports", ".stryker-tmp"]),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: { ...globals.node, document: "readonly" } } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  LAYERS.map((layer, index) =>
    restrict([`src/${layer}/**`], noNode, {
      regex: `^(\\.\\./)+(index\\.js$|(${[...LAYERS.slice(index + 1), "cli", "web"].join("|")})/)`,
      message: "Imports run one way.",
    }),
  ),
  restrict(["src/cli/**"], publicOnly),
  restrict(["src/web/**"], noNode, publicOnly),
);
