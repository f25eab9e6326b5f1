/* Rules that keep stylesheets and scripts from search crawlers. */
import { quote } from "../../errors.js";
import { isClosed, matchesEverything } from "../../paths/site-access.js";
import type { Work } from "../../paths/work.js";
import type { Rule } from "../../syntax/robots.js";
import type { Codes, Findings } from "../check.js";
import { Decider } from "../decider.js";
import { inLineOrder } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { MAIN_ENGINES } from "../search-engines.js";
import { furtherLines, MAX_APART } from "../wording.js";

const codes = {
  "blocks-assets": { severity: "hint", summary: "CSS or JavaScript is closed to search crawlers." },
} satisfies Codes;

const ASSET_FILE = /\.(?:css|js)[*$]?$/;
const ASSET_FOLDER =
  /\/(?:css|js|javascripts?|stylesheets?|assets|static|_next|_nuxt|_astro|wp-includes|wp-content(?:\/themes|\/plugins)?)\/?\*?$/;

function namesAssets({ pattern }: Rule): boolean {
  return ASSET_FILE.test(pattern) || ASSET_FOLDER.test(pattern);
}

/** A script or a folder deep in one section, such as `/sub/paywall/js/`, is closed on purpose and renders no page. */
function isSiteWide({ pattern }: Rule): boolean {
  const isShallow = (pattern.match(/\/[^/*$]/g)?.length ?? 0) <= 2;
  return (
    isShallow ||
    /\*\.|\/(?:wp-|_n|(?:themes?|templates?|skins?|static|assets|dist|build)\/[^*$])/.test(pattern)
  );
}

/** Whether the Allow rules of a site that is otherwise closed open pages, and no stylesheet or script. */
function allowsOnlyPages(rules: readonly Rule[]): boolean {
  const allows = rules.filter(({ type }) => type === "allow");
  return (
    !allows.some(namesAssets) &&
    allows.some(({ pattern }) => !/\.(?:txt|xml|gz|ico)\$?$|^\/(?:\.well-known|sitemap)/.test(pattern))
  );
}

/** Stylesheets and scripts that the pattern would match. */
function examplesOf(pattern: string): string[] {
  const start = `/${pattern.replace(/^\*?\/|\*?\$?$/g, "").replace(/\*+/g, "app")}`;
  if (ASSET_FILE.test(pattern)) return [start];
  // Next.js keeps them all in one subfolder, which sites often allow.
  const folder = start.replace(/\/?$/, "/").replace(/\/_next\/$/, "/_next/static/");
  return [`${folder}app.css`, `${folder}app.js`];
}

function* blockedAssets(
  token: string,
  file: LintedFile,
  work: Work,
): Generator<[line: number, path: string]> {
  const group = file.selector.select(token);
  if (isClosed(group, work)) return;
  const decider = new Decider(group, work);
  let onlyPages: boolean | undefined;
  for (const rule of group.rules) {
    if (rule.type === "allow") continue;
    const closesAll = matchesEverything(rule.pattern);
    if (!(closesAll ? (onlyPages ??= allowsOnlyPages(group.rules)) : namesAssets(rule) && isSiteWide(rule)))
      continue;
    const path = examplesOf(closesAll ? "/assets/" : rule.pattern).find(
      (url) => decider.decide(url) === rule,
    );
    if (path) yield [rule.line, path];
  }
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const paths = new Map<number, string>();
  findings.search("blocks-assets", (work) => {
    for (const token of Object.keys(MAIN_ENGINES)) {
      for (const [line, path] of blockedAssets(token, file, work)) paths.set(line, path);
    }
  });
  const found = inLineOrder(paths).filter(([line]) => findings.wants("blocks-assets", line));
  const isMany = found.length > MAX_APART;
  for (const [line, path] of isMany ? found.slice(0, 1) : found) {
    const message = `Search crawlers may not fetch CSS or JavaScript such as ${quote(path)}, so they may see your pages broken or empty. Allow the files that the pages need.${isMany ? furtherLines(found.length) : ""}`;
    findings.add("blocks-assets", file.lineAt(line).valueSpan, message);
  }
}

export const assetCheck = { codes, run };
