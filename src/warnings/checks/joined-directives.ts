/* Directives that have lost the line break between them. */
import { quote } from "../../errors.js";
import type { Codes, Findings } from "../check.js";
import { type Line, readLine } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { effectOf, plainFix } from "../suggestions.js";
import type { Suggestion } from "../warning.js";
import { listAgents, listOf } from "../wording.js";
import { isKnownExtension } from "./vendor.js";

const codes = {
  "joined-directives": { severity: "error", summary: "A second directive stands on the same line." },
} satisfies Codes;

/**
 * After a blank, a directive's name and colon are enough. Glued to a value they may be part of a path, as in
 * `/wiki/Sitemap:Help`, so there a fitting value must follow.
 */
const SECOND_DIRECTIVE =
  /(?<=^|[ \t])(?:user-agent|(?:dis)?allow|sitemap|crawl-delay|content-(?:signal|usage)|host|clean-param|noindex|license)[ \t]*:|(?<![?&=])(?:user-agent: ?[\w*]|(?:dis)?allow:(?: ?\/| \*|$)|sitemap: ?https?:|crawl-delay: ?\d|content-(?:signal|usage): )/gi;

/** The content, cut before each further directive. */
function partsOf({ content }: Line): { text: string; start: number }[] {
  const valueStart = content.indexOf(":") + 1;
  const later = Array.from(
    content.slice(valueStart).matchAll(SECOND_DIRECTIVE),
    ({ index }) => valueStart + index,
  );
  const starts = [0, ...later];
  return starts.map((start, index) => ({ text: content.slice(start, starts[index + 1]).trimEnd(), start }));
}

function splitLine(line: Line, parts: readonly string[], file: LintedFile): Suggestion {
  let addressees = file.addresseesAt(line.line);
  const effects: string[] = [];
  for (const part of parts) {
    const read = readLine(part);
    if (read?.directive === "user-agent") addressees = listAgents([read.value]);
    else if (read?.isRule && read.value) effects.push(effectOf(part, addressees));
    if (effects.length > 3) break;
  }
  const regroups = parts.some((part) => /^user-agent/i.test(part));
  const effect = listOf(effects) || "opens and closes nothing by itself";
  const further = regroups ? `. It also changes which of the lines below are for ${addressees}` : "";
  const fix = plainFix(line.replace(0, line.content.length, parts.join(line.lineEnd)));
  return { label: `Put each directive on its own line, which ${effect}${further}`, fix };
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  for (const line of file.lines) {
    if (line.isExplained || !line.value.includes(":") || line.value.search(SECOND_DIRECTIVE) < 0) continue;
    if (!line.directive && !isKnownExtension(line.content)) continue;
    const parts = partsOf(line);
    const second = parts[1];
    if (!second) continue;
    line.isExplained = true;
    const effect = line.directive === "user-agent" ? "skip it" : "take it for part of the first one's value";
    const message = `${quote(second.text)} is a second directive on this line, so crawlers ${effect}. Start a new line for it.`;
    const texts = parts.map(({ text }) => text);
    // A name that was typed twice needs no line of its own.
    if (texts[0]?.toLowerCase() === /^[^:]*:/.exec(second.text)?.[0].toLowerCase()) texts.shift();
    const span = line.span(second.start, second.start + second.text.length);
    findings.add("joined-directives", span, message, { suggestions: [splitLine(line, texts, file)] });
  }
}

export const joinedDirectiveCheck = { codes, run };
