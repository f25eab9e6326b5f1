/* Files that close the whole site to search engines. Closing it to any other named crawler is what people mean. */
import { WILDCARD } from "../../crawlers/search-order.js";
import { isClosed } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import type { Landing } from "../../select/selector.js";
import { ROBOTS_PATH } from "../../syntax/dialect.js";
import type { Codes, Findings } from "../check.js";
import { isClosingRule } from "../closing-rule.js";
import { inLineOrder } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { crawlerNamed } from "../meant-crawlers.js";
import { MAIN_ENGINES } from "../search-engines.js";
import { listAgents, listOf } from "../wording.js";

const codes = {
  "blocks-search": { severity: "warning", summary: "The whole site is closed to Google or Bing." },
  "blocks-everything": {
    severity: "hint",
    summary: "The whole site is closed to * or to another search crawler.",
  },
} satisfies Codes;

/** The line that closes the whole site to a crawler, if one does. */
function closingLine(
  landing: Pick<Landing, "reading" | "audience">,
  file: LintedFile,
  work: Work,
): number | undefined {
  const { rules, dialect } = file.rulesOf(landing, work);
  // Allowing robots.txt itself opens nothing of the site.
  const governing = rules.filter(({ pattern }) => pattern !== ROBOTS_PATH && pattern !== `${ROBOTS_PATH}$`);
  return isClosed({ rules: governing, dialect }, work) ? rules.find(isClosingRule)?.line : undefined;
}

/** The engines that each line shuts out. */
function closedToEngines(file: LintedFile, work: Work): Map<number, string[]> {
  const enginesByLine = new Map<number, string[]>();
  for (const [token, engine] of Object.entries(MAIN_ENGINES)) {
    const line = closingLine(file.selector.land(token), file, work);
    if (line !== undefined)
      enginesByLine.set(line, [...(enginesByLine.get(line) ?? []), `${engine} (${token})`]);
  }
  return enginesByLine;
}

function hintOthers(file: LintedFile, findings: Findings<typeof codes>, work: Work): void {
  const reported = closedToEngines(file, work);
  const namesByLine = new Map<number, string[]>();
  // Files turn search engines away by the dozen. Those get one hint between them.
  let namedLine: number | undefined;
  for (const sharers of file.sharers) {
    const names = sharers.names.filter(
      (name) => name === WILDCARD || crawlerNamed(name)?.purpose === "search",
    );
    const own = names.length > 0 ? closingLine(sharers, file, work) : undefined;
    if (own === undefined || reported.has(own) || !findings.wants("blocks-everything", own)) continue;
    const line = names.includes(WILDCARD) ? own : (namedLine ??= own);
    if (!namesByLine.get(line)?.push(...names)) namesByLine.set(line, names);
  }
  for (const [line, names] of inLineOrder(namesByLine)) {
    const message = `The whole site is closed to ${listAgents(names)}. Its pages drop out of those search engines, but a bare address can still be indexed from links. To prevent that too, allow the pages and send noindex.`;
    findings.add("blocks-everything", file.lineAt(line).valueSpan, message);
  }
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const { groups, googleGroups = [] } = file.selector.robots;
  if (![...groups, ...googleGroups].some(({ rules }) => rules.some(isClosingRule))) return;
  findings.search("blocks-search", (work) => {
    for (const [line, engines] of inLineOrder(closedToEngines(file, work))) {
      const message = `This closes the whole site to ${listOf(engines)}, so its pages drop out of search. If that is not meant, as when a staging file has gone live, remove the rule, or give the crawler a group of its own with an empty "Disallow:".`;
      findings.add("blocks-search", file.lineAt(line).valueSpan, message);
    }
  });
  findings.search("blocks-everything", (work) => {
    hintOthers(file, findings, work);
  });
}

export const closedSiteCheck = { codes, run };
