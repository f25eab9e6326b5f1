import { expect, test } from "vitest";
import { auditCrawlers, crawlers, findCrawler, parse, selectGroup } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

test("every row is found by its token in any case, and a documented one has a source", () => {
  for (const crawler of crawlers) {
    expect(findCrawler(crawler.token.toUpperCase())).toBe(crawler);
    expect(findCrawler(`Mozilla/5.0 (compatible; ${crawler.token}/1.0; +https://a.example/bot)`)).toBe(
      crawler,
    );
    if (crawler.documented) expect(crawler.source).toMatch(/^https:/);
  }
});

test.each(["Stranger", "Googlebot-Unknown", "constructor", "", "/"])("%j is a stranger", (name) => {
  expect(findCrawler(name)).toBeUndefined();
});

test("refuses a name that is no text", () => {
  expect(refusal(() => findCrawler(undefined)).code).toBe("invalid-agent");
});

test.each([
  ["Applebot", "parent", "Googlebot"],
  ["Google-InspectionTool", "parent", "Googlebot"],
  ["Google-Extended", "wildcard", "*"],
  ["AdsBot-Google", "none", undefined],
  ["YandexBot", "parent", "Yandex"],
])("%s takes the %s group", (token, kind, agent) => {
  const robots = parse(
    ["*", "Googlebot", "Google", "Yandex"].map((name) => `User-agent: ${name}\nDisallow: /a\n`).join(""),
  );
  expect(selectGroup(robots, findCrawler(token))).toMatchObject({ kind, agent, token });
});

test.each([
  [["Disallow:"], "open"],
  [["Allow: /", "Disallow: /"], "open"],
  [["Disallow: /robots.txt$", "Disallow: /a/../b"], "open"],
  [["Disallow: /$"], "partly-closed"],
  [["Disallow: /", "Allow: /*.css$"], "partly-closed"],
  [["Allow: /", "Disallow: /*"], "closed"],
  [["Disallow: *", "Allow: /a", "Disallow: /a*"], "closed"],
])("%j leaves a site %s", (rules, access) => {
  expect(auditCrawlers(parse(lines("User-agent: *", ...rules)))[0]).toMatchObject({ access, complete: true });
});

test("an audit has a row for each crawler, with its group, signal and examples", () => {
  const audit = auditCrawlers(
    parse(
      lines(
        "User-agent: *",
        "Content-Signal: ai-train=no",
        "Disallow: /a",
        "User-agent: GPTBot",
        "Disallow: /",
      ),
    ),
  );
  const row = (token) => audit.find(({ crawler }) => crawler.token === token);
  expect(audit.map(({ crawler }) => crawler)).toEqual(crawlers);
  expect(row("CCBot")).toMatchObject({
    access: "partly-closed",
    contentSignal: { "ai-train": "no" },
    allowedExample: "/",
    blockedExample: "/a",
  });
  expect(row("GPTBot")).toMatchObject({
    access: "closed",
    group: { kind: "own" },
    allowedExample: undefined,
  });
  expect(row("AdsBot-Google")).toMatchObject({ access: "open", group: { kind: "none" } });
});
