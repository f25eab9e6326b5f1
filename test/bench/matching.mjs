/* Parsing and checking, beside the peers and through every way in. */
import { cjsKit, guardPeer, kit, ours, peer } from "./adapters.mjs";
import { fastest, printTable, times } from "./harness.mjs";
import { onHost } from "./inputs.mjs";

const USER_AGENT = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";
const SCRIPTS = ["/café", "/東京の天気", "/каталог"];

const withEnding = (ending) => (site) =>
  onHost(site.paths.slice(0, 25).map((path, index) => path.replace(/\?.*/, "") + ending(index)));
const escapedQueries = withEnding((index) => `?from=%2Fshop%2F${index}&filter%5Bcolour%5D=red%2Cblue`);
const nonAsciiPaths = withEnding((index) => `${SCRIPTS[index % 3]}-${index}`);

/** Each job counts its verdicts, so that none can be optimised away. */
const overAll = (sites, count) => () => {
  if (sites.reduce((sum, site, index) => sum + count(site, index), 0) === 0)
    throw new Error("A job allowed no URL at all.");
};

const allowedOf = ({ check }, handle, urls, agent) =>
  urls.reduce((sum, url) => sum + Number(check(handle, url, agent)), 0);

async function parsedBefore(adapter, sites, urlsOf) {
  const lists = sites.map(urlsOf);
  const opened = await Promise.all(sites.map(adapter.open));
  return overAll(sites, (site, index) => allowedOf(adapter, opened[index], lists[index], site.agent));
}

async function jobsFor(adapter, sites, urlsOf = (site) => site.urls) {
  const { open, check, once } = adapter;
  const lists = sites.map(urlsOf);
  return {
    "One check on text": overAll(sites, (site, index) => Number(once(site, lists[index][0]))),
    "parse + 1 URL": overAll(sites, (site, index) => Number(check(open(site), lists[index][0], site.agent))),
    "parse + 100 URLs": overAll(sites, (site, index) =>
      allowedOf(adapter, open(site), lists[index], site.agent),
    ),
    "100 URLs, parsed before": await parsedBefore(adapter, sites, urlsOf),
  };
}

export async function peers(sites) {
  const [own, parser] = await Promise.all(
    [ours(kit), peer].map(async (adapter) => ({
      ...(await jobsFor(adapter, sites)),
      "25 escaped queries, parsed before": await parsedBefore(adapter, sites, escapedQueries),
      "25 non-ASCII paths, parsed before": await parsedBefore(adapter, sites, nonAsciiPaths),
    })),
  );
  const guard = { "100 URLs, parsed before": await parsedBefore(guardPeer, sites, (site) => site.paths) };
  const rows = [];
  for (const name of Object.keys(own)) {
    const [ms, parserMs, guardMs] = await fastest([own[name], parser[name], guard[name]].filter(Boolean), 10);
    rows.push([name, ms, parserMs, times(parserMs / ms), guardMs ?? "", guardMs ? times(guardMs / ms) : ""]);
  }
  printTable(
    "Beside the peers",
    ["Job", "ms", "robots-parser, ms", "Faster", "robots-txt-guard, ms", "Faster"],
    rows,
  );
}

export async function ways(sites) {
  const byUserAgent = {
    open: (site) => kit.parse(site.text),
    check: (robots, url) => kit.isAllowed(robots, USER_AGENT, url),
    once: (site, url) => kit.isAllowed(site.text, USER_AGENT, url),
  };
  const usual = await jobsFor(ours(kit), sites);
  const variants = [
    ["CommonJS", ours(cjsKit)],
    ["Bytes", ours(kit, "bytes")],
    ["Paths", ours(kit), (site) => site.paths],
    ["`URL` objects", ours(kit), (site) => site.urls.map((url) => new URL(url))],
    ["`isAllowed`, full User-Agent string", byUserAgent],
  ];
  const rows = [];
  for (const [name, adapter, urlsOf] of variants) {
    const row = [name];
    for (const [job, run] of Object.entries(await jobsFor(adapter, sites, urlsOf))) {
      const [ms, usualMs] = await fastest([run, usual[job]], 5);
      row.push(times(ms / usualMs));
    }
    rows.push(row);
  }
  printTable(
    "Each way in: its time against ESM with text and URL strings",
    ["Way in", ...Object.keys(usual)],
    rows,
  );
}
