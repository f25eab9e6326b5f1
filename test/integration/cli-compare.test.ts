import { expect, test } from "vitest";
import { cli, FILE } from "../support/cli.js";

test.each([
  [`# note\n${FILE}`, 0, /^No verdict changes/],
  [
    FILE.replace("/b", "/c"),
    1,
    /^Googlebot\n {2}Newly blocked\n {4}\/c\n[^]*Newly opened\n {4}\/b\n {6}was {2}Line 4/,
  ],
  [`${FILE}Crawl-delay: 1`, 1, /^Crawl-delay for Googlebot: not stated → 1 s/],
])("diff with %j exits with %i", async (input, code, stdout) => {
  expect(await cli("diff robots.txt -", input)).toEqual({
    code,
    stdout: expect.stringMatching(stdout),
    stderr: "",
  });
  expect(JSON.parse((await cli("diff robots.txt - --format json", input)).stdout).complete).toBe(true);
});

test("crawlers groups by purpose, in each format", async () => {
  expect((await cli("crawlers robots.txt")).stdout).toMatch(
    /^Search\n {2}Googlebot +Partly closed[^]*\nAdvertising\n {2}AdsBot-Google +Open/,
  );
  expect(JSON.parse((await cli("crawlers robots.txt --format json")).stdout)[0]).toMatchObject({
    crawler: { token: "Googlebot" },
    group: { kind: "own" },
  });
  expect((await cli("crawlers robots.txt --format csv")).stdout).toContain(
    "\r\nsearch,Googlebot,Google,partly-closed,",
  );
});
