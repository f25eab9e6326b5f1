import { expect, test } from "vitest";
import { cli, got, put } from "../support/cli.js";

test.each(["Path", "Private paths", "Private:", "Path;Note", "```", "Disallow: /b"])(
  "generate does not turn the line %j into a rule",
  async (line) => {
    const { code, stdout, stderr } = await cli("generate -", `# Closed\n${line}\n/a\n`);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(`<stdin>:2: "${line}" may not be a path`);
  },
);

test("generate reads a configuration's choices in any letter case, and a delay as text", async () => {
  const config = {
    defaultPolicy: " DISALLOW",
    contentSignal: { search: "No" },
    groups: [{ agents: ["*"], allow: ["/Use"], crawlDelay: "2.5" }],
  };
  expect((await cli(["generate", "--config", JSON.stringify(config)])).stdout).toBe(
    "User-agent: *\nContent-Signal: search=no\nCrawl-delay: 2.5\nAllow: /Use\nDisallow: /\n",
  );
});

test("generate joins a file of paths, a configuration and flags", async () => {
  put("config.json", '\ufeff{ "disallow": ["/a"], "contentSignal": { "search": "yes" } }');
  const args =
    "generate - --config config.json --disallow c --allow /d --default disallow --block GPTBot,ccbot --sitemap https://a.example/s --content-signal ai-train=no --output robots.txt";
  expect(await cli(args, "# private\r\n\r\n/b\r\n")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(got("robots.txt").split("\n")).toEqual([
    ...[
      "User-agent: *",
      "Content-Signal: search=yes, ai-train=no",
      "Allow: /d",
      "Disallow: /",
      "Disallow: /a",
      "Disallow: /b",
      "Disallow: /c",
      "",
    ],
    ...["User-agent: GPTBot", "User-agent: CCBot", "Disallow: /", "", "Sitemap: https://a.example/s", ""],
  ]);
});
