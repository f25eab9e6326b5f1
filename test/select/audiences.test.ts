import { expect, test } from "vitest";
import { parse, selectGroup } from "../../src/index.js";
import { audiencesOf, groupOf } from "../../src/select/audiences.js";
import { lines } from "../support/helpers.js";

const longest = "a".repeat(2048);

test.each([
  ["rfc9309", "Acme/2.1", ["acme"]],
  ["rfc9309", "Acme/two", ["acme"]],
  ["rfc9309", "Acme web spider", ["acme", "acme web spider"]],
  ["rfc9309", "Acme (beta)", ["acme"]],
  ["rfc9309", "Acme\xa0", ["acme"]],
  ["rfc9309", longest, [longest]],
  ["rfc9309", `${longest}a`, []],
  ["rfc9309", "*Acme", []],
  ["rfc9309", '"Acme"', ['"acme"']],
  ["google", '"Acme"', []],
  ["google", "360", []],
])("the names that can be asked for, case %#", (dialect, value, names) => {
  expect([...audiencesOf(parse(`User-agent: ${value}`, { dialect })).keys()]).toEqual(names);
});

test("an audience has the group that selectGroup gives, also if a group names it twice", () => {
  const robots = parse(
    lines(
      "User-agent: a",
      "User-agent: A",
      "Disallow: /1",
      "User-agent: b",
      "Disallow: /2",
      "User-agent: a",
      "Allow: /3",
    ),
  );
  expect(groupOf(robots, audiencesOf(robots).get("a"))).toEqual(selectGroup(robots, "a"));
});
