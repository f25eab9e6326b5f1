/* A name means the real crawler, and every function gives that crawler the same answer. */
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  auditCrawlers,
  checkUrls,
  crawlers,
  diff,
  evaluate,
  getUsage,
  isAllowed,
  parse,
  selectGroup,
} from "../../src/index.js";
import { textOf } from "../support/arbitraries.js";
import { runs } from "../support/seed.js";

const mostly = (usual, ...rare) =>
  fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: fc.constantFrom(...rare), weight: 1 });

const FALLBACKS = [...new Set(crawlers.flatMap(({ fallbacks }) => fallbacks))];
const name = fc.oneof(
  fc.constant("*"),
  fc.constantFrom(...FALLBACKS),
  fc.constantFrom(...crawlers.map(({ token }) => token)),
  fc.constantFrom(
    ...[
      "googlebot/2.1",
      "Googlebot2",
      "Googlebot Image",
      "Google",
      "AdsBot-Google",
      "MJ12bot",
      "MJ",
      "Claude",
    ],
    ...["Applebot", "* all", "archive.org_bot", "__usage_ai-training"],
  ),
);
const agentLine = fc
  .tuple(
    mostly(fc.constant("User-agent: "), "useragent: ", "User agent: ", "User-agent ", "USER-AGENT:"),
    name,
  )
  .map((parts) => parts.join(""));

const PIECES = ["a", "a", "b", "/", "?", "%61", "%2f", "é", "%C3%A9", " ", "%20", "index.html", '"', ":"];
const pattern = mostly(
  fc
    .tuple(textOf([...PIECES, "*"], 2), fc.constantFrom("", "", "", "$"))
    .map(([middle, end]) => `/${middle}${end}`),
  ...["/", "/", "*", "", "/index.html", "/robots.txt$", "a"],
);
const ruleLine = fc
  .tuple(
    mostly(fc.constantFrom("Allow: ", "Disallow: "), "Disalow: ", "Disallow ", "Allow ", "Allowed: "),
    pattern,
  )
  .map((parts) => parts.join(""));
const line = mostly(
  ruleLine,
  ...["", "# note", "Crawl-delay: 2", "Content-Signal: ai-train=no", "Content-Signal: /a ai-train=yes"],
  ...["Content-Usage: train-ai=y", "Content-Usage: /*b train-ai=n"],
);
const group = fc.tuple(fc.array(agentLine, { minLength: 1, maxLength: 2 }), fc.array(line, { maxLength: 4 }));
const file = fc
  .tuple(
    mostly(fc.constant(""), "\ufeff"),
    fc.array(group, { minLength: 1, maxLength: 4 }),
    mostly(fc.constant("\n"), "\r\n", "\r"),
  )
  .map(([mark, groups, lineEnd]) => mark + groups.flat(2).join(lineEnd));
const urls = fc
  .array(textOf(PIECES, 3), { minLength: 4, maxLength: 4 })
  .map((paths) => ["/", "/a", ...paths.map((path) => `/${path}`)]);

/** `expect` is too slow to call for each crawler and URL. */
function same(actual, wanted, ...where) {
  if (JSON.stringify(actual) !== JSON.stringify(wanted)) expect(actual, where.join(" ")).toEqual(wanted);
}

test("isAllowed, evaluate and checkUrls agree for every known crawler, by token and by object", () => {
  let disputed = 0;
  const property = fc.property(file, urls, (text, list) => {
    const robots = parse(text);
    const byToken = checkUrls(
      robots,
      crawlers.map(({ token }) => token),
      list,
    ).crawlers;
    const byObject = checkUrls(robots, crawlers, list).crawlers;
    crawlers.forEach((crawler, index) => {
      const { token } = crawler;
      const group = selectGroup(robots, token);
      same(selectGroup(robots, crawler), group, token);
      const verdicts = list.map((url) => evaluate(group, url));
      for (const { rows } of [byToken[index], byObject[index]]) {
        const reported = rows.map(({ allowed, rule }) => [allowed, rule]);
        same(
          reported,
          verdicts.map(({ allowed, rule }) => [allowed, rule]),
          "checkUrls",
          token,
        );
      }
      for (const source of [robots, text]) {
        for (const asked of [token, crawler]) {
          const answers = list.map((url) => isAllowed(source, asked, url));
          same(
            answers,
            verdicts.map(({ allowed }) => allowed),
            "isAllowed",
            typeof source,
            typeof asked,
            token,
          );
        }
      }
    });
    if (list.some((url) => isAllowed(robots, "Googlebot", url) !== isAllowed(robots, ["Googlebot"], url)))
      disputed++;
  });
  fc.assert(property, runs(100));
  expect(disputed).toBeGreaterThan(3);
});

test("an audit's row holds what evaluate and getUsage say to that crawler", () => {
  const seen = new Set();
  const property = fc.property(file, urls, (text, list) => {
    const robots = parse(text);
    const audit = auditCrawlers(robots);
    const reversed = auditCrawlers(robots, {
      agents: crawlers.map(({ token }) => token).reverse(),
    }).reverse();
    const pinned = {
      rfc9309: auditCrawlers(parse(text, { dialect: "rfc9309" })),
      google: auditCrawlers(parse(text, { dialect: "google" })),
    };
    audit.forEach((row, index) => {
      const { token } = row.crawler;
      const group = selectGroup(robots, token);
      same(reversed[index], row, token);
      same(row.group, group, token);
      same([row.complete, row.aiTrainingComplete], [true, true], token);

      const shown = (url) => url && [evaluate(group, url).allowed, evaluate(group, url).rule];
      same(shown("/")[0], row.homeOpen, token);
      same(shown(row.allowedExample), row.access === "closed" ? undefined : [true, row.allowedBy], token);
      same(shown(row.blockedExample), row.access === "open" ? undefined : [false, row.blockedBy], token);

      const exceptions = row.aiTrainingExceptions;
      for (const { example, aiTraining } of [{ example: "/", aiTraining: row.aiTraining }, ...exceptions])
        same(getUsage(group, example).aiTraining, aiTraining, token, example);
      const answers = [row, ...exceptions].map(({ aiTraining }) => aiTraining);
      for (const url of list) {
        if (row.access !== "partly-closed") same(shown(url)[0], row.access === "open", token, url);
        same(answers.includes(getUsage(group, url).aiTraining), true, "aiTraining", token, url);
      }

      const other = pinned[group.dialect === "google" ? "rfc9309" : "google"][index];
      // Google's reading has no answer worth telling for a group whose name it cuts short, such as MJ12bot's.
      const isCutShort = group.kind === "own" && /[^a-z_-]/i.test(token);
      const differs = !isCutShort && (other.access !== row.access || other.homeOpen !== row.homeOpen);
      same(row.otherReading !== undefined, differs, "otherReading", token);
      seen
        .add(row.access)
        .add(differs)
        .add(exceptions.length > 0 ? "exception" : "uniform");
    });
  });
  fc.assert(property, runs(100));
  expect(seen.size).toBe(7);
});

test("diff lists a change for a crawler exactly where isAllowed flips for it", () => {
  const seen = new Set();
  const property = fc.property(file, file, urls, (oldText, newText, list) => {
    const [before, after] = [parse(oldText), parse(newText)];
    const byToken = diff(before, after, { agents: crawlers.map(({ token }) => token) });
    same(diff(before, after, { agents: crawlers }), byToken, "by object");
    const whole = diff(before, after);
    const pair = (was, is) => `${was.rule?.line} ${is.rule?.line}`;
    const pairs = (changes) =>
      [...new Set(changes.map((change) => pair(change.before, change.after)))].sort();

    for (const { token } of crawlers) {
      const [was, is] = [selectGroup(before, token), selectGroup(after, token)];
      const own = byToken.changes.filter(({ agent }) => agent === token);
      const isToken = (name) => name.toLowerCase() === token.toLowerCase();
      const named = whole.changes.filter(({ agent, followers }) => [agent, ...followers].some(isToken));
      for (const change of [...own, ...named]) {
        const verdicts = [evaluate(was, change.example), evaluate(is, change.example)];
        same([change.before, change.after], verdicts, token);
        same(change.before.allowed, !change.after.allowed, token);
      }
      for (const url of list) {
        if (isAllowed(before, token, url) === isAllowed(after, token, url)) continue;
        same(pairs(own).includes(pair(evaluate(was, url), evaluate(is, url))), true, "missed", token, url);
      }
      // A crawler that the whole diff does not name is one of "all others".
      const standIn = named.length > 0 ? named : whole.changes.filter(({ agent }) => agent === "*");
      if (own.length > 0) same(pairs(standIn), pairs(own), "whole diff", token);
      if (named.some(({ agent }) => !isToken(agent))) seen.add("follower");
    }
    if (whole.equivalent) same(byToken.changes, [], "equivalent");
    seen.add(whole.equivalent);
  });
  fc.assert(property, runs(100));
  expect(seen.size).toBe(3);
});
