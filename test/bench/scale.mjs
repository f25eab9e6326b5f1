/* Large files, files built to be slow, and memory. */
import { kit, ours, peer } from "./adapters.mjs";
import { fastest, median, printTable, retainedBy, times } from "./harness.mjs";
import { LONG_PATHS, onHost, pathsFor, realisticFile, tailoredCases, worstCases } from "./inputs.mjs";

const { open, check } = ours(kit);

function warmed(adapter, site) {
  const handle = adapter.open(site);
  for (const url of site.urls) adapter.check(handle, url);
  return handle;
}

/** The matcher holds the last group that it checked. */
const releaseLastGroup = () => check(open({ text: "" }), "/");

/** A group keeps its index once checks come back to it, as they do in a crawler. */
function inUse(adapter, site) {
  const handle = warmed(adapter, site);
  releaseLastGroup();
  for (const url of site.urls) adapter.check(handle, url);
  return handle;
}

export async function scale(sites) {
  const middle = sites.slice((sites.length >> 1) - 5, (sites.length >> 1) + 6);
  const checks = [sites.at(-1), ...middle].map((site) => {
    const group = open({ text: site.text });
    return () => {
      for (let round = 0; round < 10; round++) for (const url of site.urls) check(group, url);
    };
  });
  const [largest, ...usual] = await fastest(checks);
  const rows = [["Warm check in ns: median file, largest file", median(usual) * 1000, largest * 1000]];

  const sized = [2000, 20_000, 200_000].map((count) => {
    const text = realisticFile(1, count);
    return { text, urls: onHost(pathsFor(text, 1, 100)) };
  });
  const jobs = sized.map((site) => () => warmed(ours(kit), site));
  const [small, medium, large] = await fastest(jobs, 10);
  rows.push(["Parse + 100 URLs in ms: 2,000 rules, 20,000", small, medium]);
  rows.push(["Parse + 100 URLs in ms: 20,000 rules, 200,000", medium, large]);
  const kept = [];
  for (const site of sized.slice(1)) {
    releaseLastGroup();
    kept.push(await retainedBy(() => inUse(ours(kit), site)));
  }
  rows.push(["Memory in MB: 20,000 rules, 200,000", ...kept.map(({ heap, buffers }) => heap + buffers)]);
  printTable(
    "Scale",
    ["Measure", "First", "Second", "Ratio"],
    rows.map((row) => [...row, times(row[2] / row[1])]),
  );
}

const decide = (text, paths) => () => {
  const group = kit.selectGroup(kit.parse(text), "Bot");
  for (const path of paths) kit.evaluate(group, path);
};

export async function worst() {
  const large = worstCases(5_120_000);
  const rows = [];
  let plain;
  for (const [name, text] of Object.entries(worstCases(512_000))) {
    const lint = (source) => () => kit.getWarnings(kit.parse(source), { hints: true });
    const [checking, linting, lintingLarge] = await fastest([
      decide(text, LONG_PATHS),
      lint(text),
      lint(large[name]),
    ]);
    rows.push([
      name,
      checking,
      times(checking / (plain ??= checking)),
      linting,
      times(lintingLarge / linting),
    ]);
  }
  for (const [name, [text, paths]] of Object.entries(tailoredCases(512_000))) {
    const [checking] = await fastest([decide(text, paths)]);
    rows.push([name, checking, times(checking / plain), "", ""]);
  }
  printTable(
    "Worst cases, at 500 KiB",
    ["File", "Parse + 3 long URLs, ms", "Against plain", "Parse + lint, ms", "At ten times the size"],
    rows,
  );
}

export async function memory(sites) {
  const keepingFile = {
    open: ({ text }) => {
      const robots = kit.parse(text);
      return { robots, group: kit.selectGroup(robots, "MyBot") };
    },
    check: ({ group }, url) => check(group, url),
  };
  const rows = [];
  for (const [name, adapter] of [
    ["robotstxt-kit", keepingFile],
    ["robots-parser", peer],
  ]) {
    // The first pass leaves compiled code behind, which is not what is measured.
    for (const site of sites) inUse(adapter, site);
    const build = () =>
      sites.map(({ bytes, urls }) => {
        const text = new TextDecoder().decode(bytes);
        return [text, inUse(adapter, { text, urls })];
      });
    const { heap, buffers } = await retainedBy(build);
    rows.push([name, heap, Math.max(buffers, 0)]);
  }
  printTable(
    "Memory of all files, parsed and warm, with their text",
    ["Library", "Heap, MB", "Typed arrays, MB"],
    rows,
  );
}
