import { expect, test } from "vitest";
import { auditCrawlers, generate, parse, selectGroup } from "../../src/index.js";
import { lines, refusal } from "../support/helpers.js";

test.each([
  [undefined, ["User-agent: *", "Disallow:"]],
  [
    { defaultPolicy: "disallow", sitemaps: ["https://a.example/s é.xml#1"] },
    ["User-agent: *", "Disallow: /", "", "Sitemap: https://a.example/s%20%C3%A9.xml%231"],
  ],
  [
    {
      disallow: ["/admin/", "tmp/", "/tmp/"],
      allow: ["/admin/help"],
      contentSignal: { "ai-train": "no", search: "yes" },
      groups: [{ agents: ["Googlebot"], disallow: ["/drafts/"], crawlDelay: 2 }],
    },
    [
      ...[
        "User-agent: *",
        "Content-Signal: search=yes, ai-train=no",
        "Allow: /admin/help",
        "Disallow: /admin/",
        "Disallow: /tmp/",
        "",
      ],
      ...[
        "User-agent: Googlebot",
        "Content-Signal: search=yes, ai-train=no",
        "Crawl-delay: 2",
        "Allow: /admin/help",
        "Disallow: /admin/",
        "Disallow: /tmp/",
        "Disallow: /drafts/",
      ],
    ],
  ],
  [
    {
      allow: ["/*.css$"],
      disallow: ["/a"],
      groups: [
        { agents: ["a"], disallow: ["/"] },
        { agents: ["b"], inherit: false },
        { agents: ["*"], allow: ["/a"] },
      ],
    },
    [
      "User-agent: a",
      "Disallow: /a",
      "Disallow: /",
      "",
      "User-agent: b",
      "Disallow:",
      "",
      "User-agent: *",
      "Allow: /*.css$",
      "Allow: /a",
    ],
  ],
])("writes %j", (options, expected) => expect(generate(options)).toBe(lines(...expected, "")));

test.each([
  ["/#/admin", "/%23/admin"],
  ["/my docs/é", "/my%20docs/%C3%A9"],
  ["/my%20docs/100%", "/my%20docs/100%"],
  ["*.pdf$", "*.pdf$"],
  [" /{a}'?b={'c'} ", "/%7Ba%7D'?b={%27c%27}"],
  ["/a$b", "/a$b\nDisallow: /a%24b"],
])("escapes %j once", (path, written) => {
  expect(generate({ disallow: [path] })).toBe(`User-agent: *\nDisallow: ${written}\n`);
});

test("ai-training closes the site to training crawlers alone, but for one with its own group", () => {
  const robots = parse(generate({ block: ["ai-training"], groups: [{ agents: ["ccbot"] }] }));
  for (const { crawler, access } of auditCrawlers(robots)) {
    expect(access, crawler.token).toBe(
      crawler.purpose === "ai-training" && crawler.token !== "CCBot" ? "closed" : "open",
    );
  }
  expect(selectGroup(robots, "__usage_ai-training").rules).toMatchObject([
    { type: "disallow", pattern: "/" },
  ]);
});

test.each([
  [{ disalow: [] }, '"disalow"'],
  [[], "options"],
  [{ defaultPolicy: "deny" }, "defaultPolicy"],
  [{ disallow: "/a" }, "disallow"],
  ...[
    "",
    "/a\nAllow: /",
    "/a\u2028",
    "/a\0",
    "https://a.example/b",
    "/a/, /b/",
    "Disallow: /a",
    "./a",
    `/${"a".repeat(17_000)}`,
    5,
  ].map((path) => [{ disallow: ["/ok", path] }, "disallow[1]"]),
  [{ allow: ["/%61"], disallow: ["a"] }, "from allow[0]"],
  [{ allow: ["/"], defaultPolicy: "disallow" }, "defaultPolicy"],
  [{ block: ["Stranger"] }, "block[0]"],
  [{ block: ["GPTBot"], groups: [{ agents: ["gptbot"] }] }, "block[0]"],
  [{ contentSignal: { "ai-train": "n" } }, "contentSignal.ai-train"],
  [{ contentSignal: { "train-ai": "no" } }, '"train-ai"'],
  [{ sitemaps: ["/s.xml"] }, "sitemaps[0]"],
  [{ groups: [{}] }, "groups[0].agents"],
  [{ groups: [{ agents: ["a, b"] }] }, "groups[0].agents[0]"],
  [{ groups: [{ agents: ["a"] }, { agents: ["A"] }] }, "groups[1].agents"],
  [{ groups: [{ agents: ["a"], crawlDelay: -1 }] }, "groups[0].crawlDelay"],
  [{ groups: [{ agents: ["a"], inherit: 0 }] }, "groups[0].inherit"],
  [{ disallow: Array.from({ length: 30_000 }, (_, index) => `/page/${index}`) }, "500 KiB"],
])("refuses options %#", (options, named) => {
  expect(refusal(() => generate(options))).toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining(named),
  });
});
