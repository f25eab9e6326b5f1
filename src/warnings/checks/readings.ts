/* Rules on whose own path Google and RFC 9309 disagree. */
import { quote } from "../../errors.js";
import type { Work } from "../../paths/work.js";
import { selectGroup } from "../../select/select-group.js";
import type { SelectedGroup } from "../../select/selected-group.js";
import { DIALECTS, type Reading } from "../../syntax/dialect.js";
import { pinned } from "../../syntax/pinned.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { Decider } from "../decider.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { plainFix } from "../suggestions.js";
import type { Fix } from "../warning.js";
import { quoteRule } from "../wording.js";

const codes = {
  "readings-differ": { severity: "warning", summary: "Google reads a rule otherwise than RFC 9309 does." },
} satisfies Codes;

/** The escapes of letters, digits and `-._~`, which no URL needs (RFC 3986, 2.3). */
const NEEDLESS_ESCAPE = /%(?:2[DE]|3\d|[46][1-9A-F]|[57][\dA]|5F|7E)/gi;
/** The readings agree on a pattern that has none of these, and no needless escape. */
const DISPUTED = /[ "'<>^`{}]|\/index\.htm/;

/** A path on which the readings may differ, and the edit after which they agree. */
interface Trial {
  readonly path: string;
  readonly cure: string;
  readonly fix: Fix;
}

function isDisputed(pattern: string): boolean {
  return DISPUTED.test(pattern) || (pattern.includes("%") && pattern.search(NEEDLESS_ESCAPE) >= 0);
}

/** Escapes what a browser would, and nothing else: letters outside ASCII are read alike already. */
function asRequested(pattern: string): string {
  const query = pattern.search(/\?|$/);
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return (
    pattern.slice(0, query).replace(/[ "<>^`{}]/g, escape) + pattern.slice(query).replace(/[ "'<>]/g, escape)
  );
}

function pathSpeltBy(pattern: string): string {
  return pattern
    .replace(/\*?\$?$/, "")
    .replace(/^\*+\/?/, "/")
    .replace(/\*+/g, "x");
}

function trialsOf(rule: Rule, line: Line): Trial[] {
  const { type, pattern } = rule;
  const plain = asRequested(pattern.replace(NEEDLESS_ESCAPE, decodeURIComponent));
  const respelt = {
    cure: `Write ${quoteRule({ type, pattern: plain })}`,
    fix: plainFix(line.replaceValue(plain)),
  };
  const spellings = plain === pattern ? [] : new Set([asRequested(pattern), plain]);
  const trials = Array.from(spellings, (spelling) => ({ path: pathSpeltBy(spelling), ...respelt }));
  const { indexPage } = DIALECTS.google;
  if (type === "allow" && indexPage?.test(pattern)) {
    const folder = plain.replace(indexPage, "/$");
    const fix = { ...line.span(0, 0), text: `Allow: ${folder}${line.lineEnd}` };
    trials.push({ path: pathSpeltBy(folder), cure: `Add ${quoteRule({ type, pattern: folder })}`, fix });
  }
  return trials;
}

function checkRules(file: LintedFile, findings: Findings<typeof codes>, work: Work): void {
  const groupIn = (reading: Reading): SelectedGroup =>
    selectGroup(pinned(file.selector.robots, reading), "Googlebot");
  const group = groupIn("google");
  const google = new Decider(group, work);
  const standard = new Decider(groupIn("rfc9309"), work);
  for (const rule of group.rules) {
    if (!isDisputed(rule.pattern) || findings.isFaulty(rule.line)) continue;
    const line = file.lineAt(rule.line);
    for (const { path, cure, fix } of trialsOf(rule, line)) {
      const deciding = [google.decide(path), standard.decide(path)];
      const [forGoogle, forOthers] = deciding.map((winner) =>
        winner?.type === "disallow" ? "closed" : "open",
      );
      if (forGoogle === forOthers || !deciding.some((winner) => winner?.line === rule.line)) continue;
      const message = `${quote(path)} is ${forGoogle ?? ""} to Googlebot and ${forOthers ?? ""} to crawlers that follow RFC 9309, as they read this rule differently. ${cure}, which both read alike.`;
      const label = `${cure}, which ${rule.type === "allow" ? "opens" : "closes"} ${quote(path)} to ${file.addresseesAt(rule.line)}, in both readings`;
      findings.add("readings-differ", line.valueSpan, message, { suggestions: [{ label, fix }] });
      break;
    }
  }
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  if (!file.unexplained("rule").some(({ value }) => isDisputed(value))) return;
  findings.search("readings-differ", (work) => {
    checkRules(file, findings, work);
  });
}

export const readingCheck = { codes, run };
