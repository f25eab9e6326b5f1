/* Builds tester.html: the page, its script, its worker and its style in one file. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

const { values } = parseArgs({
  options: { out: { type: "string", default: "dist" }, where: { type: "boolean" } },
});
const output = `${values.out}/tester.html`;

function bundle(entry, define) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    metafile: true,
    define,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** The bundled editor's licences ask for their notices to travel with it. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const texts = [...folders].map(
    (folder) => `${folder.split("node_modules/").at(-1)}\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
  );
  return [`robotstxt-kit\n${readFileSync("LICENSE", "utf8")}`, ...texts].join("\n");
}

const page = bundle("src/web/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("src/web/worker.ts").text) });
// Inside a script element, "<!--" changes how the HTML parser looks for the end tag.
const script = page.text.replaceAll("<!--", "\\x3c!--");

// Nothing may be loaded from anywhere. The editor sets its styles inline.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  "style-src 'unsafe-inline'",
  "img-src data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  style: `<style>${bundle("src/web/style.css").text}</style>`,
  script: `<script>${script}</script>\n<!--\n${notices(page.inputs)}-->`,
};
mkdirSync(values.out, { recursive: true });
writeFileSync(
  output,
  readFileSync("src/web/index.html", "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
);
if (values.where) console.log(`Open ${pathToFileURL(output)} in a browser.`);
