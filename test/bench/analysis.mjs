/* Warnings, diff and the other public functions. */
import { kit, peer } from "./adapters.mjs";
import { fastest, figure, median, printTable, times } from "./harness.mjs";
import { onHost, pathsFor, realisticFile, seeded } from "./inputs.mjs";

export async function lint(sites) {
  const job = (hints) => () => sites.map(({ text }) => kit.getWarnings(kit.parse(text), { hints }).length);
  const [parsing, plain, withHints] = await fastest(
    [() => sites.forEach(peer.open), job(false), job(true)],
    40,
  );
  const rows = [
    ["robots-parser, parse only", parsing],
    ["Parse + warnings", plain],
    ["Parse + warnings + hints", withHints],
  ];
  printTable(
    "Warnings on all files",
    ["Job", "ms", "Against that parse"],
    rows.map((row) => [...row, times(row[1] / parsing)]),
  );
}

/** The text with one rule removed, and one added in its place. */
function edited(text, seed) {
  const { pick } = seeded(seed);
  const added = pick(["Disallow: /new-section/", "Allow: /*/public/", "Disallow: /*?ref=", "Allow: /*.css$"]);
  const rule = pick([...text.matchAll(/^(?:dis)?allow[^\r\n]*/gim)]);
  return rule
    ? text.slice(0, rule.index) + added + text.slice(rule.index + rule[0].length)
    : `${text}\nUser-agent: *\n${added}`;
}

/** There are thousands of pairs, so each is timed only a few times. */
function bestOfThree(job) {
  return Math.min(
    ...[1, 2, 3].map(() => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
}

export function diff(sites) {
  const pairs = sites.map(({ text }, index) => {
    const texts = [text, edited(text, index)];
    const files = texts.map((one) => kit.parse(one));
    const ms = bestOfThree(() => kit.diff(...files));
    return {
      ms,
      ratio: ms / bestOfThree(() => texts.map((one) => kit.parse(one))),
      complete: kit.diff(...files).complete,
    };
  });
  printTable(
    "diff, with one rule removed and one added",
    ["Measure", "Value"],
    [
      ["Complete", `${pairs.filter(({ complete }) => complete).length} of ${pairs.length}`],
      ["Median pair, against parsing it", times(median(pairs.map(({ ratio }) => ratio)))],
      ["Largest file", `${figure(pairs.at(-1).ms)} ms`],
      ["Slowest pair", `${figure(Math.max(...pairs.map(({ ms }) => ms)))} ms`],
    ],
  );
}

function callsAt(size) {
  const text = realisticFile(7, size);
  const robots = kit.parse(text);
  const urls = onHost(pathsFor(text, 7, size));
  const report = kit.checkUrls(robots, ["Googlebot"], urls);
  const flawed = text.replaceAll("Disallow", "Disalow");
  const warnings = kit.getWarnings(kit.parse(flawed));
  const other = kit.parse(edited(text, 7));
  const signalled = kit.selectGroup(
    kit.parse(`${text}\nUser-agent: *\nContent-Signal: ai-train=no\nContent-Usage: /blog/ train-ai=y`),
    "Bot",
  );
  const entries = urls.map((url) => `<url><loc>${url.replaceAll("&", "&amp;")}</loc></url>`);
  const sitemap = `<urlset>${entries.join("\n")}</urlset>`;
  const [list, table] = [
    urls.join("\n"),
    `Status,Address,Title\n${urls.map((url) => `200,${url},"A page, titled"`).join("\n")}`,
  ];
  // A writer refuses a file past Google's size limit.
  const editable = text.replaceAll(/^(Disallow: \/)\w+\/E(\d+)_01/gm, "$1$2");
  const disallow = urls.map((_, index) => `/p/${index}`);
  return {
    "`parse`": () => kit.parse(text),
    "`getWarnings` with hints": () => kit.getWarnings(robots, { hints: true }),
    "`getWarnings`, a typo on most lines": () => kit.getWarnings(kit.parse(flawed)),
    "`applyFixes`": () => kit.applyFixes(flawed, warnings),
    "`fixAll`, a typo on most lines": () => kit.fixAll(flawed),
    "`edit`": () => kit.edit(editable, { block: ["ai-training"], disallow: ["/new/"] }),
    "`matchingRules` on each URL": () => urls.forEach((url) => kit.matchingRules(signalled, url)),
    "`auditCrawlers`": () => kit.auditCrawlers(robots),
    "`diff`": () => kit.diff(robots, other),
    "`generate`": () => kit.generate({ disallow, block: ["ai-training"] }),
    "`getUsage` on each URL": () => urls.forEach((url) => kit.getUsage(signalled, url)),
    "`findCrawler` on each of as many strings": () =>
      urls.forEach(() =>
        kit.findCrawler("Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)"),
      ),
    "`readUrlList`, plain": () => kit.readUrlList(list),
    "`readUrlList`, sitemap": () => kit.readUrlList(sitemap),
    "`readUrlList`, CSV": () => kit.readUrlList(table),
    "`checkUrls`": () => kit.checkUrls(robots, ["Googlebot"], urls),
    "`toCsv`": () => kit.toCsv(report),
    "`toSvg`": () => kit.toSvg(report),
  };
}

export async function functions() {
  const sizes = [20, 2000, 20_000].map(callsAt);
  const rows = [];
  for (const name of Object.keys(sizes[0]))
    rows.push([
      name,
      ...(await fastest(
        sizes.map((calls) => calls[name]),
        2,
      )),
    ]);
  printTable(
    "Each function in ms, by the number of rules and URLs",
    ["Function", "20", "2,000", "20,000"],
    rows,
  );
}
