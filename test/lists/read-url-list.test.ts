import { expect, test } from "vitest";
import { readUrlList } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

const [A, B] = ["https://www.example.com/a", "https://www.example.com/b,c"];

test.each([
  `${A}\n${B}`,
  `\ufeff\r\n  ${A} \r\n\r\n${B}\r\n`,
  `${A}\r${B}`,
  `"${A}"\n"${B}"`,
  `'${A}'\n“${B}”`,
  `"${A}",\n"${B}"`,
  `www.example.com/a\nwww.example.com/b,c`,
  `# a comment\n${A}\n# another\n${B}`,
  `Pages to check, May\n\n${A}\n${B}`,
  "```csv\r\n" + `URL,Status\r\n${A},200\r\n"${B}",404\r\n` + "```\r\n",
  `Report\nURL\n${A}\n${B}`,
  `url,status\n${A},200\n"${B}",404`,
  `Status;Address\r\n200;${A}\r\n;\r\n404;${B}\r\n`,
  `sep=;\nTitle;Seite\nEins;${A}\nZwei;${B}`,
  `Crawl of ${A},,\n,,\nTitle,URL,Canonical\n"One, ""1""\nmore",${A},"${B}"\nTwo,"${B}",${A}\nEmpty,,`,
  `Site:,https://www.example.com/\nTop pages,Clicks\n${A},1\nTop pages,Clicks\n"${B}",2`,
  `Title\tLink\nOne\t${A}\nTwo, too\t${B}`,
  `${A}\t200\n${B}\t404`,
  `1;${A}\n2;${B}`,
  `${A};;\n${B};;`,
  `#,URL\n1, ${A}\n2, "${B}"`,
])("reads %j", (text) => expect(readUrlList(text)).toEqual([A, B]));

test.each([
  [["/@52.1,4.3,12z", "/@48.8,2.3,10z"]],
  [["/a,1", "/b,2"]],
  [["/a;jsessionid=1", "/b;jsessionid=2"]],
  [[`${A}?next=/b,/c`]],
  [["about.html", "/a", "blog/post", "not a URL"]],
  [["pricing", "/a"]],
  [["/search?q=a,url", "/b"]],
])("keeps each line of %j whole", (list) => expect(readUrlList(list.join("\n"))).toEqual(list));

test.each(["", "\n \n", "URL", "URL,Status\n"])("%j holds no URLs", (text) =>
  expect(readUrlList(text)).toEqual([]),
);

test("keeps a broken entry of the URL column, to be reported", () => {
  expect(readUrlList(`URL,Referrer\noops,${A}`)).toEqual(["oops"]);
});

test("takes a column by name or number", () => {
  const text = `From,To\n${A},/b`;
  expect([
    readUrlList(text, { column: "to" }),
    readUrlList(text, { column: 1 }),
    readUrlList("/a,200\n/b,404", { column: 1 }),
  ]).toEqual([["/b"], [A], ["/a", "/b"]]);
  expect(refusal(() => readUrlList(text, { column: 3 })).message).toBe(
    'Invalid column 3: use one of "From", "To".',
  );
  expect(refusal(() => readUrlList(A, { column: 2 })).code).toBe("invalid-option");
});

test.each([
  [`From,To\n${A},/b`, 'ambiguous: it could be "From", "To"'],
  ["/a\t/b", "ambiguous: it could be 1, 2"],
  [`${A},200\n${A},404`, "ambiguous"],
  [`URL,Status\n${A},200\n${B},404`, "more cells than the header"],
  [`URLs, March\n${A}\n${B}`, "ambiguous"],
  ["Name,Age\nAda,36", "No column holds URLs"],
  ["u\0r\0l\0", "UTF-16"],
  ["/caf\ufffd", "not UTF-8"],
  ['<?xml version="1.0"?>', "XML"],
  [undefined, "a string"],
])("refuses %j", (text, cause) => {
  expect(refusal(() => readUrlList(text))).toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining(cause),
  });
});
