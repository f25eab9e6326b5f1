/* Advice on single rules. */
import { quote } from "../errors.js";
import { crawlers } from "../crawlers/table.js";
import { evaluate } from "../match/evaluate.js";
import { normalPattern } from "../match/normal-form.js";
import { selectGroup } from "../select/select-group.js";
import { MAX_PATH_LENGTH } from "../limits.js";
import { DIALECTS } from "../syntax/dialect.js";
import type { Robots, Rule } from "../syntax/robots.js";
import type { Findings } from "./findings.js";
import { inLineOrder, type Line, lineAt } from "./lines.js";

/** `/wp-admin/` is left out: every WordPress site has it, so it gives nothing away. */
const SENSITIVE =
  /\/(?:admin(?:istrator)?|phpmyadmin|backups?|dumps?|secrets?|private|confidential|internal|staging|\.git|\.svn|\.env)(?:[/*$.]|$)|\.(?:sql|bak)\$?$/i;
/** Captures the extension of a file. Without one, the pattern is a folder. */
const ASSET =
  /(\.css|\.js)[*$]?$|\/(?:css|js|javascripts?|stylesheets?|assets|static|_next|wp-includes|wp-content(?:\/themes|\/plugins)?)\/?\*?$/;

/** The lines that keep some stylesheet or script from a search crawler, each with such a path. */
function blockedAssets(robots: Robots, suspects: ReadonlySet<Rule>): Map<number, string> {
  const found = new Map<number, string>();
  if (suspects.size === 0) return found;
  for (const crawler of crawlers.filter(({ token }) => token === "Googlebot" || token === "bingbot")) {
    const group = selectGroup(robots, crawler);
    // A few are enough to make the point, and keep the cost linear.
    for (const rule of group.rules.filter((candidate) => suspects.has(candidate)).slice(0, 200)) {
      const start = `/${rule.pattern.replace(/^\/|[*$]+$/g, "").replaceAll("*", "a")}`;
      const paths = ASSET.exec(rule.pattern)?.[1]
        ? [start]
        : ["app.css", "app.js"].map((file) => start.replace(/\/?$/, "/") + file);
      const blocked = paths.find(
        (path) => path.length * 9 < MAX_PATH_LENGTH && evaluate(group, path).rule === rule,
      );
      if (blocked) found.set(rule.line, blocked);
    }
  }
  return found;
}

function hintDuplicates(robots: Robots, lines: readonly Line[], findings: Findings): void {
  // Groups with the same agents are one group to every crawler.
  const seenByAgents = new Map<string, Map<string, number>>();
  for (const { agents, rules } of robots.groups) {
    const audience = agents
      .map(({ name }) => name.toLowerCase())
      .sort()
      .join("\n");
    const seen = seenByAgents.get(audience) ?? new Map<string, number>();
    seenByAgents.set(audience, seen);
    for (const { type, pattern, line } of rules) {
      // Google decodes nothing, so two spellings are a repeat only where it too takes them for one.
      const key = (type === "allow" ? "+" : "") + normalPattern(pattern, DIALECTS.google);
      const first = seen.get(key);
      if (first === undefined) seen.set(key, line);
      else
        findings.add(
          "duplicate-rule",
          lineAt(lines, line),
          `This rule repeats line ${first} and changes nothing. It can be removed.`,
        );
    }
  }
}

export function hintRules(robots: Robots, lines: readonly Line[], findings: Findings): void {
  hintDuplicates(robots, lines, findings);
  const suspects = new Set<Rule>();
  const sensitive = new Set<string>();
  for (const { rules } of robots.groups) {
    for (const rule of rules) {
      const { type, pattern, line } = rule;
      if (type === "allow") continue;
      if (ASSET.test(pattern)) suspects.add(rule);
      if (!SENSITIVE.test(pattern) || sensitive.has(pattern)) continue;
      sensitive.add(pattern);
      const message = `Anyone can read robots.txt, so this rule points to ${quote(pattern)} and does not protect it. If it is private, put it behind a login.`;
      findings.add("sensitive-path", lineAt(lines, line).valueSpan, message);
    }
  }
  for (const [line, path] of inLineOrder(blockedAssets(robots, suspects))) {
    const message = `Search crawlers may not fetch CSS or JavaScript such as ${quote(path)}, so they may render pages wrongly. Allow the files that pages need.`;
    findings.add("blocks-assets", lineAt(lines, line).valueSpan, message);
  }
}
