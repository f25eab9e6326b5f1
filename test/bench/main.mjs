/* npm run bench -- [--corpus <folder>] [suite...] */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { loadSites } from "./inputs.mjs";

const MODULES = {
  peers: "matching",
  ways: "matching",
  scale: "scale",
  worst: "scale",
  memory: "scale",
  products: "products",
  lint: "analysis",
  mistakes: "mistakes",
  diff: "analysis",
  functions: "analysis",
  command: "command",
  sitemaps: "sitemaps",
  sites: "sites",
  write: "write",
  client: "client",
  cache: "cache",
  coldstart: "coldstart",
  page: "page",
};

const { values, positionals } = parseArgs({
  options: { corpus: { type: "string" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(MODULES, name));
if (unknown) throw new Error(`There is no suite "${unknown}": use ${Object.keys(MODULES).join(", ")}.`);

if (positionals.length === 1) {
  const [name] = positionals;
  await (await import(`./${MODULES[name]}.mjs`))[name](loadSites(values.corpus));
} else {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${values.corpus ?? "seeded files"}`,
  );
  // Each suite gets a process of its own, so that none inherits another's heap or compiled code. The page needs Chromium.
  for (const name of positionals.length > 0
    ? positionals
    : Object.keys(MODULES).filter((suite) => suite !== "page")) {
    execFileSync(
      process.execPath,
      ["--expose-gc", process.argv[1], name, ...(values.corpus ? ["--corpus", values.corpus] : [])],
      { stdio: "inherit" },
    );
  }
}
