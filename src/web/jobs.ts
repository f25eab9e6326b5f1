/* All the work of the page, as plain functions on plain data. They run in a worker, so typing never waits for them. */
import {
  auditCrawlers,
  checkUrls,
  type CrawlerAudit,
  type CrawlerReport,
  describeGroup,
  type Dialect,
  diff,
  type Diff,
  generate,
  getWarnings,
  parse,
  readUrlList,
  type Report,
  type Robots,
  type Row,
  type Sitemap,
  toCsv,
  toSvg,
  type Warning,
} from "../index.js";

export interface FileInput {
  readonly text: string;
  readonly dialect: Dialect;
}

export interface TestInput extends FileInput {
  readonly agent: string;
  readonly urls: string;
  readonly column: string;
}

export interface TestResult {
  /** With only the rows asked for. */
  readonly crawler: CrawlerReport;
  readonly matching: number;
  readonly sitemaps: readonly Sitemap[];
}

export type AuditRow = Omit<CrawlerAudit, "group"> & {
  readonly group: string;
  readonly line: number | undefined;
};

let lastParsed: Robots | undefined;

/** Several jobs in a row read the same file, and the library keeps its index with the parsed form. */
function read({ text, dialect }: FileInput): Robots {
  if (lastParsed?.source !== text || lastParsed.dialect !== dialect) lastParsed = parse(text, { dialect });
  return lastParsed;
}

function report(input: TestInput): Report {
  const column = /^\d+$/.test(input.column) ? Number(input.column) : input.column || undefined;
  return checkUrls(read(input), input.agent, readUrlList(input.urls, { column }));
}

export const jobs = {
  test(input: TestInput & { readonly status: Row["status"] | "all"; readonly limit: number }): TestResult {
    const { crawlers, sitemaps } = report(input);
    const crawler = crawlers[0] as CrawlerReport;
    const rows = crawler.rows.filter(({ status }) => input.status === "all" || status === input.status);
    return { crawler: { ...crawler, rows: rows.slice(0, input.limit) }, matching: rows.length, sitemaps };
  },
  csv: (input: TestInput): string => toCsv(report(input)),
  svg: (input: TestInput): string => toSvg(report(input)),
  lint: (input: FileInput): Warning[] => getWarnings(read(input), { hints: true }),
  audit: (input: FileInput): AuditRow[] =>
    auditCrawlers(read(input)).map((row) => ({
      ...row,
      group: describeGroup(row.group),
      line: row.group.lines[0],
    })),
  /** Gives only the first changes, with the count of all, and the first error of the new file. */
  compare(
    input: FileInput & { readonly after: string; readonly limit: number },
  ): Diff & { count: number; error: Warning | undefined } {
    const after = parse(input.after, { dialect: input.dialect });
    const result = diff(read(input), after);
    const error = getWarnings(after).find(({ severity }) => severity === "error");
    return { ...result, changes: result.changes.slice(0, input.limit), count: result.changes.length, error };
  },
  generate,
};

export type Jobs = typeof jobs;
