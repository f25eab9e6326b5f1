/* Findings about the value of one Allow or Disallow line. */
import { quote } from "../errors.js";
import { startsLikePath } from "../syntax/values.js";
import type { Findings } from "./findings.js";
import type { Line } from "./lines.js";

/** A scheme, or a start that looks more like a host than like a file. */
const NAMES_A_HOST =
  /^(?:[a-z]+:\/\/|www\.|[\w.-]+\.(?:com|net|org)$|[\w.-]+\.(?!php|aspx?|html?|cgi|jsp|do|pl)[a-z]{2,}(?::\d+)?\/)/i;
/** One path that only lacks its slash. `.pdf` and `?id=` more likely lack a star, and `all` is no path. */
const LACKS_ONLY_SLASH =
  /^(?!(?:all|any|none|everything|nothing|yes|no|true|false)$)(?:[\p{L}\d_]|~\w)[^\s:\\]*$/iu;

function checkStart(line: Line, findings: Findings): void {
  const { value } = line;
  const skipped = "A pattern must start with / or *, so crawlers skip this rule.";
  if (NAMES_A_HOST.test(value)) {
    const path = value.replace(/^(?:[a-z]+:\/\/)?[^/]*/i, "") || "/";
    findings.add(
      "invalid-pattern-start",
      line.valueSpan,
      `${skipped} If the URL is on this host, write only its path: ${quote(path)}.`,
    );
    return;
  }
  const at = line.content.length - value.length;
  const fix = LACKS_ONLY_SLASH.test(value) ? line.replace(at, at, "/") : undefined;
  const cure = fix
    ? `Write ${quote(fix.result)}.`
    : /^[.?&][^\s/]+$/.test(value)
      ? `Write ${quote(`/*${value}`)} to match it anywhere, or ${quote(`/${value}`)} at the root.`
      : "Write one path that starts with /.";
  findings.add("invalid-pattern-start", line.valueSpan, `${skipped} ${cure}`, fix);
}

/** `patterns` gives all patterns of the file as written. */
export function checkPattern(line: Line, patterns: () => ReadonlySet<string>, findings: Findings): void {
  const { value } = line;
  if (value === "") return;
  if (!startsLikePath(value)) {
    checkStart(line, findings);
    return;
  }
  if (/[ \t,]\/|[ \t]\*\./.test(value)) {
    const message = `Crawlers read ${quote(value)} as one path, not as several. Write one rule for each path, and %20 for a space.`;
    findings.add("multiple-paths", line.valueSpan, message);
  }
  const dollar = value.indexOf("$");
  // A twin rule with the escape shows that the author means the character.
  if (dollar >= 0 && dollar < value.length - 1 && !patterns().has(value.replace(/\$(?!$)/g, "%24"))) {
    const at = line.content.length - value.length + dollar;
    const message =
      "Only a final $ marks the end of the URL, so here crawlers look for a dollar sign. Move it to the end, or if the URL has one, add the same rule with %24.";
    findings.add("misplaced-dollar", line.span(at, at + 1), message);
  }
  // A hash that touches the pattern, unless a blank and a remark follow it.
  if (line.after(1) === "#" && !/^#+[ \t]+\S/.test(line.after(40))) {
    const { length } = line.content;
    const verb = line.directive === "allow" ? "allows" : "blocks";
    const message = `# starts a comment, so this rule ${verb} all that matches ${quote(value)}. A fragment never reaches a crawler: remove the rule, or write %23 if the path itself has a #.`;
    findings.add("hash-in-pattern", line.span(length, length + 1), message);
  }
}
