import type { Crawler } from "../../../crawlers/crawler.js";
import { crawlerPurposes } from "../../../crawlers/table.js";
import { checkKeys, refuse } from "../../../errors.js";
import { countSeverities } from "../../../warnings/count-severities.js";
import { counted } from "../counted.js";
import { describeObedience } from "../describe-access.js";
import { checkSites, describeSiteStatus, type SiteAudit } from "../site-audit.js";
import { countByPurpose, type PurposeTotals, summarizeAudit } from "../summarize.js";
import { grid, gridStyle } from "./grid.js";
import { anchorOf, escaped, linkTo, MAY_NOT_OBEY_MARK, shortName } from "./markup.js";
import { STYLE } from "./style.js";

/** Options for {@link sitesToHtml}. */
export interface SitesHtmlOptions {
  /** When the files were read, as the page shall show it. */
  readonly date?: string | undefined;
}

const MAX_ERRORS_SHOWN = 5;
const MAX_LINKS_SHOWN = 12;

function figures(sites: readonly SiteAudit[]): string {
  const figure = (label: string, isBad: boolean, counts: (site: SiteAudit) => boolean): string => {
    const count = sites.filter(counts).length;
    return `<li${isBad && count > 0 ? ' class="bad"' : ""}><b>${count.toLocaleString("en")}</b> ${label}</li>`;
  };
  return `<ul class="figures">
${figure("checked", false, ({ failure }) => failure === undefined)}
${figure("could not be checked", true, ({ failure }) => failure !== undefined)}
${figure("with errors in the file", true, ({ errors = [] }) => errors.length > 0)}
${figure("with a signal against AI training", false, ({ audit }) => audit.some(({ aiTraining }) => aiTraining === "disallowed"))}
</ul>`;
}

/** Among hundreds of sites, these would be lost in the grid. */
function attention(sites: readonly SiteAudit[]): string {
  const item = (label: string, applies: (entry: SiteAudit) => boolean): string => {
    const links = sites.flatMap((entry, index) => (applies(entry) ? linkTo(entry.site, index) : []));
    if (links.length === 0) return "";
    if (links.length <= MAX_LINKS_SHOWN) return `<li><b>${label}:</b> ${links.join(", ")}</li>`;
    return `<li><details><summary><b>${label}:</b> ${counted(links.length, "site")}</summary>${links.join(", ")}</details></li>`;
  };
  const shutsOut = (token: string): string =>
    item(`Home page blocked for ${token}`, ({ audit }) =>
      audit.some((row) => row.crawler.token === token && !row.homeOpen),
    );
  const items = [
    item("Could not be checked", ({ failure }) => failure !== undefined),
    ...["Googlebot", "bingbot"].map(shutsOut),
    item("Errors in the file", ({ errors = [] }) => errors.length > 0),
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

function totals(sites: readonly SiteAudit[]): string {
  const byPurpose = sites.reduce<PurposeTotals[]>((sum, { audit }) => countByPurpose(audit, sum), []);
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

/** The columns of the grid, which are right only if every site was audited for the same crawlers. */
function crawlersOf(sites: readonly SiteAudit[]): Crawler[] {
  const audited = sites.filter(({ failure }) => failure === undefined);
  const columns = audited[0]?.audit.map(({ crawler }) => crawler) ?? [];
  for (const { site, audit } of audited) {
    const fits =
      audit.length === columns.length &&
      audit.every(({ crawler }, index) => crawler.token === columns[index]?.token);
    if (!fits) refuse("invalid-input", "site", site, "an audit of the same crawlers as the first site's");
  }
  return columns;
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
  checkKeys(options, ["date"], "options");
  const { date } = options;
  if (date !== undefined && typeof date !== "string") refuse("invalid-option", "date", date, "text");
  const crawlers = crawlersOf(sites);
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
${crawlers.length > 0 ? totals(sites) + grid(sites, crawlers) : ""}
<section><h2>Each site</h2>
${sites.map(details).join("\n")}</section>
</main>
</html>
`;
}
