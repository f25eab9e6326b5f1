/* Sitemaps that crawlers cannot fetch, or may not. */
import { quote } from "../../errors.js";
import { isClosed } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { Decider } from "../decider.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { MAIN_ENGINES, searchTokens } from "../search-engines.js";
import { plainFix } from "../suggestions.js";
import { type UrlFault, urlFault } from "../url-fault.js";
import { listAgents, quoteRule } from "../wording.js";

const codes = {
  "invalid-sitemap": { severity: "error", summary: "A Sitemap line does not hold one full, public URL." },
  "sitemap-blocked": { severity: "warning", summary: "A rule closes a listed sitemap to a search crawler." },
} satisfies Codes;

function reportFault(
  line: Line,
  { problem, example, meant }: UrlFault,
  findings: Findings<typeof codes>,
): void {
  const cure = meant.length > 1 ? "Give each its own line, as in" : "Write it as in";
  const message = `${problem}, so crawlers cannot fetch the sitemap. ${cure} ${quote(`Sitemap: ${example}`)}.`;
  const edit = meant.length > 1 ? "Give each URL its own Sitemap line" : `Write ${quote(example)}`;
  const fix = plainFix(line.replaceValue(meant.join(`${line.lineEnd}Sitemap: `)));
  const suggestions = meant.length > 0 ? [{ label: `${edit}, which opens and closes nothing`, fix }] : [];
  findings.add("invalid-sitemap", line.valueSpan, message, { suggestions });
}

/** The rule that closes each sitemap to a crawler, where one does. */
type Blocks = readonly (Rule | undefined)[];

/**
 * Sites keep regional engines out of whole sections on purpose, sitemaps and all. So for those it is a mistake
 * only if the home page is open and every sitemap is closed.
 */
function blocksFor(token: string, lines: readonly Line[], file: LintedFile, work: Work): Blocks {
  const group = file.selector.select(token);
  const decider = new Decider(group, work);
  const blocker = (url: string): Rule | undefined => {
    const rule = decider.decide(url);
    return rule?.type === "disallow" ? rule : undefined;
  };
  const blocks = lines.map(({ value }) => blocker(value));
  if (!blocks.some(Boolean)) return [];
  const matters = token in MAIN_ENGINES ? !isClosed(group, work) : blocks.every(Boolean) && !blocker("/");
  return matters ? blocks : [];
}

function checkAccess(
  lines: readonly Line[],
  file: LintedFile,
  findings: Findings<typeof codes>,
  work: Work,
): void {
  const byKey = new Map<string, { blocks: Blocks; tokens: string[] }>();
  for (const token of searchTokens()) {
    const { key } = file.selector.land(token);
    if (!byKey.get(key)?.tokens.push(token))
      byKey.set(key, { blocks: blocksFor(token, lines, file, work), tokens: [token] });
  }
  const groups = [...byKey.values()].filter(({ blocks }) => blocks.length > 0);
  lines.forEach((line, index) => {
    const rule = groups.find(({ blocks }) => blocks[index])?.blocks[index];
    if (!rule) return;
    const tokens = groups.flatMap((group) => (group.blocks[index]?.line === rule.line ? group.tokens : []));
    const allow = quoteRule({ type: "allow", pattern: line.value.replace(/^[a-z]+:\/\/[^/?]*\/?/i, "/") });
    const message = `${listAgents(tokens)} may not fetch this sitemap, because of ${quoteRule(rule)} on line ${rule.line}. If it is on this host, add ${allow} to that group.`;
    findings.add("sitemap-blocked", line.valueSpan, message);
  });
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const valid: Line[] = [];
  for (const line of file.unexplained("sitemap")) {
    const fault = urlFault(line.value, "/sitemap.xml");
    if (fault) reportFault(line, fault, findings);
    else valid.push(line);
  }
  if (valid.length === 0) return;
  findings.search("sitemap-blocked", (work) => {
    checkAccess(valid, file, findings, work);
  });
}

export const sitemapCheck = { codes, run };
