/* Rules that repeat an earlier one. */
import { normalPattern } from "../../match/normal-form.js";
import { DIALECTS } from "../../syntax/dialect.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import type { LintedFile } from "../linted-file.js";
import { MAX_APART } from "../wording.js";

const codes = {
  "duplicate-rule": { severity: "hint", summary: "A rule repeats an earlier one for the same crawlers." },
} satisfies Codes;

interface Repeat {
  readonly line: number;
  readonly original: number;
}

/** Shopify and others write both `%2B` and `%2b` on purpose, for crawlers that compare letter by letter. */
function differInCase(a: string, b: string): boolean {
  return a !== b && a.toLowerCase() === b.toLowerCase();
}

/** The repeats in runs that no other rule interrupts, as when a block was pasted twice. */
function runsOfRepeats({ robots }: LintedFile, findings: Findings<typeof codes>): Repeat[][] {
  const runs: Repeat[][] = [];
  let current: Repeat[] | undefined;
  // Groups with the same agents are one group to every crawler.
  const seenByAgents = new Map<string, Map<string, Rule>>();
  for (const { agents, rules } of robots.groups) {
    const audience = agents
      .map(({ name }) => name.toLowerCase())
      .sort()
      .join("\n");
    const seen = seenByAgents.get(audience) ?? new Map<string, Rule>();
    seenByAgents.set(audience, seen);
    for (const rule of rules) {
      const { type, pattern, line } = rule;
      // Google decodes nothing, so two spellings are a repeat only where it too takes them for one.
      const key = (type === "allow" ? "+" : "") + normalPattern(pattern, DIALECTS.google);
      const first = seen.get(key);
      if (!first) seen.set(key, rule);
      const original = first && !differInCase(first.pattern, pattern) ? first.line : undefined;
      if (original === undefined || !findings.wants("duplicate-rule", line)) current = undefined;
      else if (current) current.push({ line, original });
      else runs.push((current = [{ line, original }]));
    }
  }
  return runs;
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  if (!findings.wants("duplicate-rule")) return;
  for (const repeats of runsOfRepeats(file, findings)) {
    const isLong = repeats.length > MAX_APART;
    const rest = isLong
      ? ` So can the next ${repeats.length - 1} rules, down to line ${repeats.at(-1)?.line ?? 0}.`
      : "";
    for (const { line, original } of isLong ? repeats.slice(0, 1) : repeats) {
      const message = `This rule repeats line ${original} and changes nothing. It can be removed.${rest}`;
      findings.add("duplicate-rule", file.lineAt(line), message);
    }
  }
}

export const duplicateCheck = { codes, run };
