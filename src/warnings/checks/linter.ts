/* What the linter has to say of its own work, so that no part of it is left out in silence. */
import { quote } from "../../errors.js";
import type { Codes, Findings } from "../check.js";
import { IGNORE_KEYWORD } from "../ignore-comments.js";
import type { LintedFile } from "../linted-file.js";
import { nearestWord } from "../spelling.js";

const codes = {
  "invalid-ignore-comment": { severity: "warning", summary: "An ignore comment names no known code." },
  "check-incomplete": { severity: "warning", summary: "A check reached its work limit before it was done." },
} satisfies Codes;

export function describeUnfinished(code: string): string {
  return `The rules overlap in too many ways to finish the check for ${code}, so such mistakes may be missed. Use fewer wildcards or shared groups.`;
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  for (const comment of file.ignores.comments) {
    // After the first code, words without a hyphen are taken for a reason.
    const unknown = comment.words.find(
      (word, index) => (index === 0 || /\w-\w/.test(word)) && !file.codes.includes(word),
    );
    if (unknown === undefined && comment.words.length > 0) continue;
    const example = `# ${IGNORE_KEYWORD} ${nearestWord(unknown ?? "", file.codes, 4) ?? "crawl-delay"}`;
    const problem =
      unknown === undefined ? "The comment names no code" : `${quote(unknown)} is no warning's code`;
    const message = `${problem}, so it silences nothing. Write it as in "${example} -- your reason".`;
    findings.add("invalid-ignore-comment", comment, message);
  }
}

export const linterCheck = { codes, run };
