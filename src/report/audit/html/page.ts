import type { Crawler } from "../../../crawlers/crawler.js";
import { crawlerPurposes } from "../../../crawlers/table.js";
import { checkKeys, refuse } from "../../../errors.js";
import { detached } from "../../../syntax/detached.js";
import { countSeverities } from "../../../warnings/count-severities.js";
import { counted } from "../counted.js";
import { describeObedience } from "../describe-access.js";
import { checkSites, describeSiteStatus, type SiteAudit } from "../site-audit.js";
import { countByPurpose, type PurposeTotals, summarizeAudit } from "../summarize.js";
import { grid, gridRow, gridStyle } from "./grid.js";
import { anchorOf, escaped, linkTo, MAY_NOT_OBEY_MARK, shortName } from "./markup.js";
import { STYLE } from "./style.js";

/** Options for {@link sitesToHtml} and {@link createSitesPage}. */
export interface SitesHtmlOptions {
  /** When the files were read, as the page shall show it. */
  readonly date?: string | undefined;
}

/** The page of {@link sitesToHtml}, while its sites come in. */
export interface SitesPage {
  /** Adds a site. Its audit and its file are not kept. */
  readonly add: (site: SiteAudit) => void;
  /** Writes the page for the sites so far. */
  readonly toHtml: () => string;
}

/** What the page keeps of a site. */
interface Card {
  readonly site: string;
  readonly hasFailed: boolean;
  readonly hasErrors: boolean;
  readonly refusesTraining: boolean;
  /** The search engines that may not fetch its home page. */
  readonly shutsOut: readonly string[];
  readonly gridRow: string;
  readonly details: string;
}

const MAX_ERRORS_SHOWN = 5;
const MAX_LINKS_SHOWN = 12;
const SEARCH_ENGINES = ["Googlebot", "bingbot"];

function figures(sites: readonly Card[]): string {
  const figure = (label: string, isBad: boolean, counts: (site: Card) => boolean): string => {
    const count = sites.filter(counts).length;
    return `<li${isBad && count > 0 ? ' class="bad"' : ""}><b>${count.toLocaleString("en")}</b> ${label}</li>`;
  };
  return `<ul class="figures">
${figure("checked", false, ({ hasFailed }) => !hasFailed)}
${figure("could not be checked", true, ({ hasFailed }) => hasFailed)}
${figure("with errors in the file", true, ({ hasErrors }) => hasErrors)}
${figure("with a signal against AI training", false, ({ refusesTraining }) => refusesTraining)}
</ul>`;
}

/** Among hundreds of sites, these would be lost in the grid. */
function attention(sites: readonly Card[]): string {
  const item = (label: string, applies: (entry: Card) => boolean): string => {
    const links = sites.flatMap((entry, index) => (applies(entry) ? linkTo(entry.site, index) : []));
    if (links.length === 0) return "";
    if (links.length <= MAX_LINKS_SHOWN) return `<li><b>${label}:</b> ${links.join(", ")}</li>`;
    return `<li><details><summary><b>${label}:</b> ${counted(links.length, "site")}</summary>${links.join(", ")}</details></li>`;
  };
  const items = [
    item("Could not be checked", ({ hasFailed }) => hasFailed),
    ...SEARCH_ENGINES.map((token) =>
      item(`Home page blocked for ${token}`, ({ shutsOut }) => shutsOut.includes(token)),
    ),
    item("Errors in the file", ({ hasErrors }) => hasErrors),
  ].join("");
  return items && `<section><h2>Needs attention</h2><ul class="attention">${items}</ul></section>`;
}

function totalsRow({ purpose, crawlers, all, some, none }: PurposeTotals): string {
  const doubtful = crawlers.filter(describeObedience).length;
  const members = counted(crawlers.length, "crawler") + (doubtful > 0 ? `, ${doubtful} may not obey` : "");
  const bar = Object.entries({ all, some, none }).map(
    ([name, count]) => `<i class="${name}" style="flex:${count}"></i>`,
  );
  return `<tr><th scope="row">${crawlerPurposes[purpose]} <small>${members}</small>
<td>${all}<td>${some}<td>${none}<td class="share"><div class="bar">${bar.join("")}</div>`;
}

function totals(byPurpose: readonly PurposeTotals[]): string {
  const headings = ["all", "some", "none"].map(
    (name) => `<th scope="col"><i class="dot ${name}"></i>Open to ${name}`,
  );
  return `<section><h2>Totals by purpose</h2>
<p class="soft">The number of sites whose home page is open to all, some or none of the crawlers with a purpose.</p>
<table class="totals"><thead><tr><th scope="col">Purpose${headings.join("")}<th scope="col" class="share">Share of sites</thead>
<tbody>${byPurpose.map(totalsRow).join("\n")}</tbody></table></section>`;
}

function errorItems({ errors = [] }: SiteAudit): string[] {
  const item = (label: string, text: string): string =>
    `<li class="is-error"><b class="error">${label}</b> ${escaped(text)}</li>`;
  const items = errors
    .slice(0, MAX_ERRORS_SHOWN)
    .map(({ line, message }) => item(`Error on line ${line}:`, message));
  const more = countSeverities(errors).error - items.length;
  return more > 0 ? [...items, item(`And ${counted(more, "more error")}.`, "")] : items;
}

function details(entry: SiteAudit, index: number): string {
  const { site, failure, audit } = entry;
  const items = summarizeAudit(audit).map(
    ({ kind, text, who }) =>
      `<li class="is-${kind}"><b>${escaped(who.replace(/^all\b(?!-)/, "All"))}</b>: ${escaped(text)}</li>`,
  );
  if (failure !== undefined) items.push(`<li class="is-error">${escaped(failure)}</li>`);
  return `<div class="site" id="${anchorOf(index)}"><h3>${shortName(site)} <small>${escaped(describeSiteStatus(entry))}</small></h3>
<ul>${[...errorItems(entry), ...items].join("\n")}</ul></div>`;
}

function cardOf(entry: SiteAudit, index: number): Card {
  const { site, failure, audit, errors = [] } = entry;
  return {
    site,
    hasFailed: failure !== undefined,
    hasErrors: errors.length > 0,
    refusesTraining: audit.some(({ aiTraining }) => aiTraining === "disallowed"),
    shutsOut: SEARCH_ENGINES.filter((token) =>
      audit.some((row) => row.crawler.token === token && !row.homeOpen),
    ),
    // Both quote rules, which are slices of the file.
    gridRow: detached(gridRow(entry, index)),
    details: detached(details(entry, index)),
  };
}

/** The columns of the grid are right only if every site was audited for the same crawlers. */
function checkColumns({ site, audit }: SiteAudit, columns: readonly Crawler[]): void {
  const fits =
    audit.length === columns.length &&
    audit.every(({ crawler }, index) => crawler.token === columns[index]?.token);
  if (!fits) refuse("invalid-input", "site", site, "an audit of the same crawlers as the first site's");
}

function page(
  sites: readonly Card[],
  crawlers: readonly Crawler[],
  tables: string,
  date: string | undefined,
): string {
  const [only, second] = sites;
  const title = `Who may crawl ${only && !second ? shortName(only.site) : counted(sites.length, "site")}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}${gridStyle(crawlers)}</style>
<main>
<h1>${title}</h1>
<p class="soft">What each site's robots.txt tells ${counted(crawlers.length, "crawler")}${date ? `, as read on ${escaped(date)}` : ""}.
A robots.txt is a request and no lock: a crawler marked ${MAY_NOT_OBEY_MARK} may not obey it.</p>
${figures(sites)}
${attention(sites)}
${tables}
<section><h2>Each site</h2>
${sites.map((card) => card.details).join("\n")}</section>
</main>
</html>
`;
}

/** Builds the page of {@link sitesToHtml} one site at a time, so that a long run need not keep its audits. */
export function createSitesPage(options: SitesHtmlOptions = {}): SitesPage {
  checkKeys(options, ["date"], "options");
  const { date } = options;
  if (date !== undefined && typeof date !== "string") refuse("invalid-option", "date", date, "text");
  const cards: Card[] = [];
  let crawlers: Crawler[] = [];
  let byPurpose: PurposeTotals[] = [];
  let homesBlocked: number[] = [];
  return {
    add(entry): void {
      checkSites([entry]);
      const { failure, audit } = entry;
      if (failure === undefined) {
        if (crawlers.length === 0) crawlers = audit.map(({ crawler }) => crawler);
        checkColumns(entry, crawlers);
        byPurpose = countByPurpose(audit, byPurpose);
        homesBlocked = audit.map(({ homeOpen }, column) => (homesBlocked[column] ?? 0) + Number(!homeOpen));
      }
      cards.push(cardOf(entry, cards.length));
    },
    toHtml(): string {
      const rows = cards.map((card) => card.gridRow);
      const tables = crawlers.length > 0 ? totals(byPurpose) + grid(rows, crawlers, homesBlocked) : "";
      return page(cards, crawlers, tables, date);
    },
  };
}

/**
 * Writes the audits of many sites as one HTML page: totals by purpose, a grid of sites by crawlers, and each site's
 * deciding lines and errors. The page has no script and loads nothing.
 *
 * @throws {@link RobotsError} if the sites were not audited for the same crawlers.
 * @example
 * ```js
 * import { auditCrawlers, parse, sitesToHtml } from "robotstxt-kit";
 *
 * const audit = auditCrawlers(parse("User-agent: GPTBot\nDisallow: /"), { agents: ["Googlebot", "GPTBot"] });
 * console.log(sitesToHtml([{ site: "example.com", audit }]).slice(0, 15)); // => <!doctype html>
 * ```
 */
export function sitesToHtml(sites: readonly SiteAudit[], options: SitesHtmlOptions = {}): string {
  checkSites(sites);
  const sitesPage = createSitesPage(options);
  for (const site of sites) sitesPage.add(site);
  return sitesPage.toHtml();
}
