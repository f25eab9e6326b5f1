/* The formats of `crawlers` that programs and browsers read. */
import {
  type Crawler,
  type CrawlerAudit,
  createSitesPage,
  describeAccess,
  type SiteAudit,
  sitesToCsv,
  countSeverities,
} from "../index.js";
import { Failure } from "./command.js";
import type { Gate } from "./crawlers-gate.js";
import { showJson } from "./terminal.js";

/** Turns sites into text one by one, so that a long run need not keep them. */
export interface Output {
  readonly site: (entry: SiteAudit) => string;
  readonly end: () => string;
}

/** Each row quotes the file's lines whole, so one huge line would be written once for each crawler. */
const MAX_JSON_PER_SITE = 16_000_000;

/** The members of an object, without its braces. */
function members(value: object): string {
  return showJson(value, 0).slice(1, -1);
}

/** `members` for a run of objects of one shape. Most crawlers are told what the one before them was. */
function repeatedMembers(): (value: object) => string {
  let lastValues: unknown[] = [];
  let lastText = "";
  return (value) => {
    const values: unknown[] = Object.values(value);
    if (values.some((field, index) => field !== lastValues[index])) lastText = members(value);
    lastValues = values;
    return lastText;
  };
}

/** One list, with a line for each site and crawler, or for each site that failed. */
export function jsonOutput(gate: Gate | undefined): Output {
  const crawlerMembers = new Map<Crawler, string>();
  const [ofFindings, ofGroup, ofOutcome] = [repeatedMembers(), repeatedMembers(), repeatedMembers()];
  const rowMembers = (row: CrawlerAudit): string => {
    // The group's rules would repeat the whole file for each crawler.
    const { crawler, group, ...findings } = row;
    const { kind, agent, lines, crawlDelay, dialect } = group;
    let shared = crawlerMembers.get(crawler);
    if (shared === undefined) crawlerMembers.set(crawler, (shared = members({ crawler })));
    const selection = ofGroup({ kind, agent, lines, crawlDelay, dialect });
    const outcome = ofOutcome({ text: describeAccess(row), passed: gate?.passes(row) });
    return `${shared},${ofFindings(findings)},"group":{${selection}},${outcome}`;
  };
  let separator = "[\n";
  return {
    site: ({ site, fetched, failure, audit, errors }): string => {
      const about = members({ site, fetched, failure, errors: errors && countSeverities(errors).error });
      let text = failure === undefined ? "" : `{${about}}`;
      for (const row of audit) {
        text += `${text && ",\n"}{${about},${rowMembers(row)}}`;
        if (text.length > MAX_JSON_PER_SITE)
          throw new Failure(
            `${site} has lines too long to repeat for each crawler: use --agent, or another --format.`,
          );
      }
      text = separator + text;
      separator = ",\n";
      return text;
    },
    end: () => "\n]\n",
  };
}

export function csvOutput(): Output {
  let written = 0;
  return { site: (entry) => sitesToCsv([entry], { header: written++ === 0 }), end: () => "" };
}

export function htmlOutput(): Output {
  const page = createSitesPage({ date: new Date().toISOString().slice(0, 10) });
  return {
    site: (entry): string => {
      page.add(entry);
      return "";
    },
    end: page.toHtml,
  };
}
