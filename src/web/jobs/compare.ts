import {
  type Change,
  describeChange,
  diff,
  type DiffSection,
  diffToCsv,
  diffToMarkdown,
  type RankedChange,
  type Robots,
  summarizeDiff,
} from "../../index.js";
import { listCrawlers } from "../wording.js";
import { type Part, partOf } from "./part.js";
import { type FileInput, read, remembering } from "./read.js";

export interface CompareInput extends FileInput {
  readonly after: string;
  /** The first crawler of the only section to list, or empty for all. */
  readonly agent: string;
  readonly kind: "all" | "blocked" | "allowed";
  readonly search: string;
}

export interface SectionSummary extends Omit<DiffSection, "changes"> {
  /** For what is now blocked and what is now open: how many changes there are, and the largest. */
  readonly flips: readonly { readonly count: number; readonly largest: RankedChange }[];
}

export interface ChangeRow {
  readonly who: string;
  readonly change: RankedChange;
}

export interface Comparison {
  readonly headline: string;
  readonly complete: boolean;
  readonly sections: Part<SectionSummary>;
  readonly others: Part<string>;
  readonly rows: Part<ChangeRow>;
  /** The number of rows without the filter. */
  readonly unfiltered: number;
}

const compared = remembering(1, (before: Robots, after: Robots) => {
  const result = diff(before, after);
  return { result, ...summarizeDiff(result) };
});

function comparisonOf(input: CompareInput): ReturnType<typeof compared> {
  return compared(read(input), read({ ...input, text: input.after }));
}

function filterOf({ kind, search }: CompareInput): (change: Change) => boolean {
  const sought = search.trim().toLowerCase();
  return ({ example, before, after }) =>
    (kind === "all" || after.allowed === (kind === "allowed")) &&
    [example, before.rule?.pattern, after.rule?.pattern].some((text) => text?.toLowerCase().includes(sought));
}

/** A choice of crawler lapses with that crawler's changes. */
function chosenSections(input: CompareInput): readonly DiffSection[] {
  const { sections } = comparisonOf(input);
  const chosen = sections.find(({ agents }) => agents[0] === input.agent);
  return chosen ? [chosen] : sections;
}

function summarize({ changes, ...section }: DiffSection): SectionSummary {
  const flips = [...new Set(changes.map(({ after }) => after.allowed))].map((allowed) => {
    const alike = changes.filter(({ after }) => after.allowed === allowed);
    return { count: alike.length, largest: alike[0] as RankedChange };
  });
  return { ...section, flips };
}

export function compare(
  input: CompareInput & { readonly limits: Record<"sections" | "others" | "rows", number> },
): Comparison {
  const { result, sections, headline } = comparisonOf(input);
  const { limits } = input;
  const isWanted = filterOf(input);
  const rows = chosenSections(input).flatMap((section) => {
    const who = listCrawlers(section.agents, 3);
    return section.changes.filter(isWanted).map((change) => ({ who, change }));
  });
  const sitemapsFirst = result.otherChanges.toSorted(
    (a, b) => Number(b.kind === "sitemap") - Number(a.kind === "sitemap"),
  );
  return {
    headline,
    complete: result.complete,
    sections: partOf(sections, limits.sections, summarize),
    others: partOf(sitemapsFirst, limits.others, describeChange),
    rows: partOf(rows, limits.rows, (row) => row),
    unfiltered: sections.reduce((sum, { changes }) => sum + changes.length, 0),
  };
}

/** Holds the changes of verdict that pass the filter, and every other change. */
export function exportChanges(input: CompareInput & { readonly format: "csv" | "markdown" }): string {
  const { result } = comparisonOf(input);
  const agents = new Set(chosenSections(input).flatMap((section) => section.agents));
  const changes = result.changes.filter(({ agent }) => agents.has(agent)).filter(filterOf(input));
  const leftOut = result.changes.length - changes.length;
  if (leftOut > 0 && changes.length === 0) throw new Error("No change passes the filter.");
  if (input.format === "csv") return diffToCsv({ ...result, changes });
  const note = leftOut > 0 ? `\nA filter left out ${leftOut} more.\n` : "";
  return diffToMarkdown({ ...result, changes }) + note;
}
