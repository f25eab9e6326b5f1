import { expect, test } from "vitest";
import { readPathList } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

test("comments, blank rows, quotes and empty cells are no part of a path", () => {
  const text =
    '\ufeff#internal\r\n/admin/ # staff only\r\n,,\r\n"/a,b",\r tmp/\t\n/#/app\n/*;jsessionid\n"# Old, unused"';
  expect(readPathList(text)).toEqual([
    { path: "/admin/", line: 2 },
    { path: "/a,b", line: 4 },
    { path: "tmp/", line: 5 },
    { path: "/#/app", line: 6 },
    { path: "/*;jsessionid", line: 7 },
  ]);
});

test.each(["/cart,Basket", "/cart;Basket", "/cart\tBasket", '"/cart","Basket"', "Path", "Private paths"])(
  "the row %j is refused by its line",
  (row) => {
    expect(refusal(() => readPathList(`/a\n${row}`))).toMatchObject({ code: "invalid-input", line: 2 });
  },
);
