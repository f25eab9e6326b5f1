/* Patterns that crawlers obey, but that do not match what they seem to. */
import { quote } from "../../errors.js";
import type { Codes, Findings } from "../check.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { suggest } from "../suggestions.js";

const codes = {
  "multiple-paths": { severity: "warning", summary: "A rule holds several paths." },
  "misplaced-dollar": { severity: "warning", summary: "A $ stands before the end of a pattern." },
  "hash-in-pattern": { severity: "warning", summary: "A # cuts a pattern short." },
  "url-in-pattern": { severity: "warning", summary: "A pattern is a full URL with a slash before it." },
  "placeholder-in-pattern": {
    severity: "warning",
    summary: "A pattern holds a route parameter, such as [id].",
  },
  "regex-in-pattern": { severity: "warning", summary: "A pattern is written as a regular expression." },
} satisfies Codes;

/** Every finding but that on a hash needs one of these characters, and few patterns have any. */
const UNUSUAL = /[ \t,;:[{\\|]|\$./s;
const ORIGIN = /^\/https?:\/\/?[\w-]+\.[\w.:-]+(?:\/|$)/i;
/** A whole segment, as the routers of web frameworks write it. */
const PLACEHOLDER = /(?<=\/)(?:\[\[?(?:\.\.\.)?[a-z_]\w*\]\]?|\{[a-z_]\w*\}|:[a-z_]\w+)(?=\/|\*?\$?$)/gi;
const REGEX_SYNTAX = /\\[dw.?]|\[\^?(?:0-9|a-z)[\w-]{0,20}\]|\([\w?:|-]{1,80}\|[\w|-]{1,80}\)/i;

function checkSyntax(line: Line, file: LintedFile, findings: Findings<typeof codes>): void {
  const { value } = line;
  if (/[ \t,]\/|[\w/];\/|[ \t]\*\./.test(value)) {
    const message = `Crawlers read ${quote(value)} as one path, not as several. Write one rule for each path, and %20 for a space.`;
    findings.add("multiple-paths", line.valueSpan, message);
  }
  if (ORIGIN.test(value)) {
    const path = value.replace(ORIGIN, "/");
    const message = `Crawlers compare a rule with the path alone, so this one misses the page that it names. Write ${quote(path)}.`;
    findings.add("url-in-pattern", line.valueSpan, message, {
      suggestions: [suggest(file, line.replaceValue(path))],
    });
  }
  const placeholder = value.match(PLACEHOLDER)?.[0];
  const pattern = value.replace(PLACEHOLDER, "*").replace(/\*+/g, "*");
  // Sites write `*/{image}` and `/[path]/` on purpose, against links that crawlers pick out of their templates.
  if (placeholder && !/^\/?\*/.test(value) && /\w/.test(pattern)) {
    const message = `Crawlers look for the very text ${quote(placeholder)}, so this rule misses the real pages. A * stands for any text: ${quote(pattern)}.`;
    const suggestions = [suggest(file, line.replaceValue(pattern))];
    findings.add("placeholder-in-pattern", line.valueSpan, message, { suggestions });
  }
  const syntax = REGEX_SYNTAX.exec(value)?.[0];
  if (syntax) {
    const message = `A pattern is no regular expression, so crawlers look for the very text "${syntax}". Only * and a final $ are special: write one rule for each case.`;
    findings.add("regex-in-pattern", line.valueSpan, message);
  }
}

function checkDollar(
  line: Line,
  patterns: () => ReadonlySet<string>,
  findings: Findings<typeof codes>,
): void {
  const { value } = line;
  const dollar = value.search(/\$(?!$|\{|%7B)/i);
  // `${name}` is a link that leaked from a template. A twin rule with the escape shows that the author means the character.
  if (dollar < 0 || patterns().has(value.replace(/\$(?!$)/g, "%24"))) return;
  const at = line.content.length - value.length + dollar;
  const message =
    "Only a final $ marks the end of the URL, so here crawlers look for a dollar sign. Move it to the end, or if the URL has one, add the same rule with %24.";
  findings.add("misplaced-dollar", line.span(at, at + 1), message);
}

/** A hash that touches the pattern, unless a blank and a remark follow it. */
function checkHash(line: Line, findings: Findings<typeof codes>): void {
  if (line.after(1) !== "#" || /^#+[ \t]+\S/.test(line.after(40))) return;
  const { length } = line.content;
  const verb = line.directive === "allow" ? "allows" : "blocks";
  const message = `# starts a comment, so this rule ${verb} all that matches ${quote(line.value)}. Crawlers never ask for the part of a URL after a #: remove the rule, or write %23 if the path itself has one.`;
  findings.add("hash-in-pattern", line.span(length, length + 1), message);
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const lines = file.unexplained("rule");
  let allPatterns: Set<string> | undefined;
  const patterns = (): Set<string> => (allPatterns ??= new Set(lines.map(({ value }) => value)));
  for (const line of lines) {
    if (UNUSUAL.test(line.value)) {
      checkSyntax(line, file, findings);
      checkDollar(line, patterns, findings);
    }
    if (line.value !== "") checkHash(line, findings);
  }
}

export const patternCheck = { codes, run };
