/* The linter on files that hold many of one thing with many of another. Ten times the lines should cost about ten times. */
import { kit } from "./adapters.mjs";
import { fastest, printTable, times } from "./harness.mjs";

const repeated = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index)).join("\n");
const inGroup = (count, lineOf) => `User-agent: *\n${repeated(count, lineOf)}`;
/** Letters only, since Google cuts a name at its first digit. */
const nameOf = (index) => `bot-${String(index).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;

const warn = (text) => kit.getWarnings(kit.parse(text), { hints: true });
const mend = (text) => kit.fixAll(text);

const CASES = [
  [
    "`getWarnings`, stacked delays",
    warn,
    (count) => repeated(count, (at) => `User-agent: ${nameOf(at)}\nCrawl-delay: 1\n`),
  ],
  [
    "`getWarnings`, blocked sitemaps",
    warn,
    (count) => inGroup(count, (at) => `Disallow: /*${at}x\nSitemap: https://example.com/${at}x.xml`),
  ],
  ["`getWarnings`, patterns with a space", warn, (count) => inGroup(count, (at) => `Disallow: /*a ${at}`)],
  ["`fixAll`, misspelt rules", mend, (count) => inGroup(count, (at) => `Disalow: /${at}`)],
  [
    "`fixAll`, misspelt User-agent lines",
    mend,
    (count) => repeated(count, (at) => `Useragent: ${nameOf(at)}`),
  ],
];

export async function mistakes() {
  const rows = [];
  for (const [title, job, fileOf] of CASES) {
    const [small, large] = await fastest([2000, 20_000].map(fileOf).map((text) => () => job(text)));
    rows.push([title, small, large, times(large / small)]);
  }
  printTable("The linter on repeated mistakes, in ms", ["Job", "2,000", "20,000", "Growth"], rows);
}
