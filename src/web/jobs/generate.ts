/* Turns the Generate form into options, and a refused option back into a field and a line of it. */
import { generate, type GenerateOptions, type PathListEntry, readPathList } from "../../index.js";
import { type Failure, toFailure } from "./failure.js";

interface TextField {
  /** The path of the option that it fills. */
  readonly option: string;
  readonly read: (text: string) => PathListEntry[];
}

function readLines(text: string): PathListEntry[] {
  return text
    .split("\n")
    .flatMap((line, index) => (line.trim() ? { path: line.trim(), line: index + 1 } : []));
}

const readNames = (text: string): PathListEntry[] => readLines(text.replaceAll(",", "\n"));

/** By the id of the field. */
export const TEXT_FIELDS = {
  disallow: { option: "disallow", read: readPathList },
  allow: { option: "allow", read: readPathList },
  sitemaps: { option: "sitemaps", read: readLines },
  "group-agents": { option: "groups[0].agents", read: readNames },
  "group-disallow": { option: "groups[0].disallow", read: readPathList },
  "group-allow": { option: "groups[0].allow", read: readPathList },
  "group-delay": { option: "groups[0].crawlDelay", read: readLines },
  comment: { option: "comment", read: readLines },
  "extra-lines": { option: "extraLines", read: readLines },
} satisfies Record<string, TextField>;

export type FieldId = keyof typeof TEXT_FIELDS;

export interface Form {
  readonly texts: Readonly<Record<FieldId, string>>;
  /** The options that come from switches and menus, which cannot be wrong. */
  readonly chosen: GenerateOptions;
}

export interface FieldProblem {
  readonly id: FieldId;
  readonly line: number | undefined;
  readonly message: string;
}

export type Generated = { readonly text: string } | { readonly problems: readonly FieldProblem[] };

type Entries = Map<FieldId, readonly PathListEntry[]>;

function optionsOf(entries: Entries, chosen: GenerateOptions): GenerateOptions {
  const list = (id: FieldId): string[] => entries.get(id)?.map(({ path }) => path) ?? [];
  const [delay] = list("group-delay");
  const group = {
    agents: list("group-agents"),
    disallow: list("group-disallow"),
    allow: list("group-allow"),
    // What is no number goes as typed, so that the refusal quotes it.
    crawlDelay: (delay && /^[\d.]+$/.test(delay) ? Number(delay) : delay) as number | undefined,
  };
  const isAsked = [group.agents, group.disallow, group.allow, list("group-delay")].flat().length > 0;
  return {
    ...chosen,
    disallow: list("disallow"),
    allow: list("allow"),
    sitemaps: list("sitemaps"),
    comment: list("comment"),
    extraLines: list("extra-lines"),
    // Names that were refused are gone, and the group goes with them.
    groups: isAsked && entries.has("group-agents") ? [group] : [],
  };
}

function locate({ option = "", problem, message }: Failure, entries: Entries): FieldProblem | undefined {
  const [, path, index] = /^(.*?)(?:\[(\d+)\])?$/.exec(option.replace(/^groups\[0\]$/, "$&.agents")) ?? [];
  const id = [...entries.keys()].find((candidate) => TEXT_FIELDS[candidate].option === path);
  if (!id) return undefined;
  const own = entries.get(id) ?? [];
  if (own.length === 0)
    return { id, line: undefined, message: "Name the crawlers that these rules are for." };
  return { id, line: own[Number(index)]?.line, message: problem ?? message };
}

/** A refused field is left out and the rest tried again, so that every field hears of its first mistake. */
export function generateFile({ texts, chosen }: Form): Generated {
  const problems: FieldProblem[] = [];
  const entries: Entries = new Map();
  for (const id of Object.keys(TEXT_FIELDS) as FieldId[]) {
    try {
      entries.set(id, TEXT_FIELDS[id].read(texts[id]));
    } catch (error) {
      const { line, problem, message } = toFailure(error);
      problems.push({ id, line, message: problem ?? message });
    }
  }
  for (;;) {
    try {
      const text = generate(optionsOf(entries, chosen));
      return problems.length > 0 ? { problems } : { text };
    } catch (error) {
      const problem = locate(toFailure(error), entries);
      if (!problem && problems.length > 0) return { problems };
      if (!problem) throw error;
      problems.push(problem);
      entries.delete(problem.id);
    }
  }
}
