import { expect, test } from "vitest";
import {
  auditCrawlers,
  crawlerPurposes,
  crawlers,
  generate,
  getUsage,
  isAllowed,
  parse,
  selectGroup,
} from "../../src/index.js";
import { DIALECTS, lines, refusal } from "../support/helpers.js";

test.each([
  [undefined, ["User-agent: *", "Disallow:"]],
  [
    { disallow: "/", sitemaps: ["https://a.example/s é.xml#1"] },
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

/** The paths that are open to a crawler, which must be the same in both readings. */
function openTo(agent, options, paths) {
  const [strict, lenient] = DIALECTS.map((dialect) =>
    paths.filter((path) => isAllowed(parse(generate(options), { dialect }), agent, path)),
  );
  expect(lenient).toEqual(strict);
  return strict;
}

test.each(Object.keys(crawlerPurposes))(
  "blocking %s closes all of it, and no other search crawler",
  (purpose) => {
    const agents = crawlers.map(({ token }) => token);
    for (const { crawler, access } of auditCrawlers(parse(generate({ block: purpose })), { agents })) {
      if (crawler.purpose === purpose) expect(access, crawler.token).toBe("closed");
      else if (crawler.purpose === "search") expect(access, crawler.token).toBe("open");
    }
  },
);

test("ai-training also states the preference for all vendors", () => {
  const group = selectGroup(parse(generate({ block: "ai-training" })), "Stranger");
  expect(getUsage(group, "/").aiTraining).toBe("disallowed");
});

test.each(["ai-training", "GPTBot"])(
  "a crawler that %s blocks gets only its own group's allow paths",
  (block) => {
    const paths = ["/", "/help", "/press/a", "/press/draft"];
    const shared = { block, allow: "/help", disallow: "/press/draft" };
    const groups = [{ agents: ["gptbot", "OtherBot"], allow: "/press/" }];
    expect(openTo("GPTBot", { ...shared, groups }, paths)).toEqual(["/press/a"]);
    expect(openTo("OtherBot", { ...shared, groups }, paths)).toEqual(["/", "/help", "/press/a"]);
    expect(openTo("GPTBot", { ...shared, groups: { agents: "GPTBot", crawlDelay: 2 } }, paths)).toEqual([]);
  },
);

test("a group's Allow of / lifts a closed default and leaves /admin/ closed", () => {
  const groups = [{ agents: "Googlebot", allow: "/" }];
  const options = { defaultPolicy: "disallow", disallow: "/admin/", groups };
  expect(openTo("Googlebot", options, ["/", "/admin/"])).toEqual(["/"]);
});

test("a closed default also closes the crawlers that ignore *, but for one with its own group", () => {
  const options = { defaultPolicy: "disallow", groups: { agents: "Mediapartners-Google", allow: "/" } };
  const open = crawlers.filter(({ token }) => isAllowed(parse(generate(options)), token, "/"));
  expect(open.map(({ token }) => token)).toEqual(["Mediapartners-Google"]);
});

test("an everyday spelling names its own crawler, and not its parent", () => {
  const options = { groups: { agents: "Googlebot Image", disallow: "/" } };
  expect(openTo("Googlebot-Image", options, ["/"])).toEqual([]);
  expect(openTo("Googlebot", options, ["/"])).toEqual(["/"]);
});

test("a list may be one string, and an empty path is no rule", () => {
  expect(generate({ disallow: "", allow: [""], sitemaps: "https://a.example/s.xml" })).toBe(
    "User-agent: *\nDisallow:\n\nSitemap: https://a.example/s.xml\n",
  );
});

test("comments, Content-Usage and other records are written where they belong", () => {
  const text = generate({
    comment: ["Shop", "", "# kept"],
    contentUsage: [{ "train-ai": "n" }, "/blog/ train-ai=y"],
    extraLines: "License: https://a.example/license.xml",
    groups: { agents: "Yandex", comment: "Ours", contentUsage: "search=y", extraLines: "Clean-param: ref" },
  });
  expect(text.split("\n\n")).toEqual([
    "# Shop\n#\n# kept",
    "User-agent: *\nContent-Usage: train-ai=n\nContent-Usage: /blog/ train-ai=y\nDisallow:",
    "# Ours\nUser-agent: Yandex\nContent-Usage: train-ai=n, search=y\nContent-Usage: /blog/ train-ai=y\nDisallow:\nClean-param: ref",
    "License: https://a.example/license.xml\n",
  ]);
});

test.each([
  ["example.com/admin/", ["/admin/", "/example.com/admin/"]],
  ["shop.example.de", ["/", "/shop.example.de"]],
  ["localhost:3000/a", ["/a", "/localhost:3000/a"]],
  ["//example.com/a", ["/a", "/example.com/a"]],
  ["https://example.com/a?b", ["/a?b"]],
  ["/cart/ /checkout/", ["/cart/", "/checkout/", "/cart/%20/checkout/"]],
  ["/cart/ checkout/", ["/cart/", "/checkout/", "/cart/%20checkout/"]],
  ["/a;/b", ["/a", "/b"]],
  ["*.pdf,*.doc", ["*.pdf", "*.doc"]],
  ["/admin/ # staff only", ["/admin/", "/admin/%20%23%20staff%20only"]],
  ["#internal", ["%23internal"]],
  ["/admin/,", ["/admin/"]],
  ['"/admin/"', ["/admin/", "%22/admin/%22"]],
  ["“/admin/”", ["/admin/", "%E2%80%9C/admin/%E2%80%9D"]],
  ["\\admin\\", ["/admin/", "%5Cadmin%5C"]],
  ["/ad\u200bmin", ["/admin", "/ad%E2%80%8Bmin"]],
  [".pdf", ["/*.pdf", "/.pdf"]],
  ["?sort=", ["/*?sort=", "/?sort="]],
  ["utm_source=*", ["/*utm_source=*", "/utm_source=*"]],
  ["pdf$", ["/*pdf$", "/pdf$"]],
  ["all", ["/", "/all"]],
  ["^/admin", ["/admin"]],
  ["Disallow: /a", ["/a"]],
])("the path %j is refused with the spellings to choose from", (path, choices) => {
  const error = refusal(() => generate({ disallow: ["/ok", path] }));
  expect(error).toMatchObject({ code: "invalid-option", option: "disallow[1]", choices });
  expect(error.problem).not.toContain("disallow[1]");
});

test.each(["index.php/admin", "secret.html", "search?q=", "v1.2/", "_next/"])(
  "the path %j only lacks its slash",
  (path) => expect(generate({ disallow: path })).toBe(`User-agent: *\nDisallow: /${path}\n`),
);

test.each([
  ["https://a.example/1.xml https://a.example/2.xml", ["https://a.example/1.xml", "https://a.example/2.xml"]],
  ["https://a.example/1.xml,https://a.example/2.xml", ["https://a.example/1.xml", "https://a.example/2.xml"]],
  ["https://a.example/1.xml,", ["https://a.example/1.xml"]],
  ["https://https://a.example/1.xml", ["https://a.example/1.xml"]],
  ["a.example/1.xml", ["https://a.example/1.xml"]],
])("the sitemap %j is refused with the spellings to choose from", (url, choices) => {
  expect(refusal(() => generate({ sitemaps: [url] }))).toMatchObject({ option: "sitemaps[0]", choices });
});

test("2,000 groups that each repeat 2,000 paths are refused at Google's size limit", () => {
  const many = (make) => Array.from({ length: 2000 }, (_, index) => make(index));
  const options = { disallow: many((n) => `/page/${n}`), groups: many((n) => ({ agents: `bot${n}` })) };
  expect(refusal(() => generate(options)).problem).toContain("500 KiB");
});

test.each([
  [{ disalow: [] }, '"disalow"'],
  [[], "options"],
  [{ defaultPolicy: "deny" }, "defaultPolicy"],
  [{ disallow: null }, "disallow"],
  ...[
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
  [{ groups: [{ agents: "Googlebot2" }] }, "groups[0].agents"],
  [{ comment: "a\nDisallow: /" }, "comment"],
  [{ contentUsage: { "ai-train": "n" } }, '"ai-train"'],
  [{ contentUsage: "train-ai=no" }, "contentUsage.train-ai"],
  ...[
    "Disallow: /",
    "Useragent: a",
    "Disallowed: /",
    "Sitemap: https://a.example/",
    "Alow: /",
    "Host",
    "Host: a #b",
  ].map((line) => [{ extraLines: [line] }, "extraLines[0]"]),
  [{ sitemaps: "https://me:secret@a.example/s.xml" }, "password"],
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
