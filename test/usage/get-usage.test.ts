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
  [["train-ai=y, search=n;why=1, Other=y"], { "train-ai": "y", search: "n", Other: "y" }],
  [["train-ai=y", "train-ai=n", "train-ai=y"], { "train-ai": "n" }],
  [["train-ai = n , search=y"], { "train-ai": "n", search: "y" }],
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
