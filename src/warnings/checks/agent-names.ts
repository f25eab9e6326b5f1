/* Names on User-agent lines that no crawler looks for. */
import { WILDCARD } from "../../crawlers/search-order.js";
import { quote } from "../../errors.js";
import { namesOf } from "../../select/agent-names.js";
import { DIALECTS } from "../../syntax/dialect.js";
import type { Codes, Findings } from "../check.js";
import { crawlerNamed, crawlersMeantBy } from "../meant-crawlers.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { effectOf, suggest } from "../suggestions.js";
import { listAgents } from "../wording.js";

const codes = {
  "misspelt-agent": { severity: "warning", summary: "A name is near a known crawler's, and misses it." },
  "retired-agent": { severity: "warning", summary: "A name is retired, and its successor is not named." },
  "nonstandard-token": { severity: "hint", summary: "A name has characters that RFC 9309 does not allow." },
} satisfies Codes;

/** The name without a version or a final star, which crawlers pass over. */
function nameOn({ value }: Line): string {
  return /[/*]/.test(value) ? value.replace(/\/.*|\*$/s, "").trimEnd() : value;
}

/** Whether the file names the crawler, or this line reaches it as a fallback that it documents. */
function isReached(token: string, line: Line, { selector }: LintedFile): boolean {
  const { audience, reading } = selector.land(token);
  const found = audience?.name.toLowerCase() ?? "";
  const isFallback = namesOf(line.value.toLowerCase(), DIALECTS[reading]).includes(found);
  // "Googlebot Image" reaches its crawler as Googlebot, and so it also reaches the one that it should not.
  return found === token.toLowerCase() || (isFallback && !token.includes("-"));
}

function checkName(line: Line, name: string, file: LintedFile, findings: Findings<typeof codes>): void {
  const known = crawlerNamed(name);
  if (known && !known.replacedBy) return;
  const meant = known?.replacedBy ? [known.replacedBy] : crawlersMeantBy(name);
  const [token] = meant;
  if (token === undefined || meant.some((other) => isReached(other, line, file))) return;

  if (known) {
    const message = `${quote(name)} is a retired name. Its crawler now looks for ${token}, which the file does not name, so this group misses it. Add "User-agent: ${token}".`;
    const added = `User-agent: ${token}`;
    const addition = {
      label: `Add ${quote(added)}, which ${effectOf(added, token)}`,
      fix: { ...line.span(0, 0), text: added + line.lineEnd },
    };
    findings.add("retired-agent", line.valueSpan, message, { suggestions: [addition] });
  } else {
    const [stump = ""] = namesOf(name, DIALECTS.google);
    const effect = crawlerNamed(stump)
      ? `and this line names ${stump} instead`
      : `so this group misses ${token}`;
    const sideEffect = crawlerNamed(stump) && `It also opens to ${stump} what only this group closes to it`;
    const names = meant.map(quote).join(" or ");
    const message = `No known crawler looks for ${quote(name)}, ${effect}. Write ${names}.`;
    const suggestions = meant.map((other) => suggest(file, line.replaceValue(other), sideEffect));
    findings.add("misspelt-agent", line.valueSpan, message, { suggestions });
  }
}

function hintOddNames(lines: readonly Line[], findings: Findings<typeof codes>): void {
  const odd = lines.filter(
    (line) =>
      !/^[a-z_-]+(?:\*+$|\/|$)/i.test(line.value) &&
      !findings.isFaulty(line.line) &&
      findings.wants("nonstandard-token", line.line) &&
      !crawlerNamed(nameOn(line)),
  );
  const [first, ...others] = odd;
  if (!first) return;
  const [cut] = namesOf(first.value, DIALECTS.google);
  const reading = cut === undefined ? "finds no name here" : `reads only ${quote(cut)}`;
  const also = others.length > 0 ? ` The same goes for ${listAgents(others.map(({ value }) => value))}.` : "";
  const message = `A name should hold only letters, _ and -, and a strict crawler ${reading}. Keep it if its crawler documents this name.${also}`;
  findings.add("nonstandard-token", first.valueSpan, message);
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const lines = file.unexplained("user-agent").filter(({ value }) => value !== WILDCARD);
  for (const line of lines) {
    if (!findings.isFaulty(line.line)) checkName(line, nameOn(line), file, findings);
  }
  if (findings.wants("nonstandard-token")) hintOddNames(lines, findings);
}

export const agentNameCheck = { codes, run };
