import { describe, expect, test } from "vitest";
import {
  auditCrawlers,
  auditToCsv,
  countByPurpose,
  crawlers,
  createSitesPage,
  describeAccess,
  describeAuditNotes,
  describeTraining,
  getWarnings,
  parse,
  sitesToCsv,
  sitesToHtml,
  summarizeAudit,
} from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

const AGENTS = ["Googlebot", "GPTBot", "Bytespider"];
const auditOf = (rules, agents = AGENTS) =>
  auditCrawlers(parse(lines("User-agent: *", ...rules)), { agents });

test.each([
  [[], "Open"],
  [["Disallow: /"], "Closed by line 2 (Disallow /)"],
  [["Disallow: /cart"], "Partly closed by line 2 (Disallow /cart), home page open"],
  [
    ["Disallow: /", "Allow: /a"],
    "Partly closed, home page blocked by line 2 (Disallow /); a part is allowed by line 3 (Allow /a)",
  ],
])("describeAccess under %j", (rules, text) => {
  expect(describeAccess(auditOf(rules)[0])).toBe(text);
});

test("no wording says closed of a crawler that may not obey without saying so", () => {
  for (const row of auditOf(
    ["Disallow: /"],
    crawlers.filter(({ obeysWildcard }) => obeysWildcard),
  )) {
    const site = { site: "a", audit: [row] };
    const texts = [
      describeAccess(row),
      summarizeAudit([row])[0].who,
      auditToCsv([row]),
      /title="[^"]*/.exec(sitesToHtml([site]))[0],
    ];
    expect(texts.map((text) => /not obey/.test(text))).toEqual(texts.map(() => row.crawler.obeys !== "yes"));
  }
});

test("a statement on AI training for some paths is not passed off as the whole site's", () => {
  const [row] = auditOf(["Content-Signal: ai-train=no", "Content-Signal: /docs/ ai-train=yes"]);
  expect(describeTraining(row)).toBe("disallowed, but allowed on some paths, such as /docs/");
});

test("a retired name points to the one in use", () => {
  expect(describeAuditNotes(auditOf([], ["anthropic-ai"])[0])).toContain("A retired name: use ClaudeBot");
});

test("a summary names the few, and then all others", () => {
  const rules = [
    "Content-Signal: ai-train=no",
    "Disallow:",
    "User-agent: GPTBot",
    "User-agent: Bytespider",
    "Disallow: /",
  ];
  const audit = auditOf(rules, [...AGENTS, "CCBot", "ClaudeBot", "bingbot", "Applebot"]);
  expect(summarizeAudit(audit).map(({ text, who }) => `${text}: ${who}`)).toEqual([
    "Closed by line 6 (Disallow /): GPTBot, Bytespider (may not obey)",
    "Open: all others",
    "AI training disallowed: all but GPTBot, Bytespider",
  ]);
});

test("totals count the sites whose home page is open to all, some or none of a purpose", () => {
  const audits = [["Disallow: /a"], ["Disallow: /$"], ["Disallow:", "User-agent: GPTBot", "Disallow: /"]].map(
    (rules) => auditOf(rules),
  );
  expect([...audits, []].reduce((totals, audit) => countByPurpose(audit, totals), [])).toMatchObject([
    { purpose: "search", all: 2, some: 0, none: 1 },
    { purpose: "ai-training", all: 1, some: 1, none: 1 },
  ]);
});

test("a huge line is cut wherever it is repeated for each crawler", () => {
  const audit = auditOf([`Content-Signal: a=${"b".repeat(9000)}`, `Disallow: /${"*".repeat(9000)}`]);
  for (const text of [auditToCsv(audit), describeAccess(audit[1]), describeAuditNotes(audit[1]).join()])
    expect(text.length).toBeLessThan(2500);
});

describe("many sites", () => {
  const robots = parse('User-agent: *\nDisallow: /<b>"\nDisalow: <script>');
  const sites = [
    {
      site: "=<img src=x>",
      fetched: { status: "found", httpStatus: 200 },
      audit: auditCrawlers(robots, { agents: AGENTS }),
      errors: getWarnings(robots),
    },
    {
      site: "b.example",
      fetched: { status: "unavailable", httpStatus: 403 },
      failure: "Refused <i>",
      audit: [],
    },
  ];

  test("an audit's CSV has the deciding lines", () => {
    expect(auditToCsv(auditOf(["Content-Signal: ai-train=no", "Disallow: /a,"])).split("\r\n")[1]).toBe(
      'search,Googlebot,Google,partly-closed,"*, as no group names it (line 1)",ai-train=no,/,"/a,",,open,"Line 3: Disallow /a,",,disallowed,yes,,yes',
    );
  });

  test("CSV has the fetch status, a record for a failure, and no formula", () => {
    const records = sitesToCsv(sites).split("\r\n");
    expect(records[0]).toMatch(/,Proven,Site,Status,Errors$/);
    expect(records[1]).toMatch(/,'=<img src=x>,HTTP 200,\d$/);
    expect(records[4]).toBe(",,,error,,,,,Refused <i>,,,,,,,,b.example,Not checked: HTTP 403,");
  });

  test("the page keeps a file's text as text, and loads nothing", () => {
    const html = sitesToHtml(sites, { date: "<script>" });
    expect(html).not.toMatch(/<img|<script|<i>R|\/<b>|<link|url\(|href="[^#]/);
    expect(html).toContain("Disallow /&#60;b&#62;&#34;");
    expect(html).toContain("Error on line 3");
    expect(html).toContain('Could not be checked:</b> <a href="#site-2">b.example</a>');
    expect(html).not.toContain("everything is allowed");
  });

  test("sites that were audited for different crawlers make no grid", () => {
    const other = { site: "c", audit: auditOf([], AGENTS.toReversed()) };
    expect(refusal(() => sitesToHtml([...sites, other])).code).toBe("invalid-input");
  });
});

test.each([describeAccess, auditToCsv, summarizeAudit, sitesToCsv, sitesToHtml])(
  "%o refuses other values",
  (write) => {
    expect(refusal(() => write(parse(""))).code).toBe("invalid-input");
  },
);

test("a page takes sites one at a time, and a failure before the first audit spans all columns", () => {
  const page = createSitesPage();
  page.add({ site: "down.example", audit: [], failure: "No answer." });
  page.add({ site: "closed.example", audit: auditOf(["Disallow: /"]) });
  expect(() => page.add({ site: "other.example", audit: auditOf([], ["GPTBot"]) })).toThrow("same crawlers");
  expect(page.toHtml()).toContain("Who may crawl 2 sites");
  expect(page.toHtml()).toContain('<td colspan="3" class="failed">');
  expect(page.toHtml()).toContain("Home page blocked<td>1<td>1<td>1");
});
