import { describeSummary, describeVerdict, type Report, type Row } from "../index.js";
import { show, showJson } from "./terminal.js";

/** URLs up to this length line up in a column. */
const URL_COLUMN = 60;

export function* textLines(
  { crawlers, sitemaps }: Report,
  expected: Row["status"] | undefined,
): Generator<string> {
  const verdicts = {
    allowed: show("Allowed", "green"),
    blocked: show("Blocked", "red"),
    error: show("Error  ", "yellow"),
  };
  const surprise = `  ${show(`(expected ${expected ?? ""})`, "yellow")}`;
  for (const [index, crawler] of crawlers.entries()) {
    if (index > 0) yield "";
    yield show(crawler.token, "bold");
    for (const [label, text] of describeSummary(crawler))
      yield `  ${show(label.padEnd(15), "dim")} ${show(text)}`;
    if (crawler.rows.length > 0) yield "";
    const width = crawler.rows.reduce(
      (most, { url }) => (url.length > URL_COLUMN ? most : Math.max(most, url.length)),
      0,
    );
    for (const row of crawler.rows) {
      const reason = row.status === "error" ? row.message : describeVerdict(row);
      const mark = expected && row.status !== "error" && row.status !== expected ? surprise : "";
      yield `  ${verdicts[row.status]}  ${show(row.url.padEnd(width))}  ${show(reason, "dim")}${mark}`;
    }
  }
  if (sitemaps.length > 0) yield "";
  for (const { url } of sitemaps) yield `${show("Sitemap", "dim")} ${show(url)}`;
}

/** The report as JSON with a row on each line, since millions of rows do not fit in one string. */
export function* jsonLines({ crawlers, ...rest }: Report): Generator<string> {
  const opened = (object: object): string => showJson(object, 0).slice(0, -1);
  const comma = (index: number, list: readonly unknown[]): string => (index < list.length - 1 ? "," : "");
  yield `${opened(rest)},"crawlers":[`;
  for (const [index, { rows, ...summary }] of crawlers.entries()) {
    yield `  ${opened(summary)},"rows":[`;
    for (const [at, row] of rows.entries()) yield `    ${showJson(row, 0)}${comma(at, rows)}`;
    yield `  ]}${comma(index, crawlers)}`;
  }
  yield "]}";
}
