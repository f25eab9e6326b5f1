import { describe, expect, test } from "vitest";
import { auditCrawlers, crawlerPurposes, crawlers, edit, isAllowed, parse } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

/** Files are written with `|` for a line break, and `UA` for `User-agent`. */
const file = (text) => text.replaceAll("|", "\n").replaceAll("UA:", "User-agent:");

function expectEdit(_name, before, options, after = before) {
  expect(edit(file(before), options)).toBe(file(after));
  expect(edit(file(after), options)).toBe(file(after));
}

describe("block", () => {
  const block = { block: "GPTBot" };
  // prettier-ignore
  test.each([
    ["starts an empty file", "", block, "UA: GPTBot|Disallow: /|"],
    ["adds a missing final line break", "UA: *|Disallow: /a", block, "UA: *|Disallow: /a||UA: GPTBot|Disallow: /|"],
    ["ends a last group that has no rule", "UA: Googlebot|Crawl-delay: 1|", block, "UA: Googlebot|Crawl-delay: 1|Disallow:||UA: GPTBot|Disallow: /|"],
    ["ends a last group that only Google sees", "UA: *|Disallow: /a|Useragent: Googlebot|", block, "UA: *|Disallow: /a|Useragent: Googlebot|Disallow:||UA: GPTBot|Disallow: /|"],
    ["leaves alone a group that a misspelt line shares with another", "Useragent: Googlebot|UA: GPTBot|Disallow: /a|", block, "Useragent: Googlebot|UA: GPTBot|Disallow: /a||UA: GPTBot|Disallow: /|"],
    ["leaves the sitemaps at the end", "UA: *|Disallow:||# Maps|Sitemap: https://a.example/s|", block, "UA: *|Disallow:||UA: GPTBot|Disallow: /||# Maps|Sitemap: https://a.example/s|"],
    ["closes a crawler's own group in place", "UA: gptbot|Allow: / # for now|Allow: /a # press|", block, "UA: gptbot|Disallow: / # for now|# press|"],
    ["takes a name out of a shared stack", "UA: GPTBot|UA: Other|Allow: /a|", block, "UA: Other|Allow: /a||UA: GPTBot|Disallow: /|"],
    ["takes a file with markup below its groups", "UA: *|Disallow:|<script></script>|", block, "UA: *|Disallow:|<script></script>||UA: GPTBot|Disallow: /|"],
    ["joins the file's own list", "UA: CCBot|UA: ClaudeBot|Disallow: /|", block, "UA: CCBot|UA: ClaudeBot|UA: GPTBot|Disallow: /|"],
    ["leaves a crawler that is closed already", "UA: *|Disallow: /|", block],
    ["gives a crawler that falls back a group of its own", "UA: Googlebot|Allow: /|", { block: "Applebot" }, "UA: Googlebot|Allow: /||UA: Applebot|Disallow: /|"],
    ["keeps the file's spelling, line ends and mark", "\ufeffUser-Agent:*\r|disallow: /a\r|", block, "\ufeffUser-Agent:*\r|disallow: /a\r|\r|User-Agent:GPTBot\r|disallow: /\r|"],
  ])("%s", expectEdit);

  test.each(Object.keys(crawlerPurposes))(
    "of %s closes all of it, and no other search crawler",
    (purpose) => {
      const text = edit(file("UA: *|Allow: /||UA: Yandex|UA: Googlebot|UA: CCBot|Crawl-delay: 1"), {
        block: purpose,
      });
      const agents = crawlers.map(({ token }) => token);
      for (const { crawler, access } of auditCrawlers(parse(text), { agents })) {
        if (crawler.purpose === purpose) expect(access, crawler.token).toBe("closed");
        else if (crawler.purpose === "search") expect(access, crawler.token).toBe("open");
      }
    },
  );

  test("of a purpose spares a crawler that unblock names", () => {
    const robots = parse(edit(file("UA: CCBot|Disallow: /|"), { block: "ai-training", unblock: "CCBot" }));
    expect(["GPTBot", "CCBot"].map((agent) => isAllowed(robots, agent, "/"))).toEqual([false, true]);
  });
});

describe("unblock", () => {
  const unblock = { unblock: "CCBot" };
  // prettier-ignore
  test.each([
    ["removes a group with one of its blank lines", "UA: a|Disallow: /a||UA: ccbot/2.0|Disallow: /|Noindex: /||UA: b|Disallow: /b|", unblock, "UA: a|Disallow: /a||UA: b|Disallow: /b|"],
    ["keeps the comments and sitemaps of a group", "# AI|UA: CCBot # archive|Disallow: /|Sitemap: https://a.example/s|", unblock, "# AI|# archive|Sitemap: https://a.example/s|"],
    ["does not leave a delay to the group above", "UA: a|Disallow:|UA: CCBot|Crawl-delay: 9|UA: b|Disallow: /|", unblock, "UA: a|Disallow:|UA: b|Disallow: /|"],
    ["takes a name's own delay out of a stack", "UA: a|Crawl-delay: 1||UA: CCBot|Crawl-delay: 2|", unblock, "UA: a|Crawl-delay: 1|"],
    ["keeps a delay that another name gets", "UA: a|UA: CCBot|Crawl-delay: 2|", unblock, "UA: a|Crawl-delay: 2|"],
    ["takes a name that only the file knows", "UA: HouseBot|Disallow: /|", { unblock: "housebot" }, ""],
    ["leaves a longer name that starts alike", "UA: RankingBot|UA: RankingBot2|Disallow: /|", { unblock: "RankingBot" }, "UA: RankingBot2|Disallow: /|"],
    ["handles a name that Google cannot read", "UA: *|Disallow:|UA: Web|UA: Web-2|Disallow: /|", { unblock: "Web-2" }, "UA: *|UA: Web-2|Disallow:|UA: Web|Disallow: /|"],
    ["lets a crawler fall back to an open group", "UA: Applebot|Disallow: /|UA: Googlebot|Disallow: /g|", { unblock: "Applebot" }, "UA: Googlebot|Disallow: /g|"],
    ["names a crawler beside * if it would fall back to a closed group", "UA: *|Disallow: /a|UA: msnbot|UA: bingbot|Disallow: /|", { unblock: "bingbot" }, "UA: *|UA: bingbot|Disallow: /a|UA: msnbot|Disallow: /|"],
    ["keeps a follower out of a block", "UA: *|Disallow: /a|", { unblock: "Applebot", block: "Googlebot" }, "UA: *|UA: Applebot|Disallow: /a||UA: Googlebot|Disallow: /|"],
  ])("%s", expectEdit);
});

describe("disallow and allow", () => {
  // prettier-ignore
  test.each([
    ["reach each group that leaves the path open", "UA: *|Disallow:|UA: a|  Disallow: /x|UA: b|Disallow: /c|", { disallow: "/cart/" }, "UA: *|Disallow: /cart/|UA: a|  Disallow: /x|  Disallow: /cart/|UA: b|Disallow: /c|"],
    ["add a missing * group", "UA: a|Disallow: /|", { disallow: "/b" }, "UA: a|Disallow: /||UA: *|Disallow: /b|"],
    ["replace the opposite rule for the same URLs", "UA: *|Allow: /a* # old|Disallow: /b|", { disallow: "/a", allow: "/b" }, "UA: *|Disallow: /a # old|Allow: /b|"],
    ["use the site's own group, not a CDN's", "UA: *|Allow: /||UA: *|Disallow: /a|", { disallow: "/b" }, "UA: *|Allow: /||UA: *|Disallow: /a|Disallow: /b|"],
    ["beat a CDN's Allow", "UA: *|Allow: /||UA: *|Disallow: /|", { disallow: "/" }, "UA: *|Disallow: /||UA: *|Disallow: /|"],
    ["leave a longer rule inside the path", "UA: *|Allow: /a/b|", { disallow: "/a/" }, "UA: *|Allow: /a/b|Disallow: /a/|"],
    ["outrank a wider rule that would win", "UA: *|Allow: /*.html$|", { disallow: "/a.html" }, "UA: *|Allow: /*.html$|Disallow: /a.html**|"],
    ["add no Allow where the path is open", "UA: *|Disallow: /a|", { allow: "/b" }],
    ["leave a closed crawler closed", "UA: *|Disallow: /a|UA: b|Disallow: /|", { allow: "/a/b" }, "UA: *|Disallow: /a|Allow: /a/b|UA: b|Disallow: /|"],
    ["leave a closed crawler closed in a shared stack", "UA: *|UA: b|Disallow: /a|UA: b|Disallow: /|", { allow: "/a" }, "UA: *|UA: b|Disallow: /a|UA: b|Disallow: /||UA: *|Allow: /a|"],
    ["leave the training preference", "UA: *|Disallow:|UA: __usage_ai-training|Disallow: /x|", { disallow: "/a" }, "UA: *|Disallow: /a|UA: __usage_ai-training|Disallow: /x|"],
  ])("%s", expectEdit);
});

describe("contentSignal and sitemaps", () => {
  const signal = { contentSignal: { "ai-train": "no" } };
  // prettier-ignore
  test.each([
    ["reach only the crawlers that may crawl", "UA: *|UA: a|Disallow:|UA: b|Disallow: /|", signal, "UA: *|UA: a|Content-Signal: ai-train=no|Disallow:|UA: b|Disallow: /|"],
    ["reach a crawler that is closed out in one reading only", "UA: *|Disalow: /|", signal, "UA: *|Content-Signal: ai-train=no|Disalow: /|"],
    ["leave the line that a closed-out crawler shares", "UA: *|UA: b|Content-Signal: ai-train=yes|Disallow: /a|UA: b|Disallow: /|", signal, "UA: *|UA: b|Content-Signal: ai-train=yes|Disallow: /a|UA: b|Disallow: /||UA: *|Content-Signal: ai-train=no|Disallow:|"],
    ["extend a line in its own style", "UA: *|Content-Signal: search=yes,use=full # ours|Allow: /|", signal, "UA: *|Content-Signal: search=yes,use=full,ai-train=no # ours|Allow: /|"],
    ["change every line that would win", "UA: *|Content-Signal: AI-Train = no|Allow: /|UA: *|Content-Signal: / ai-train=no|Content-Signal: /a ai-train=no|", { contentSignal: { "ai-train": "yes" } }, "UA: *|Content-Signal: AI-Train = yes|Allow: /|UA: *|Content-Signal: / ai-train=yes|Content-Signal: /a ai-train=no|"],
    ["add a sitemap below the last, and once", "sitemap: https://A.example/1|UA: *|Disallow:", { sitemaps: ["https://a.example/1", "https://a.example/2"] }, "sitemap: https://A.example/1|sitemap: https://a.example/2|UA: *|Disallow:"],
  ])("%s", expectEdit);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

// prettier-ignore
test.each([
  ["<!DOCTYPE html><html></html>", {}, "HTML page"],
  ["# caf\ufffd", {}, "not UTF-8"],
  ["#".repeat(512_001), {}, "is over the 500 KiB"],
  ["#".repeat(511_990), { block: "GPTBot" }, "would be over the 500 KiB"],
  [many(2000, (n) => `UA: bot${n}|Disallow: /x|`).join(""), { disallow: many(2000, (n) => `/page/${n}/`) }, "500 KiB"],
  ["UA: a|Disallow: /a|UA: CCBot|Useragent: b|Disallow: /|", { unblock: "CCBot" }, '"Disallow: /" would pass to other crawlers'],
  ["UA: Googlebot2|Disallow: /|", { unblock: "Googlebot" }, 'would also open "/" to "Googlebot2"'],
  ["UA: *|Allow: /a*|", { disallow: "/a$" }, '"Allow: /a*" wins'],
  ["UA: *|Disallow: /d/|", { allow: "/d/index.html" }, 'Allow "/d/$" too'],
])("refuses file %# with the cause", (text, options, cause) => {
  expect(refusal(() => edit(file(text), options))).toMatchObject({
    code: "invalid-input",
    problem: expect.stringContaining(cause),
  });
});

test.each([
  [{ defaultPolicy: "disallow" }, "defaultPolicy"],
  [{ block: ["GPTBot", "GTPBot"] }, "block[1]"],
  [{ block: "GPTBot", unblock: "gptbot" }, "unblock"],
  [{ unblock: ["*"] }, "unblock[0]"],
  [{ allow: "/a*", disallow: ["a"] }, "disallow[0]"],
  [{ disallow: [".pdf"] }, "disallow[0]"],
])("refuses the options %j", (options, option) => {
  expect(refusal(() => edit("", options))).toMatchObject({ code: "invalid-option", option });
});
