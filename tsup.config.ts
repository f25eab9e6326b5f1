import { defineConfig, type Options } from "tsup";

const shared: Options = {
  target: "es2022",
  // Without tree shaking, CJS turns `?.` and `??` into helper calls that allocate.
  treeshake: true,
  removeNodeProtocol: false,
};

export default defineConfig([
  {
    ...shared,
    entry: { index: "src/index.ts", fetch: "src/fetch/index.ts" },
    format: ["esm", "cjs"],
    // The build below runs at the same time.
    clean: ["!cli.cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    // Without splitting, CJS gets two copies of the core and `instanceof RobotsError` breaks.
    splitting: true,
    // Inlines the named constants of the hot loops.
    minifySyntax: true,
  },
  // One small CommonJS file starts fastest.
  { ...shared, entry: { cli: "src/cli/main.ts" }, format: "cjs", minify: true },
]);
