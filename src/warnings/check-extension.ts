/* Findings about the value of one Sitemap, Crawl-delay, Content-Signal or Content-Usage line. */
import { quote } from "../errors.js";
import { SIGNAL_PAIR, signalValues } from "../syntax/signals.js";
import { readDictionary } from "../usage/dictionary.js";
import { splitStatement } from "../usage/statements.js";
import { isAbsoluteUrl, readDelay } from "../syntax/values.js";
import type { Findings } from "./findings.js";
import { editDistance } from "./spelling.js";
import type { Line } from "./lines.js";

export function checkSitemap(line: Line, findings: Findings): void {
  const { value } = line;
  if (!isAbsoluteUrl(value)) {
    const example = `https://example.com${/^\/[^/]/.test(value) ? value : "/sitemap.xml"}`;
    findings.add(
      "invalid-sitemap",
      line.valueSpan,
      `A sitemap needs a full URL, so crawlers may skip this one. Write it with scheme and host, as in ${quote(example)}.`,
    );
  } else if (/[\s,]https?:\/\//i.test(value) || !URL.canParse(value)) {
    findings.add(
      "invalid-sitemap",
      line.valueSpan,
      "This is not one valid URL, so crawlers cannot fetch it. Write one Sitemap line for each URL.",
    );
  }
}

export function checkDelay(line: Line, findings: Findings): void {
  if (readDelay(line.value) === undefined) {
    findings.add(
      "invalid-crawl-delay",
      line.valueSpan,
      `${quote(line.value)} is no plain number, so crawlers may ignore it. Write the seconds alone, as in "Crawl-delay: 5".`,
    );
  } else {
    findings.add(
      "crawl-delay",
      line,
      "Crawl-delay is not in RFC 9309. Bing reads it, and Google ignores it. To slow every crawler down, answer 429 or 503.",
    );
  }
}

function signalFault(pairs: string): string | undefined {
  const found = [...pairs.toLowerCase().matchAll(SIGNAL_PAIR)];
  for (const [pair, key = "", value = ""] of found) {
    if (key === "train-ai") return `${quote(pair)} uses the key of Content-Usage`;
    const values = signalValues(key);
    if (values.length > 0 && !values.includes(value))
      return `${quote(pair)} cannot be read, since ${key} takes ${values.join(" or ")}`;
    const meant = ["search", "ai-input", "ai-train"].find(
      (known) => key.length < 12 && editDistance(key, known) === 1,
    );
    if (meant) return `${quote(key)} is not the key ${meant}`;
  }
  const rest = pairs
    .replace(SIGNAL_PAIR, "")
    .replace(/[\s,;]+/g, " ")
    .trim();
  return rest
    ? `${quote(rest)} is no key=value pair`
    : found.length === 0
      ? "The line has no key=value pair"
      : undefined;
}

function usageFault(pairs: string): string | undefined {
  const members = readDictionary(pairs);
  if (!members)
    return `${quote(pairs.trim())} is no list of lower-case key=value pairs with commas between them`;
  for (const [key, value] of members) {
    if (key === "ai-train" || key === "ai-input") return `${quote(key)} is a key of Content-Signal`;
    if (value !== "y" && value !== "n")
      return `${quote(`${key}=${value}`)} cannot be read, since the values are y and n`;
  }
  return members.size === 0 ? "The line has no key=value pair" : undefined;
}

export function checkStatement(line: Line, findings: Findings): void {
  const isSignal = line.directive === "content-signal";
  const fault = (isSignal ? signalFault : usageFault)(splitStatement(line.value).pairs);
  if (!fault) return;
  const example = isSignal
    ? "Content-Signal: search=yes, ai-train=no"
    : "Content-Usage: search=y, train-ai=n";
  findings.add(
    "invalid-content-signal",
    line.valueSpan,
    `${fault}, so crawlers see no preference in it. Write it as in "${example}".`,
  );
}
