/* Findings about the value of one User-agent line. */
import { quote } from "../errors.js";
import { findCrawler } from "../crawlers/find-crawler.js";
import { WILDCARD } from "../crawlers/search-order.js";
import { namesOf } from "../select/agent-names.js";
import { type Reading, DIALECTS } from "../syntax/dialect.js";
import type { Findings } from "./findings.js";
import type { Line } from "./lines.js";

function isList(value: string): boolean {
  const words = value.split(/[ \t]+/);
  const isCrawler = (word: string): boolean =>
    word === WILDCARD || /\w(?:bot|spider)$/i.test(word) || !!findCrawler(word);
  return (
    /[,|][ \t]*[\w*]/.test(value) ||
    (words.length > 1 && (words[0] === WILDCARD || words.filter(isCrawler).length > 1))
  );
}

/** What is wrong with the value and its cure, if it is more than one name. */
function faultOf(value: string): [fault: string, cure: string] | undefined {
  if (/\b(?:disallow|allow|user-agent|crawl-delay|sitemap)[ \t]*:/i.test(value)) {
    return ["A second directive stands on this line", "Start a new line for it."];
  }
  if (/^mozilla\/|\/.*[(;]|\(compatible/i.test(value.slice(0, 500))) {
    return ["This is a full User-Agent string", "Write only the crawler's product token."];
  }
  if (isList(value)) return ["This is a list", "Write one User-agent line for each crawler."];
  if (/^\*|\*[^*]/.test(value))
    return ["A name takes no wildcard", "Write the crawler's exact token, or * alone."];
  return /^[\p{L}\w]/u.test(value)
    ? undefined
    : ["This is no product token", "Write the token alone, without quotes or signs."];
}

export function checkAgent(line: Line, dialect: Reading, hints: boolean, findings: Findings): void {
  const { value } = line;
  if (/^(?:\*|[a-z_-]+)$/i.test(value)) return;
  if (value === "") {
    findings.add(
      "empty-user-agent",
      line,
      "The line names nobody, so no crawler takes its rules. Write a crawler's token, or * for all.",
    );
    return;
  }
  const fault = faultOf(value);
  const [token, whole] = namesOf(value, DIALECTS[dialect]);
  const name = whole && /^[\w ]+\//.test(value) ? whole : token;
  if (fault) {
    const effect = name === undefined ? "it names no crawler" : `crawlers read only ${quote(name)}`;
    findings.add("invalid-user-agent", line.valueSpan, `${fault[0]}, and ${effect}. ${fault[1]}`);
  } else if (hints && !/^[a-z_-]+(?:\*+$|\/)/i.test(value)) {
    const [cut] = namesOf(value, DIALECTS.google);
    const reading = cut === undefined ? "finds no name here" : `reads only ${quote(cut)}`;
    const message = `RFC 9309 allows only letters, _ and - in a token, and Google's parser ${reading}. Keep it if the crawler documents this name.`;
    findings.add("nonstandard-token", line.valueSpan, message);
  }
}
