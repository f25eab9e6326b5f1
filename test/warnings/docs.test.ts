import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { getWarnings, parse, warningCodes } from "../../src/index.js";

const page = readFileSync("docs/warnings.md", "utf8");

/** The page cannot show 500 KiB, so it says how often a line repeats. */
const expanded = (example) =>
  example.replace(/(.*\n)# \.\.\. and (\d+) more such lines\n/, (_, line, count) =>
    line.repeat(Number(count) + 1),
  );

test.each(Object.entries(warningCodes))("%s has a bad and a good example", (code, { severity }) => {
  const [above, below = ""] = page.split(`\n### ${code}\n`);
  expect(
    above
      .match(/^## .*/gm)
      .at(-1)
      .toLowerCase(),
  ).toBe(`## ${severity}s`);

  const examples = below.split("\n### ")[0].matchAll(/^(?:Bad|Good):\n\n```txt\n(.*?)^```/gms);
  const [bad, good] = Array.from(examples, ([, text]) =>
    getWarnings(parse(expanded(text)), { hints: severity === "hint" }).map((warning) => warning.code),
  );
  expect(bad).toContain(code);
  expect(good).toEqual([]);
});
