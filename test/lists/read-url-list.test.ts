import { describe, expect, test } from "vitest";
import { checkUrls, parse, readUrlList } from "../../src/index.js";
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
  `Crawl of May,,\n,,\nTitle,URL,Canonical\n"One, ""1""\nmore",${A},"${B}"\nTwo,"${B}",${A}\n,,`,
  `Site:,Example\nTop pages,Clicks\n${A},1\nTop pages,Clicks\n"${B}",2`,
  `Title\tLink\nOne\t${A}\nTwo, too\t${B}`,
  `${A}\t200\n${B}\t404`,
  `1;${A}\n2;${B}`,
  `${A};;\n${B};;`,
  `- ${A}\n- [x] ${B}`,
  `1. ${A}\n2) ${B}`,
  `${A} # the first\n${B}`,
  `| Title | URL |\n|---|:-:|\n| One | ${A} |\n| Two | ${B} |`,
  `# ------\n# Export, all pages\n\nPage,Views\n${A},1\n"${B}",2`,
  `\u200e${A}\u200b\n\ufeff${B}`,
  `<${A}>\n<${B}>`,
  `#,URL\n1, ${A}\n2, "${B}"`,
])("reads %j", (text) => expect(readUrlList(text)).toEqual([A, B]));

test.each([
  [["/@52.1,4.3,12z", "/@48.8,2.3,10z"]],
  [["/w_100,h_50/a.jpg", "/w_20,h_10/b.jpg"]],
  [["/news,12,title.html", "/news,13,other.html"]],
  [["/sitecore modules/", "/my file.pdf", "/search?q=red shoes"]],
  [["/list?ids=1,2,3", "/a", "/tile/1,2,3"]],
  [["https://web.archive.org/web/2020/https://example.com/", "/out?to=https://a.example,https://b.example"]],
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
  ["/a,1\n/b,2", "one URL or several columns"],
  ["/item,123\n/item,404\n/item,777", "one URL or several columns"],
  ["/a.pdf?v=1,12,0.5", "one URL or several columns"],
  ["/a,red\n/b,blue", "one URL or several columns"],
  ["/a?id=1,200\n/b?id=2,404", "one URL or several columns"],
  [`URLs, March\n${A}\n${B}`, "ambiguous"],
  ["Name,Age\nAda,36", "No column holds URLs"],
  ["u\0r\0l\0", "UTF-16"],
  ['<?xml version="1.0"?>', "XML"],
  [undefined, "a string"],
])("refuses %j", (text, cause) => {
  expect(refusal(() => readUrlList(text))).toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining(cause),
  });
});

test("an ambiguous column is asked for in fields", () => {
  expect(refusal(() => readUrlList(`From,To\n${A},/b`))).toMatchObject({
    option: "column",
    choices: ["From", "To"],
  });
  expect(refusal(() => readUrlList("\n/a,1\n/b,2"))).toMatchObject({
    option: "column",
    choices: ["1"],
    line: 2,
  });
});

test("tells of each line that it skips", () => {
  const skipped = [];
  const text = '```csv\n# export\nCrawl of May\n\nTitle,URL\n"Two\nlines",/a\n,\nTitle,URL\nB,/b\n```';
  expect(readUrlList(text, { onSkip: (line) => skipped.push(Object.values(line)) })).toEqual(["/a", "/b"]);
  expect(skipped).toEqual([
    [1, "```csv", "code-fence"],
    [2, "# export", "comment"],
    [3, "Crawl of May", "title"],
    [5, "Title,URL", "header"],
    [8, ",", "empty-row"],
    [9, "Title,URL", "header"],
    [11, "```", "code-fence"],
  ]);
});

describe("no row vanishes, and none gets the verdict of another URL", () => {
  const robots = parse("User-agent: *\nDisallow: /cart\nDisallow: /*.pdf$");
  const [CART, PDF, OK] = ["cart", "a.pdf", "ok"].map((path) => `https://example.com/${path}`);
  const rowsOf = (text) => checkUrls(robots, "MyBot", readUrlList(text)).crawlers[0].rows;

  test.each([
    ["a row that starts with #N/A", `Keyword,URL\n#N/A,${CART}`, "blocked"],
    ["such a row without a header", `#N/A,${CART}\nhats,${OK}`, "blocked allowed"],
    ["a keyword with a # and a space", `Keyword,URL\n# of hats,${CART}`, "blocked"],
    ["#N/A in place of a URL", `URL\n#N/A\n${OK}`, "error allowed"],
    ["a short row that is a URL", `Keyword,URL\nhats,${OK}\n${CART}`, "allowed blocked"],
    ["a short row with a URL elsewhere", `Keyword,Clicks,URL\nhats,1,${OK}\nbasket,${CART}`, "allowed error"],
    ["a short row with no URL", `Keyword,URL\nhats,${OK}\nbasket`, "allowed error"],
    ["a short row that starts with its URL", `URL,Status\n${OK},200\n${CART}`, "allowed blocked"],
    ["an empty URL cell", `Keyword,URL\nhats,${OK}\nbasket,`, "allowed error"],
    ["rows above a late header", `${CART},200\nURL,Status\n${OK},200`, "blocked allowed"],
    ["bare URLs above a late header", `${CART}\n${PDF}\nKeyword,URL\nhats,${OK}`, "blocked blocked allowed"],
    ["a late header in a plain list", `${CART}\nURL\n${OK}`, "blocked allowed"],
    ["a title that holds a URL", `Crawl of ${CART},\nURL,Status\n${OK},200`, "error allowed"],
    ["a label before the first URL", `Basket ${CART}\n${OK}`, "error allowed"],
    ["a label before the first path", "Basket /cart\n/ok", "error allowed"],
    ["a number before the first URL", `1. ${CART}\n${OK}`, "blocked allowed"],
    ["a path without its slash above the header", `cart/1\nURL\n${OK}`, "error allowed"],
    ["one row of an export with no header", `${PDF},12,0.5`, "blocked"],
    ["several such rows", `${OK},3,0.1\n${PDF},12,0.5`, "allowed blocked"],
    ["such rows with whole numbers", `${OK};3;1\n${PDF};12;5`, "allowed blocked"],
    ["such rows with words", `${OK},Home\n${PDF},Prices`, "allowed blocked"],
    ["such rows with a status", `${OK},200\n${CART},404`, "allowed blocked"],
    ["such rows with a media type", `${OK},text/html\n${PDF},application/pdf`, "allowed blocked"],
    ["such rows with bars", `${OK}|200\n${PDF}|200`, "allowed blocked"],
    ["one such row in a plain list", `${OK}\n/b\n${PDF},12,0.5`, "allowed allowed error"],
    ["one row with tabs in a plain list", `${OK}\n/b\n${PDF}\t12`, "allowed allowed error"],
    ["columns parted by spaces", `${PDF} 12 0.5`, "error"],
    ["a remark after a URL", `${PDF} (old)`, "error"],
    ["two URLs on a line", `${OK} ${CART}`, "error"],
    ["two URLs glued together", OK + CART, "error"],
    ["a second URL after a query", `${OK}?v=1,${CART}`, "error"],
    ["two paths on a line", "/ok /cart", "error"],
    ["two URLs and a comma", `${OK}\n/b\n${OK},${CART}`, "allowed allowed error"],
    ["two URLs in a cell", `Keyword,URL\nhats,"${OK}, ${CART}"`, "error"],
    ["two lines in a cell", `Keyword,URL\nhats,"/ok\n/cart"`, "error"],
    ["a Windows-1252 entry", "/caf\ufffd\n/cart", "error blocked"],
    ["an unquoted comma", `URL,Status\n${OK},200\n/b,c,404\n${CART},200`, "allowed error blocked"],
    ["a stray quote", `Title,URL\n"Basket,${CART}\nHats 7",${OK}`, "error"],
  ])("%s", (_, text, statuses) => {
    expect(rowsOf(text).map(({ status }) => status)).toEqual(statuses.split(" "));
  });

  test.each([
    [`${OK} ${CART}`, "holds several URLs"],
    ["/caf\ufffd", "not UTF-8"],
    ["URL,Status\n/b,c,404", '"/b,c,404" has too many cells'],
    [`Basket ${CART}`, "more than a URL"],
  ])("the error row of %j names the cause", (text, cause) =>
    expect(rowsOf(text)[0].message).toContain(cause),
  );
});
