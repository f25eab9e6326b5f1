/* The command as a process. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fastest, printTable, times } from "./harness.mjs";
import { onHost, pathsFor, realisticFile } from "./inputs.mjs";

const CLI = "dist/cli.cjs";
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function command(sites) {
  const folder = mkdtempSync(join(tmpdir(), "robotstxt-bench-"));
  const file = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const node =
    (...args) =>
    () => {
      const output = openSync(join(folder, "output"), "w");
      // Settings such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratio.
      const { status, stderr } = spawnSync(process.execPath, args, {
        stdio: ["ignore", output, "pipe"],
        env: {},
      });
      closeSync(output);
      if (status > 1 || status === null) throw new Error(String(stderr));
      return String(stderr);
    };
  try {
    const text = realisticFile(3, 30);
    const [small, other] = [
      file("small.txt", text),
      file("other.txt", `${text}\nUser-agent: *\nDisallow: /new`),
    ];
    const [large, largeOther] = [
      file("large.txt", sites.at(-1).text),
      file("large-other.txt", `${sites.at(-1).text}\nUser-agent: *\nDisallow: /new`),
    ];
    const paths = file("paths.txt", Array.from({ length: 20_000 }, (_, index) => `/p/${index}`).join("\n"));
    const commands = [
      ["--version", [], []],
      ["check", [small, "/a"], [large, "/a"]],
      ["lint", [small], [large]],
      ["diff", [small, other], [large, largeOther]],
      ["crawlers", [small], [large]],
      ["generate", ["--disallow", "/a"], [paths]],
    ];
    const rows = [];
    for (const [name, few, many] of commands) {
      const [bare, quick, slow] = await fastest(
        [node("-e", "0"), node(CLI, name, ...few), node(CLI, name, ...many)],
        30,
      );
      rows.push([`\`${name}\``, quick, times(quick / bare), many.length > 0 ? slow : ""]);
    }
    printTable(
      "Commands",
      ["Command", "Small input, ms", "Against `node -e 0`", "Largest file or 20,000 paths, ms"],
      rows,
    );

    const lists = [];
    for (const count of [100_000, 1_000_000]) {
      const list = file(
        "urls.txt",
        onHost(pathsFor(text, 3, count))
          .map((url, index) => `${url}/${index}`)
          .join("\n"),
      );
      const args = [CLI, "check", small, "--urls", list, "--format", "csv"];
      const [own, script] = await fastest([node(...args), node("test/bench/peer-csv.cjs", small, list)], 10);
      lists.push([
        count,
        own,
        script,
        times(script / own),
        Number(node("--import", REPORT_MEMORY, ...args)()) / 1000,
      ]);
    }
    printTable(
      "URLs to CSV, on a file of 30 rules",
      ["URLs", "ms", "robots-parser script, ms", "Faster", "Peak memory, MB"],
      lists,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
