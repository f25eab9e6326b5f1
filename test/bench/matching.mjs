/* Parsing and checking, beside the peers and through every way in. */
import { cjsKit, guardPeer, kit, ours, peer } from "./adapters.mjs";
import { fastest, printTable, times } from "./harness.mjs";
import { onHost } from "./inputs.mjs";

const USER_AGENT = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";
const JOBS = ["parse + 1 URL", "parse + 100 URLs", "100 URLs, parsed before"];

/** The three jobs for one adapter. Each counts its verdicts, so that none can be optimised away. */
async function jobsFor({ open, check }, sites, urlsOf = (site) => site.urls) {
  const lists = sites.map(urlsOf);
  const opened = await Promise.all(sites.map(open));
  const job = (handleAt, count) => async () => {
    let allowed = 0;
    for (let index = 0; index < sites.length; index++) {
      const pending = handleAt(index);
      const handle = pending instanceof Promise ? await pending : pending;
      for (let at = 0; at < count; at++) allowed += Number(check(handle, lists[index][at]));
    }
    if (allowed === 0) throw new Error("A job allowed no URL at all.");
  };
  return [
    job((index) => open(sites[index]), 1),
    job((index) => open(sites[index]), 100),
    job((index) => opened[index], 100),
  ];
}

export async function peers(sites) {
  const all = [
    await jobsFor(ours(kit), sites),
    await jobsFor(peer, sites),
    await jobsFor(guardPeer, sites, (site) => site.paths),
  ];
  const rows = [];
  for (const [index, name] of JOBS.entries()) {
    const [own, parser, guard] = await fastest(
      all.map((jobs) => jobs[index]),
      10,
    );
    rows.push([name, own, parser, times(parser / own), guard, times(guard / own)]);
  }
  printTable(
    "Beside the peers",
    ["Job", "ms", "robots-parser, ms", "Faster", "robots-txt-guard, ms", "Faster"],
    rows,
  );
}

export async function ways(sites) {
  const ending = (text) => (site) => onHost(site.paths.map((path) => path + text));
  const [escaped, nonAscii] = [ending("/caf%c3%a9%7E"), ending("/café/東京")];
  const variants = [
    ["ESM, text, URL strings", ours(kit)],
    ["CommonJS", ours(cjsKit)],
    ["Bytes", ours(kit, { from: "bytes" })],
    ["Paths", ours(kit), (site) => site.paths],
    ["`URL` objects", ours(kit), (site) => site.urls.map((url) => new URL(url))],
    ["Escapes to normalise", ours(kit), escaped, escaped],
    ["Non-ASCII URLs", ours(kit), nonAscii, nonAscii],
    [
      "`isAllowed`, full User-Agent string",
      {
        open: (site) => kit.parse(site.text),
        check: (robots, url) => kit.isAllowed(robots, USER_AGENT, url),
      },
    ],
    ["Google dialect", ours(kit, { dialect: "google" })],
  ];
  const rows = [];
  for (const [name, adapter, urlsOf, peerUrlsOf] of variants) {
    const time = await fastest(
      [...(await jobsFor(adapter, sites, urlsOf)), ...(await jobsFor(peer, sites, peerUrlsOf))],
      4,
    );
    rows.push([name, ...JOBS.map((_, index) => times(time[index + 3] / time[index]))]);
  }
  printTable("Each way in, as a multiple of robots-parser's speed", ["Way in", ...JOBS], rows);
}
