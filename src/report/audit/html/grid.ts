/* The grid of sites by crawlers. */
import type { CrawlerAudit } from "../../../audit/audit.js";
import type { Crawler } from "../../../crawlers/crawler.js";
import { crawlerPurposes } from "../../../crawlers/table.js";
import { lineOf } from "../../describe.js";
import { describeAccess, describeObedience } from "../describe-access.js";
import { describeSiteStatus, type SiteAudit } from "../site-audit.js";
import { type Level, levelOf } from "../summarize.js";
import { escaped, linkTo, MAY_NOT_OBEY_MARK } from "./markup.js";

const KEY: readonly (readonly [level: Level, sample: string, meaning: string])[] = [
  ["open", "✓", "Open"],
  ["partly-closed", "◐", "Partly closed, home page open"],
  ["home-blocked", "(12)", "Partly closed, home page blocked by line 12"],
  ["closed", "12", "Closed by line 12"],
];

/** It spans all columns, whose number is known only once a site has been audited. */
const FAILED_CELL = '<td class="failed"';

function legend(): string {
  const keys = KEY.map(([level, sample, meaning]) => `<li><b class="${level}">${sample}</b> ${meaning}</li>`);
  return `<ul class="legend">${keys.join("")}
<li><b class="closed doubt">12${MAY_NOT_OBEY_MARK}</b> Closed, but the crawler may not obey</li>
<li><b class="open disputed">✓</b> Google and the standard read the file differently</li></ul>`;
}

/** No colour stands alone: each level has its own sign, and a closed home page shows the line that closes it. */
function cell(row: CrawlerAudit): string {
  const level = levelOf(row);
  const classes = level + (row.otherReading ? " disputed" : "");
  if (row.homeOpen) return `<td class="${classes}">${level === "open" ? "✓" : row.complete ? "◐" : "?"}`;
  const line = lineOf(level === "closed" ? row.blockedBy : row.homeBlockedBy) || "✕";
  const doubt = describeObedience(row.crawler) !== undefined;
  const sign = (level === "closed" ? line : `(${line})`) + (doubt ? MAY_NOT_OBEY_MARK : "");
  const title = escaped(`${row.crawler.token}: ${describeAccess(row)}`);
  return `<td class="${classes}${doubt ? " doubt" : ""}" title="${title}">${sign}`;
}

/** The runs of neighbouring columns that have one purpose. */
function runsOf(crawlers: readonly Crawler[]): Crawler[][] {
  const runs: Crawler[][] = [];
  for (const crawler of crawlers) {
    const run = runs.at(-1);
    if (run?.[0]?.purpose === crawler.purpose) run.push(crawler);
    else runs.push([crawler]);
  }
  return runs;
}

function head(crawlers: readonly Crawler[]): string {
  const runs = runsOf(crawlers);
  const columns = runs.map((run) => `<colgroup span="${run.length}"></colgroup>`);
  const purposes = runs.map((run) => {
    const heading = crawlerPurposes[(run[0] as Crawler).purpose];
    return `<th scope="colgroup" colspan="${run.length}">${heading}`;
  });
  const names = crawlers.map((crawler) => {
    // Turned on its side, the mark would look like an arrow.
    const mark = describeObedience(crawler) ? `<i>${MAY_NOT_OBEY_MARK}</i>` : "";
    return `<th scope="col">${mark}<span>${escaped(crawler.token)}</span>`;
  });
  return `<colgroup></colgroup>${columns.join("")}
<thead><tr class="purposes"><th rowspan="2" scope="col" class="corner">Site${purposes.join("")}
<tr class="names">${names.join("")}</thead>`;
}

/** A line down the grid before each purpose. */
export function gridStyle(crawlers: readonly Crawler[]): string {
  const firsts = crawlers.flatMap(({ purpose }, index) =>
    index > 0 && purpose !== crawlers[index - 1]?.purpose
      ? `.grid td:nth-child(${index + 2}), .names th:nth-child(${index + 1})`
      : [],
  );
  return firsts.length > 0 ? `${firsts.join(", ")} { border-left: 1px solid #aab3bf; }` : "";
}

export function gridRow(entry: SiteAudit, index: number): string {
  const { site, fetched, failure, audit, errors = [] } = entry;
  const hasNoFile = failure === undefined && fetched?.status === "unavailable";
  const remark = hasNoFile
    ? "<small>no robots.txt</small>"
    : errors.length > 0
      ? '<small class="error">has errors</small>'
      : "";
  const name = `<tr><th scope="row">${linkTo(site, index)}${remark}`;
  if (failure === undefined) return name + audit.map(cell).join("");
  return `${name}${FAILED_CELL}><span>${escaped(describeSiteStatus(entry))}</span>`;
}

/** `homesBlocked` has the number of sites for each crawler. */
export function grid(
  rows: readonly string[],
  crawlers: readonly Crawler[],
  homesBlocked: readonly number[],
): string {
  const body = rows.join("\n").replaceAll(FAILED_CELL, `<td colspan="${crawlers.length}" class="failed"`);
  const blocked = homesBlocked.map((count) => `<td>${count}`);
  return `<section><h2 id="grid">Sites by crawler</h2>${legend()}
<p class="soft narrow">Scroll the table sideways for more crawlers.</p>
<div class="scroll" tabindex="0" role="group" aria-labelledby="grid"><table class="grid">${head(crawlers)}
<tbody>${body}</tbody>
<tfoot><tr><th scope="row">Home page blocked${blocked.join("")}</tfoot></table></div></section>`;
}
