import { quote } from "../errors.js";
import { matchesEverything } from "../paths/site-access.js";
import { startsLikePath } from "../syntax/values.js";
import { type ProposedFix, readLine } from "./lines.js";
import type { LintedFile } from "./linted-file.js";
import type { Fix, Suggestion } from "./warning.js";
import { listAgents } from "./wording.js";

export function plainFix({ line, column, endColumn, text }: Fix): Fix {
  return { line, column, endColumn, text };
}

function describeUrls(pattern: string): string {
  if (matchesEverything(pattern)) return "the whole site";
  const [, star, literal] = /^(\/?\*)?([^*$]+)\**$/.exec(pattern) ?? [];
  if (literal === undefined) return `the URLs that match ${quote(pattern)}`;
  return `the URLs that ${star ? "hold" : "start with"} ${quote(literal)}`;
}

/** What a line opens or closes once crawlers can read it, as the end of "..., which". */
export function effectOf(text: string, addressees: string): string {
  const line = readLine(text);
  if (line?.directive === "user-agent")
    return `closes to ${listAgents([line.value])} what this group disallows, and opens to it what only its present group disallows`;
  if (!line?.isRule || !startsLikePath(line.value)) return "opens and closes nothing";
  return `${line.directive === "allow" ? "opens" : "closes"} ${describeUrls(line.value)} to ${addressees}`;
}

/** Offers an edit of one line, with what it opens or closes. `sideEffect` is a further sentence. */
export function suggest(file: LintedFile, fix: ProposedFix, sideEffect?: string): Suggestion {
  const label = `Write ${quote(fix.result)}, which ${effectOf(fix.result, file.addresseesAt(fix.line))}`;
  return { label: sideEffect ? `${label}. ${sideEffect}` : label, fix: plainFix(fix) };
}
