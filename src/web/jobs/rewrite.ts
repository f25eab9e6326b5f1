/* The jobs that change a file. Each gives the new text with what changed in it, and for whom. */
import {
  applyFixes,
  auditCrawlers,
  crawlers,
  describeAccess,
  diff,
  type DiffSection,
  edit,
  fixAll,
  type Suggestion,
  summarizeDiff,
  type Warning,
} from "../../index.js";
import { counted, listCrawlers, describeDisobedient, listed } from "../wording.js";
import { type ChangedLine, lineChanges } from "./line-changes.js";
import { type FileInput, read } from "./read.js";

export interface Rewrite {
  readonly text: string;
  /** Absent if there are too many to list. */
  readonly lines: readonly ChangedLine[] | undefined;
  /** What it means for crawlers, a sentence each. */
  readonly effects: readonly string[];
}

const SECTIONS_TOLD = 3;

function describeSection({ agents, followers, mayNotObey, changes }: DiffSection): string {
  const who = listCrawlers([...agents, ...followers], 4);
  const sentences = [false, true].flatMap((allowed) => {
    const alike = changes.filter(({ after }) => after.allowed === allowed);
    if (alike.length === 0) return [];
    const examples = alike.map(({ example }) => example);
    const where = alike[0]?.reach === "site" ? "site-wide" : listed(examples, 3);
    const doubt = allowed || mayNotObey.length === 0 ? "" : ` ${describeDisobedient(mayNotObey)}.`;
    return `Now ${allowed ? "open" : "blocked"} for ${who}: ${where}.${doubt}`;
  });
  return sentences.join(" ");
}

function effectsOf(file: FileInput, text: string): string[] {
  if (text === file.text) return [];
  const result = diff(read(file), read({ ...file, text }));
  const { sections, headline } = summarizeDiff(result);
  const rest = sections.length - SECTIONS_TOLD;
  return [
    ...sections.slice(0, SECTIONS_TOLD).map(describeSection),
    ...(rest > 0 ? [`Verdicts change for ${counted(rest, "more group")} of crawlers.`] : []),
    ...(sections.length === 0 || !result.complete ? [headline] : []),
  ];
}

export function applyOne(file: FileInput & { readonly edit: Warning | Suggestion }): Rewrite {
  const text = applyFixes(file.text, [file.edit]);
  return { text, lines: lineChanges(file.text, text), effects: effectsOf(file, text) };
}

export function fixEverything(file: FileInput): Rewrite {
  const { text, changes } = fixAll(file.text, { dialect: file.dialect, hints: true });
  return { text, lines: changes, effects: effectsOf(file, text) };
}

/** Without its name in the file, a crawler may still be closed out by a group that it falls back to. */
function stillClosed(file: FileInput, name: string): string[] {
  const agents = crawlers.filter(({ token, purpose }) => token === name || purpose === name);
  const closed = auditCrawlers(read(file), { agents }).filter(({ access }) => access === "closed");
  const [first] = closed;
  if (!first) return [];
  const names = listed(
    closed.map(({ crawler }) => crawler.token),
    3,
  );
  return [
    `${names}: still blocked by the group for ${first.group.agent ?? "*"}, which holds for others too. ${describeAccess(first)}.`,
  ];
}

export interface SwitchInput extends FileInput {
  /** A purpose or a token. */
  readonly name: string;
  readonly blocked: boolean;
  /** The text from before this switch was last turned, if nothing has changed since. */
  readonly earlier: string | undefined;
}

export function switchCrawlers(input: SwitchInput): Rewrite {
  const { name, blocked } = input;
  const text = input.earlier ?? edit(input.text, blocked ? { block: [name] } : { unblock: [name] });
  const effects = [...(blocked ? [] : stillClosed({ ...input, text }, name)), ...effectsOf(input, text)];
  return { text, lines: lineChanges(input.text, text), effects };
}
