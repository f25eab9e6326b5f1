import { expect, test } from "vitest";
import { getUsage, parse, selectGroup } from "../../src/index.js";
import { groupOf, lines, refusal } from "../support/helpers.js";

test("a file that states nothing gives nothing", () => {
  expect(getUsage(groupOf([]), "/")).toStrictEqual({
    contentSignal: undefined,
    contentUsage: undefined,
    aiTraining: "not-stated",
  });
});

test.each([
  ["/", { search: "yes", "ai-train": "no" }],
  ["/blog/a", { "ai-train": "yes" }],
  ["/blog/é.pdf", { "ai-train": "no", search: "yes" }],
  ["/a?u=%2Fb", { use: "full" }],
  ["/b?u=%2Fb", { use: "reference" }],
])("the Content-Signal with the longest path applies to %s", (url, expected) => {
  const values = [
    "/blog/ ai-train=yes",
    "search=yes",
    "ai-train=no",
    "/blog/*.pdf$ ai-train=yes, search=yes",
    "/%62log/*.pdf$\tai-train=no",
    "/a?u=/b use=full",
    "/b*%2F use=reference",
  ];
  expect(getUsage(groupOf(values.map((value) => `Content-Signal: ${value}`)), url).contentSignal).toEqual(
    expected,
  );
});

test.each([
  [["train-ai=y, search=n;why=1, other=y"], { "train-ai": "y", search: "n", other: "y" }],
  [["train-ai=y", "train-ai=n", "train-ai=y"], { "train-ai": "n" }],
  [["train-ai=n ,\tsearch=y"], { "train-ai": "n", search: "y" }],
  [["train-ai=n, train-ai=y"], { "train-ai": "y" }],
  [["train-ai=n, train-ai=maybe"], undefined],
  [['a="x, train-ai=y", b=(1 2;c);d=:YQ==:, search, train-ai=n'], { "train-ai": "n" }],
  [['train-ai="n"'], undefined],
  [
    ["train-ai = n", "train-ai=n search=y", "train-ai=n,", "train-ai=n, Other=y", "search=y"],
    { search: "y" },
  ],
  [["train-ai=no, search, =y, a=y=y, b=y="], undefined],
  [["train-ai=n", "/a train-ai=y"], { "train-ai": "y" }],
  [["/a* train-ai=n", "/*a train-ai=y, search=y"], { "train-ai": "n", search: "y" }],
  [["/b train-ai=n"], undefined],
])("Content-Usage %j", (values, expected) => {
  expect(getUsage(groupOf(values.map((value) => `Content-Usage: ${value}`)), "/a").contentUsage).toEqual(
    expected,
  );
});

test("Content-Usage says nothing of a blocked URL", () => {
  const usage = getUsage(
    groupOf(["Content-Usage: train-ai=y", "Content-Signal: search=no", "Disallow: /"]),
    "/a",
  );
  expect(usage).toMatchObject({ contentUsage: undefined, contentSignal: { search: "no" } });
});

test("the training group speaks for every crawler, also in a copy, and * never stands in for it", () => {
  const robots = parse(
    lines("User-agent: *", "Disallow: /b", "User-agent: __USAGE_ai-training", "Disallow: /a"),
  );
  const group = JSON.parse(JSON.stringify(selectGroup(robots, "Bot")));
  expect(["/a", "/b"].map((url) => getUsage(group, url).aiTraining)).toEqual(["disallowed", "allowed"]);
  expect(getUsage(groupOf(["Disallow: /"]), "/a").aiTraining).toBe("not-stated");
});

test("refuses a bad URL", () => {
  expect(refusal(() => getUsage(groupOf([]), "a")).code).toBe("invalid-url");
});

test.each([
  [["Content-Signal: ai-train=no"], "disallowed"],
  [["Content-Signal: ai-train=yes"], "allowed"],
  [["Content-Signal: search=no"], "not-stated"],
  [["Content-Signal: /other ai-train=no"], "not-stated"],
  [["Content-Usage: train-ai=n"], "disallowed"],
  [["Content-Usage: train-ai=y"], "allowed"],
  [["Content-Usage: train-ai=n", "Content-Signal: ai-train=yes"], "disallowed"],
  [["Content-Usage: train-ai=y", "Allow: /", "User-agent: __usage_ai-training", "Disallow: /"], "disallowed"],
  [["Content-Signal: ai-train=no", "Allow: /", "User-agent: __usage_ai-training", "Allow: /"], "disallowed"],
])("AI training is one answer from all three vocabularies: %j is %s", (rows, expected) => {
  expect(getUsage(groupOf(rows), "/a").aiTraining).toBe(expected);
});

test("a dictionary of millions of characters is read, or found malformed, without a crash", () => {
  for (const tail of [";a".repeat(2e6), `,b="${"\\\\".repeat(1e6)}"`, `,b=(${"1 ".repeat(1e6)})`]) {
    expect(getUsage(groupOf([`Content-Usage: train-ai=n${tail}`]), "/a").aiTraining).toBe("not-stated");
  }
  expect(getUsage(groupOf([`Content-Usage: ${"a=1,".repeat(5e5)}train-ai=n`]), "/a").aiTraining).toBe(
    "disallowed",
  );
});

test("a caller cannot change what the next caller is told", () => {
  const group = groupOf(["Content-Signal: ai-train=no"]);
  expect(() => (getUsage(group, "/a").contentSignal["ai-train"] = "yes")).toThrow(TypeError);
  expect(() => group.extensions.pop()).toThrow(TypeError);
});
