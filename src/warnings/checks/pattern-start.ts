/* Rules that crawlers skip, because their pattern starts with neither / nor *. */
import { quote } from "../../errors.js";
import { leadingHost } from "../../syntax/host-name.js";
import { startsLikePath } from "../../syntax/values.js";
import type { Codes, Details, Findings } from "../check.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { suggest } from "../suggestions.js";
import { unicodePattern } from "../unicode-pattern.js";

const codes = {
  "invalid-pattern-start": { severity: "error", summary: "A pattern starts with neither / nor *." },
} satisfies Codes;

const NO_PATH = /^(?:all|any|none|everything|nothing|yes|no|true|false)$|[\s\\]|^["'^(<]|^[^/?=]*:/i;
/** A name in the root folder. `tab=` is more likely a parameter, and `pdf$` the end of a name. */
const LACKS_ONLY_SLASH = "^(?![^/?]*[=&]|[^/.]*\\$$)(?:[\\p{L}\\d_]|~\\w)[^:,]*$";

function cureFor(line: Line, file: LintedFile): [cure: string, details: Details] {
  const { value } = line;
  if (/^[a-z]+:\/\//i.test(value) || leadingHost(value)) {
    const path = value.replace(/^(?:[a-z]+:\/\/)?[^/?]*\/?/i, "/");
    const suggestions = [suggest(file, line.replaceValue(path))];
    return [`If the URL is on this host, write only its path: ${quote(path)}.`, { suggestions }];
  }
  if (NO_PATH.test(value)) return ["Write one path that starts with /.", {}];
  if (value.startsWith("./") || value.startsWith("../")) {
    const path = value.replace(/^(?:\.\.?\/)+/, "/");
    return [
      `Write the path from the root, as in ${quote(path)}.`,
      { suggestions: [suggest(file, line.replaceValue(path))] },
    ];
  }
  const start = line.content.length - value.length;
  const atRoot = line.replace(start, start, "/");
  if (unicodePattern(LACKS_ONLY_SLASH).test(value))
    return [`Write ${quote(atRoot.result)}.`, { fix: atRoot }];
  return [
    `Write ${quote(`/*${value}`)} to match it anywhere, or ${quote(`/${value}`)} at the root.`,
    { suggestions: [suggest(file, line.replace(start, start, "/*")), suggest(file, atRoot)] },
  ];
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  for (const line of file.unexplained("rule")) {
    if (line.value === "" || startsLikePath(line.value)) continue;
    line.isExplained = true;
    const [cure, details] = cureFor(line, file);
    const message = `A path must start with / or *, so crawlers skip this rule. ${cure}`;
    findings.add("invalid-pattern-start", line.valueSpan, message, details);
  }
}

export const patternStartCheck = { codes, run };
