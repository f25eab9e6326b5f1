import fc from "fast-check";
import { expect, test } from "vitest";
import { lineChanges } from "../../src/web/jobs/line-changes.js";

test("a group added between two like it is only added lines", () => {
  const group = (name) => `User-agent: ${name}\nDisallow: /\n\n`;
  const changes = lineChanges(group("a") + group("c"), group("a") + group("b") + group("c"));
  expect(changes).toEqual([
    { line: 4, after: "User-agent: b" },
    { line: 5, after: "Disallow: /" },
    { line: 6, after: "" },
  ]);
});

test("a line that replaces another is one change", () => {
  expect(lineChanges("a\r\nb\r\nc\r\nd", "a\r\nB\r\nd")).toEqual([
    { line: 2, before: "b", after: "B" },
    { line: 3, before: "c" },
  ]);
});

test("the changes lead from the old text to the new", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", ""), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(lines, lines, (old, next) => {
      const result = [...old];
      for (const { line, before, after } of lineChanges(old.join("\n"), next.join("\n"))) {
        const removed = result.splice(
          line - 1,
          before === undefined ? 0 : 1,
          ...(after === undefined ? [] : [after]),
        );
        expect(removed[0]).toBe(before);
      }
      expect(result).toEqual(next);
    }),
  );
});

test("past 2,000 changes there is no list", () => {
  expect(lineChanges("a\n".repeat(1500), "b\n".repeat(1500))).toBeUndefined();
});
