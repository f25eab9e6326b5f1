/* Generators over tiny alphabets, so that matches, ties and overlaps are common. */
import fc from "fast-check";
import { DIALECTS } from "./helpers.js";

export const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((list) => list.join(""));

export const patternOf = (pieces, maxLength = 4) =>
  fc
    .tuple(
      fc.constantFrom("/", "/", "/", "*"),
      textOf([...pieces, "*"], maxLength),
      fc.constantFrom("", "", "", "$"),
    )
    .map((parts) => parts.join(""));

export const ruleOf = (patterns) =>
  fc.record({ type: fc.constantFrom("allow", "disallow"), pattern: patterns });

const PIECES = ["a", "a", "b", "/", "?"];

export const dialect = fc.constantFrom(...DIALECTS);
export const pattern = patternOf(PIECES, 3);
export const rule = ruleOf(pattern);
export const rules = fc.array(rule, { minLength: 1, maxLength: 8 });
export const path = textOf(PIECES, 5).map((rest) => `/${rest}`);
export const agent = fc.constantFrom("*", "abot", "bbot", "abot-news");

/** Each group has a rule, since one without would join the next. */
export const group = fc.record({ agents: fc.array(agent, { minLength: 1, maxLength: 3 }), rules });
export const groups = fc.array(group, { maxLength: 4 });

export const ruleLines = (list) =>
  list.map(({ type, pattern }) => `${type === "allow" ? "Allow" : "Disallow"}: ${pattern}`);

export const fileLines = (list) =>
  list.flatMap(({ agents, rules }) => [...agents.map((name) => `User-agent: ${name}`), ...ruleLines(rules)]);

export const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });

/** Text made of robots.txt's own words and of what breaks them. */
export const messyText = textOf(
  [
    ...[
      "User-agent",
      "user agent",
      "Disallow",
      "Disalow",
      "Allow",
      "Sitemap",
      "Crawl-delay",
      "Content-Signal",
    ],
    ...[
      "Content-Usage",
      "Host",
      "\nUser-agent: *\n",
      "\nDisallow: ",
      "\nAllow: /",
      "ai-train=no",
      "https://a.example/",
    ],
    ...[
      ":",
      ": ",
      " ",
      "\t",
      "\n",
      "\n",
      "\r",
      "\r\n",
      "#",
      "/",
      "/a",
      "*",
      "$",
      "?",
      "%",
      "%2f",
      ",",
      "=",
      "a",
      "5",
    ],
    ...["é", "\u00a0", "\u200b", "\ufeff", "\u201c", "\ud800", "\0", "<p>", "__proto__"],
  ],
  30,
);
