import { defineConfig } from "tsup";

export default defineConfig({
  entry: { index: "src/index.ts" },
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  // Without splitting, CJS gets two copies of the core and `instanceof RobotsError` breaks.
  splitting: true,
  // Without tree shaking, CJS turns `?.` and `??` into helper calls that allocate.
  treeshake: true,
  // Inlines the named constants, which users' bundlers would not do.
  minifySyntax: true,
  // Fields that never leave the matcher, shortened for the size budget.
  esbuildOptions(options) {
    options.mangleProps =
      /^(?:folded|cost|bits|lenient|decodes|exempt|lineBytes|fileBytes|agentNames|indexPage|asWritten|indexFor|spareBits|cells)$/;
  },
  removeNodeProtocol: false,
});
