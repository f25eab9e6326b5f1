/* Seeded files and URLs that resemble real ones, or the files of a folder. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const WORDS =
  "account api archive assets basket blog browse catalog checkout comments de docs download events feed forum help images jobs login media members print profile recipes search share shop static story tag tools 2026 10472".split(
    " ",
  );
const AGENTS = "Googlebot bingbot GPTBot AhrefsBot Mediapartners-Google Yandex MJ12bot Twitterbot".split(" ");

export function seeded(seed) {
  let state = seed + 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  next();
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

/** Strings as they come from a file or a queue, and not as V8 leaves them after joining. */
export const flat = (value) => JSON.parse(JSON.stringify(value));

/** About a fifth of the rules have a wildcard, and a tenth allow. */
export function realisticFile(seed, ruleCount) {
  const { next, pick } = seeded(seed);
  const rule = () => {
    const [a, b] = [pick(WORDS), pick(WORDS)];
    const wildcard = [`/*?${a}=`, `/${a}/*/${b}`, `/*.${pick(["pdf", "json", "php"])}$`, `*/${a}/`];
    const plain =
      ruleCount > 500
        ? [`/${a}/E${Math.floor(next() * 1e6)}_01/`]
        : [`/${a}/`, `/${a}/${b}/`, `/${a}-${b}.html`];
    return `${next() < 0.1 ? "Allow" : "Disallow"}: ${pick(next() < 0.2 && ruleCount <= 500 ? wildcard : plain)}`;
  };
  const rows = ["# robots.txt", "User-agent: *", ...Array.from({ length: ruleCount }, rule)];
  while (next() < 0.55 && ruleCount <= 500)
    rows.push("", `User-agent: ${pick(AGENTS)}`, next() < 0.5 ? "Disallow: /" : rule());
  return flat(
    [...rows, "", "Sitemap: https://example.com/sitemap.xml", ""].join(next() < 0.2 ? "\r\n" : "\n"),
  );
}

/** `count` paths, of which 30% start as a rule of the file does. */
export function pathsFor(text, seed, count) {
  const { next, pick } = seeded(seed);
  const patterns = text.match(/(?<=^(?:dis)?allow: *)[/*][\w*/.?=&-]{0,200}/gim) ?? ["/"];
  return Array.from({ length: count }, () => {
    if (next() < 0.3)
      return pick(patterns).replaceAll("*", pick(WORDS)).replace(/^\/?/, "/") + pick(["", pick(WORDS)]);
    return `/${pick(WORDS)}/${pick(WORDS)}/${pick(WORDS)}${next() < 0.3 ? "?page=3&from=menu" : ""}`;
  });
}

export const onHost = (paths) => flat(paths.map((path) => `https://example.com${path}`));

/** Each site has its file as text and as bytes, 100 URLs, and a crawler of either reading. They come smallest first. */
export function loadSites(folder) {
  const { next } = seeded(0);
  const files = folder
    ? readdirSync(folder)
        .sort()
        .map((name) => readFileSync(join(folder, name)))
    : Array.from({ length: 1000 }, (_, index) =>
        Buffer.from(realisticFile(index, index === 0 ? 30_000 : Math.ceil(2 * 150 ** (next() ** 1.5)))),
      );
  return files
    .sort((a, b) => a.length - b.length)
    .map((bytes, index) => {
      const text = new TextDecoder().decode(bytes);
      const paths = flat(pathsFor(text, index, 100));
      return { bytes, text, paths, urls: onHost(paths), agent: index % 2 ? "Googlebot" : "MyBot" };
    });
}

function filled(bytes, line, head = "User-agent: *\n") {
  let text = head;
  for (let index = 0; text.length < bytes; index++) text += `${line(index)}\n`;
  return flat(text);
}

/** Files built to be slow. Allow and Disallow alternate, which is the worst for the warnings too. */
export function worstCases(bytes) {
  const rule = (index, pattern) => `${index % 2 ? "Allow" : "Disallow"}: ${pattern}`;
  const agents = Array.from(
    { length: Math.round(bytes / 36.5) },
    (_, index) => `User-agent: b${index}\n`,
  ).join("");
  return {
    "Plain rules": filled(bytes, (index) => rule(index, `/section${index}/page/`)),
    "Many stars": filled(bytes, (index) => rule(index, `/${"*a".repeat(20)}*b${index}`)),
    "Near misses": filled(bytes, (index) => rule(index, `*ab${index}`)),
    "Long pieces": filled(bytes, (index) => rule(index, `/*${"a".repeat(1000)}b${index}`)),
    "Many agents sharing many rules": filled(
      bytes,
      (index) => rule(index, `/p${index}`),
      `${agents}User-agent: *\n`,
    ),
    "One agent in many groups": filled(bytes, (index) => `User-agent: Bot\n${rule(index, `/p${index}`)}`),
  };
}

/** The last holds every character of the patterns, so that none is ruled out at once. */
export const LONG_PATHS = flat([
  `/${"a".repeat(15_999)}`,
  `/${"ab".repeat(7999)}a`,
  `/${"a".repeat(15_987)}0123456789bb`,
]);

/** Files with three URLs made against each, so that no character and no pair of characters rules a pattern out. */
export function tailoredCases(bytes) {
  const { pick } = seeded(1);
  const letters = (length) => Array.from({ length }, () => pick(["a", "b"])).join("");
  return {
    "Near misses, every character in each URL": [
      worstCases(bytes)["Near misses"],
      Array(3).fill(LONG_PATHS[2]),
    ],
    "Random pieces of two letters": [
      filled(bytes, () => `Allow:*${letters(20)}`),
      flat([1, 2, 3].map(() => `/${letters(15_999)}`)),
    ],
  };
}
