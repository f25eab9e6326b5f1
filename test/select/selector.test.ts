import { expect, test } from "vitest";
import { parse, selectGroup } from "../../src/index.js";
import { Selector } from "../../src/select/selector.js";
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
  ["rfc9309", "Acme, Other", ["acme"]],
  ["google", "360", []],
])("the names that can be asked for, case %#", (dialect, value, names) => {
  expect(
    new Selector(parse(`User-agent: ${value}`, { dialect })).named().map(({ name }) => name.toLowerCase()),
  ).toEqual(names);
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
  expect(new Selector(robots).select("a")).toEqual(selectGroup(robots, "a"));
});
