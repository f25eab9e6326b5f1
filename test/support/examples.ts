/* Finds the code examples of the manual, and runs them as a reader would. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./process.js";
import { serve } from "./server.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

export const PAGES = ["README.md", ...filesIn("docs", ".md")];

export function blocksOf(file) {
  const text = readFileSync(file, "utf8");
  const markdown = file.endsWith(".ts") ? text.replace(/^ \* ?/gm, "") : text;
  return Array.from(markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms), ({ 1: language, 2: code, index }) => ({
    name: `${file}:${markdown.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
}

/** Each example with the output that it shows, if it shows any. The test's own install stands for `npm ci`. */
export const examples = [...PAGES, ...filesIn("src", ".ts")].flatMap((file) =>
  blocksOf(file).flatMap(({ name, language, code }, index, blocks) => {
    // The files that a recipe shows have tests of their own.
    if (["text", "txt", "mjs", "yaml"].includes(language)) return [];
    const inline = Array.from(code.matchAll(/ \/\/ => (.*\n)/g), (found) => found[1]).join("");
    const next = blocks[index + 1];
    return {
      name,
      language,
      code: code.replace(/^npm ci && /, ""),
      stdout: inline || (next?.language === "text" ? next.code : undefined),
      exitCode: Number(/# exits with (\d)/.exec(code)?.[1] ?? 0),
    };
  }),
);

const SITE = {
  "/robots.txt": [200, {}, "User-agent: *\nCrawl-delay: 0.01\nDisallow: /cart\n"],
  "/": [200, {}, '<a href="/blog">Blog</a> <a href="/cart">Cart</a> <a href="/buy">Buy</a>'],
  "/blog": [200, {}, '<a href="/">Home</a>'],
  "/buy": [302, { location: "/cart/new" }, ""],
};

/** Runs an example in a new folder of a project that has the package, with a small site on loopback. */
export async function runExample({ language, code }, project, variables = {}) {
  const cwd = mkdtempSync(join(project, "example-"));
  cpSync("examples", join(cwd, "examples"), { recursive: true });
  symlinkSync(join(project, "node_modules/robotstxt-kit/dist"), join(cwd, "dist"));
  const site = await serve(({ url }, response) => {
    const [status, headers, body] = SITE[url] ?? [404, {}, ""];
    response.writeHead(status, headers).end(body);
  });
  const PATH = join(project, "node_modules/.bin") + delimiter + process.env.PATH;
  const [command, ...args] = {
    js: [process.execPath, "--input-type=module", "-e"],
    cjs: [process.execPath, "--input-type=commonjs", "-e"],
    sh: ["sh", "-c"],
  }[language];
  return run(command, [...args, code], { cwd, env: { PATH, SITE: site.origin, ...variables } });
}
