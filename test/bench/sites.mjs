/* The `crawlers` command on many files, against `lint` on the same. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fastest, printTable, times } from "./harness.mjs";

const FILES = 2000;

/** Takes 2,000 of the files that the other suites use, evenly spread, with repeats if there are fewer. */
export async function sites(inputs, cli = "dist/cli.cjs") {
  const folder = mkdtempSync(join(tmpdir(), "robotstxt-bench-"));
  try {
    const names = Array.from({ length: FILES }, (_, index) => {
      writeFileSync(join(folder, `${index}.txt`), inputs[Math.floor((index * inputs.length) / FILES)].text);
      return `${index}.txt`;
    });
    const run =
      (...args) =>
      () => {
        const output = openSync(join(folder, "output"), "w");
        const { status, stderr } = spawnSync(process.execPath, [resolve(cli), ...args, ...names], {
          cwd: folder,
          stdio: ["ignore", output, "pipe"],
          env: {},
        });
        closeSync(output);
        if (status > 1 || status === null) throw new Error(String(stderr));
      };
    const rows = [];
    for (const options of ["", "--format csv", "--format json", "--format html", "--all"]) {
      const [lint, audit] = await fastest([
        run("lint"),
        run("crawlers", ...options.split(" ").filter(Boolean)),
      ]);
      const megabytes = statSync(join(folder, "output")).size / 1e6;
      rows.push([`\`${`crawlers ${options}`.trim()}\``, audit, lint, times(audit / lint), megabytes]);
    }
    printTable("2,000 local files", ["Command", "ms", "`lint`, ms", "Against `lint`", "Output, MB"], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
