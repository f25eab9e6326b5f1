import { WILDCARD } from "../../crawlers/search-order.js";
import type { Diff } from "../../diff/diff.js";
import type { OtherChange } from "../../diff/other-changes.js";
import { describeVerdict, NO_LINE } from "../../match/describe-verdict.js";
import type { Verdict } from "../../match/evaluate.js";
import { ruleAsWritten } from "../audit/describe-access.js";
import { excerpt } from "../audit/excerpt.js";
import { escapeControls } from "../describe.js";
import { describeChange, describeFlip } from "./describe-change.js";
import { type DiffReportOptions, fetchStatuses } from "./options.js";
import { type DiffSection, type RankedChange, REACHES, summarizeDiff } from "./summarize.js";

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_TABLE_LENGTH = 45_000;
const MAX_LIST_LENGTH = 15_000;
const MAX_NAMES = 12;

const REACH_LABELS = { site: ", site-wide", home: ", home page", part: "" } as const;

/** Text from a file, as code, where it makes no link, mention or markup. */
function code(text: string): string {
  const visible = escapeControls(excerpt(text));
  if (!/[`|\\]/.test(visible)) return `\`${visible}\``;
  // Renderers disagree on how to escape these in a table's code span, and agree on character references.
  return `<code>${visible.replace(/[!-/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}

function names(list: readonly string[]): string {
  const shown = list
    .slice(0, MAX_NAMES)
    .map((name) => (name === WILDCARD ? "`*` (all not named)" : code(name)));
  return shown.join(", ") + (list.length > MAX_NAMES ? ` and ${list.length - MAX_NAMES} more` : "");
}

function crawlersCell({ agents, followers }: DiffSection): string {
  return names(agents) + (followers.length > 0 ? `, followed by ${names(followers)}` : "");
}

function reasonCell(verdict: Verdict): string {
  return verdict.rule && verdict.rule.line !== NO_LINE
    ? `Line ${verdict.rule.line}: ${code(ruleAsWritten(verdict.rule))}`
    : describeVerdict(verdict);
}

function tableRow(section: DiffSection, change: RankedChange): string {
  const label = describeFlip(change) + REACH_LABELS[change.reach];
  const cells = [
    change.reach === "part" ? label : `**${label}**`,
    crawlersCell(section),
    code(change.example),
    reasonCell(change.before),
    reasonCell(change.after),
  ];
  return `| ${cells.join(" | ")} |`;
}

/** As many lines as fit, and a paragraph that counts the rest. */
function within<Item>(maxLength: number, items: readonly Item[], toLine: (item: Item) => string): string {
  let text = "";
  for (const [index, item] of items.entries()) {
    const line = `${toLine(item)}\n`;
    if (text.length + line.length > maxLength)
      return `${text}\nAnd ${items.length - index} more, not shown.\n`;
    text += line;
  }
  return text;
}

function table(sections: readonly DiffSection[]): string {
  const rows = sections.flatMap((section) => section.changes.map((change) => ({ section, change })));
  rows.sort((a, b) => REACHES.indexOf(a.change.reach) - REACHES.indexOf(b.change.reach));
  const header = "| Change | Crawlers | Example | Was | Now |\n| --- | --- | --- | --- | --- |\n";
  return header + within(MAX_TABLE_LENGTH, rows, ({ section, change }) => tableRow(section, change));
}

function otherChangeList(changes: readonly OtherChange[]): string {
  return `Other changes:\n\n${within(MAX_LIST_LENGTH, changes, (change) => `- ${code(describeChange(change))}`)}`;
}

/**
 * Writes a diff as GitHub Flavored Markdown for a pull request, with the largest changes first. It fits in one
 * comment, and counts what it leaves out. Text from the files is set as code.
 *
 * @example
 * ```js
 * import { diff, diffToMarkdown, parse } from "robotstxt-kit";
 *
 * const markdown = diffToMarkdown(diff(parse(""), parse("User-agent: GPTBot\nDisallow: /")));
 * console.log(markdown.split("\n")[0]); // => **robots.txt:** 1 change of verdict, for 1 crawler.
 * ```
 */
export function diffToMarkdown(diff: Diff, options: DiffReportOptions = {}): string {
  const { sections, headline } = summarizeDiff(diff);
  const blocks = [`**robots.txt:** ${headline}\n`];
  const [before, after] = fetchStatuses(options);
  if (before) blocks.push(`Old file: ${code(before)}\n`);
  if (after) blocks.push(`New file: ${code(after)}\n`);
  if (!diff.complete) blocks.push("The search was cut short at its work limit, so more may have changed.\n");
  if (sections.length > 0) blocks.push(table(sections));
  const doubtful = sections.flatMap(({ mayNotObey, changes }) =>
    changes.some(({ after }) => !after.allowed) ? mayNotObey : [],
  );
  if (doubtful.length > 0) blocks.push(`May not obey robots.txt: ${names(doubtful)}.\n`);
  if (diff.otherChanges.length > 0) blocks.push(otherChangeList(diff.otherChanges));
  return blocks.join("\n");
}
