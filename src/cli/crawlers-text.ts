/* The text that `crawlers` prints: a line for each crawler of one site, or a few lines for each of many sites. */
import {
  type AuditFinding,
  countByPurpose,
  countSeverities,
  crawlerPurposes,
  describeAccess,
  describeAuditNotes,
  describeGroup,
  describeObedience,
  describeSiteStatus,
  type PurposeTotals,
  type SiteAudit,
  summarizeAudit,
} from "../index.js";
import { counted } from "./command.js";
import type { Gate } from "./crawlers-gate.js";
import type { Output } from "./crawlers-output.js";
import { show, type Style } from "./terminal.js";

const STYLES: Readonly<Record<AuditFinding["kind"], Style>> = {
  open: "green",
  "partly-closed": "yellow",
  "home-blocked": "red",
  closed: "red",
  "other-reading": "cyan",
  "ai-training": "cyan",
};

const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export function describeErrors({ errors = [] }: SiteAudit): string | undefined {
  const [first] = errors;
  return (
    first &&
    `${counted(countSeverities(errors).error, "error")} (see lint). Line ${first.line}: ${first.message}`
  );
}

function* crawlerLines({ audit }: SiteAudit): Generator<string> {
  const width = Math.max(...audit.map(({ crawler }) => crawler.token.length));
  // What the file tells most crawlers, such as its signal, is said once below the list.
  const notes = audit.map(describeAuditNotes);
  const counts = new Map<string, number>();
  for (const note of notes.flat()) counts.set(note, (counts.get(note) ?? 0) + 1);
  const common = [...counts.keys()].filter((note) => (counts.get(note) ?? 0) > Math.max(4, audit.length / 2));

  for (const [index, row] of audit.entries()) {
    const { purpose, token } = row.crawler;
    if (purpose !== audit[index - 1]?.crawler.purpose)
      yield `${index > 0 ? "\n" : ""}${show(crawlerPurposes[purpose], "bold")}`;
    const group = row.group.kind === "wildcard" ? [] : [`Group: ${describeGroup(row.group)}`];
    const details = [...group, ...(notes[index] ?? []).filter((note) => !common.includes(note))];
    const access = show(describeAccess(row), row.homeOpen ? STYLES[row.access] : "red");
    yield `  ${show(token.padEnd(width))}  ${access}${details.length > 0 ? show(`. ${details.join(". ")}`, "dim") : ""}`;
  }
  if (common.length > 0) yield "";
  for (const note of common) {
    const others = audit
      .filter((_, index) => !notes[index]?.includes(note))
      .map(({ crawler }) => crawler.token);
    yield `${show(note, "cyan")}. ${show(`This holds for all${others.length > 0 ? ` but ${others.join(", ")}` : ""}.`)}`;
  }
}

export function oneSiteText(): Output {
  return {
    site: (entry): string => {
      if (entry.audit.length === 0) return "";
      const heading = entry.fetched
        ? [`${show(entry.site, "bold")}  ${show(describeSiteStatus(entry))}\n`]
        : [];
      return asText([...heading, ...crawlerLines(entry)]);
    },
    end: () => "",
  };
}

function siteBlock(entry: SiteAudit, lines: readonly string[]): string {
  const { site, fetched, failure } = entry;
  const status = fetched || failure !== undefined ? `  ${show(describeSiteStatus(entry), "dim")}` : "";
  const trouble = failure ?? describeErrors(entry);
  const body = trouble === undefined ? lines : [show(trouble, "red"), ...lines];
  return asText([show(site, "bold") + status, ...body.map((line) => `  ${line}`), ""]);
}

function totalsLines(totals: readonly PurposeTotals[]): string[] {
  const row = (label: string, ...counts: readonly (number | string)[]): string =>
    label.padEnd(36) + counts.map((count) => String(count).padStart(7)).join("");
  const rows = totals.map(({ purpose, crawlers, all, some, none }) => {
    const doubtful = crawlers.filter(describeObedience).length;
    const members = counted(crawlers.length, "crawler") + (doubtful > 0 ? `, ${doubtful} may not obey` : "");
    return `${row(`  ${crawlerPurposes[purpose]}`, all, some, none)}  ${show(members, "dim")}`;
  });
  return [show(row("Sites whose home page is open to", "all", "some", "none"), "bold"), ...rows];
}

export function manySitesText(): Output {
  let totals: PurposeTotals[] = [];
  return {
    site: (entry): string => {
      totals = countByPurpose(entry.audit, totals);
      const findings = summarizeAudit(entry.audit);
      return siteBlock(
        entry,
        findings.map(({ kind, text, who }) => `${show(text, STYLES[kind])}: ${show(who)}`),
      );
    },
    end: () => (totals.length > 0 ? asText(totalsLines(totals)) : ""),
  };
}

/** Only what fails the gate, and the sites that passed it without a file or with a broken one. */
export function gateText(gate: Gate): Output {
  return {
    site: (entry): string => {
      const misses = entry.audit.filter((row) => !gate.passes(row));
      const isRemarkable = entry.failure ?? entry.errors?.[0] ?? entry.fetched?.status === "unavailable";
      if (misses.length === 0 && !isRemarkable) return "";
      const lines = misses.map((row) => {
        const note = row.otherReading ? show(`. ${row.otherReading}`, "dim") : "";
        return `${show(row.crawler.token)}: ${show(describeAccess(row), "red")}${note}`;
      });
      return siteBlock(entry, lines);
    },
    end: () => "",
  };
}
