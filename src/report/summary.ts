/* The lines that stand above a crawler's rows. */
import { describeObedience } from "./audit/describe-access.js";
import { describeDelay, describeGroup, describeSignal } from "./describe.js";
import type { CrawlerReport, Totals } from "./report.js";

/** What a site owner must know before trusting a "Blocked". */
export function describeCaution({ obeys }: Pick<CrawlerReport, "obeys">): string | undefined {
  const doubt = obeys && describeObedience({ obeys });
  return doubt && `This crawler ${doubt}`;
}

function describeTotals({ allowed, blocked, errors }: Totals): string {
  return `${allowed} allowed, ${blocked} blocked${errors > 0 ? `, ${errors} not checked` : ""}`;
}

/** One crawler's summary as labelled lines: its group, any note on that, whether it may not obey, its delay, its signal and its totals. */
export function describeSummary(report: CrawlerReport): [label: string, text: string][] {
  const note: [string, string][] = report.note ? [["Note", report.note]] : [];
  const caution = describeCaution(report);
  if (caution) note.push(["Caution", caution]);
  return [
    ["Group", describeGroup(report)],
    ...note,
    ["Crawl-delay", describeDelay(report.crawlDelay)],
    ["Content-Signal", describeSignal(report.contentSignal)],
    ["Totals", describeTotals(report.totals)],
  ];
}
