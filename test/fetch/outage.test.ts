import { getWarnings, diff, parse, describeChange } from "../../src/index.js";
import { expect, test } from "vitest";
import { fetchRobots } from "../../src/fetch/index.js";
import * as kit from "../../src/index.js";

const fetched = await fetchRobots("https://a.example/", {
  fetch: async () => new Response("", { status: 503 }),
});
const { robots } = fetched;

test("the file of an outage stops every crawler, also one that ignores *", () => {
  expect(kit.crawlers.filter(({ token }) => kit.isAllowed(robots, token, "/page"))).toEqual([]);
});

const report = () =>
  kit.checkUrls(robots, ["Googlebot", "AdsBot-Google", "MyBot"], ["/page"], { explain: true, fetched });
const audit = () => kit.auditCrawlers(robots);
const changes = () => kit.diff(kit.parse(""), robots);

test.each([
  ["toCsv", () => kit.toCsv(report())],
  ["toSvg", () => kit.toSvg(report())],
  ["coverageToCsv", () => kit.coverageToCsv(report())],
  ["auditToCsv", () => kit.auditToCsv(audit())],
  ["sitesToHtml", () => kit.sitesToHtml([{ site: "a.example", audit: audit() }])],
  ["diffToCsv", () => kit.diffToCsv(changes())],
  ["diffToMarkdown", () => kit.diffToMarkdown(changes())],
])("%s names the outage, and cites no line of it", (_, write) => {
  const output = write();
  expect(output).toContain("unreachable");
  expect(output).not.toMatch(/lines? 0|,0,|"closed[^>]*>0/i);
});

test("the stand-in for an unreachable file has no finding, and can be compared with a real one", async () => {
  const fetch = async () => new Response("", { status: 503 });
  const { robots } = await fetchRobots("https://example.com/", { userAgent: "a", fetch });
  expect(getWarnings(robots, { hints: true })).toEqual([]);
  expect(describeChange(diff(parse(""), robots).changes[0])).not.toMatch(/line 0/i);
});
