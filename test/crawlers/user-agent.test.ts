import { expect, test } from "vitest";
import { extractToken } from "../../src/index.js";
import { refusal } from "../support/helpers.js";

const BROWSER =
  "Mozilla/5.0 (Linux; Android 9; Pixel Build/P1) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/120.0 Mobile/15E Safari/537.36";

test.each([
  ["Acme", "Acme"],
  ["Acme/1.0 (+https://acme.example/bot.html; crawler@acme.example) node/20", "Acme"],
  ["Acme (see www.acmebot.example, http://robots.example)", "Acme"],
  ["Acme/1.0 (a research crawler)", "Acme"],
  [`${BROWSER} (compatible; Acme-Inspector/1.0; +https://acme.example/acmebot)`, "Acme-Inspector"],
  [`${BROWSER} (compatible; AcmeOther)`, "AcmeOther"],
  [`${BROWSER}; Acme/1.0`, "Acme"],
  [`${BROWSER} Acme-Monitor`, "Acme-Monitor"],
  [`${BROWSER} AcmeSpider`, "AcmeSpider"],
  [`${BROWSER} MobileChrome/1`, "MobileChrome"],
  ["Mozilla/5.0 (Linux; CUBOT X) Gecko/2 Firefox/3 (compatible; Acme-User/1.0)", "Acme-User"],
  ["Mozilla/4.0 (compatible; MSIE 6.0; 1.25/2) Acme/1", "Acme"],
  ["Phone/2.0 (compatible; Acmebot-Mobile/2.1)", "Acmebot-Mobile"],
  ["AcmeBot/1.0 (compatible; HttpClient/3.1)", "AcmeBot"],
  ["AcmeBot (like OtherBot)", "AcmeBot"],
  ["Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.example/)", "Slurp"],
  ["Mozilla/5.0 (compatible; archive.org_bot +http://archive.example/)", "archive.org_bot"],
  ["Sogou web spider/4.0(+http://sogou.example/docs)", "Sogou web spider"],
  ["Mozilla/5.0 (compatible; Acme web spider/1.0)", "Acme"],
  ["Mozilla/5.0 Awww.Acme/1", "Awww.Acme"],
  ["Mozilla/5.0 Acme2/1", "Acme2"],
  ["Mozilla/5.0 360Acme/1", "360Acme"],
  ["https://acme.example Acme", "Acme"],
  [BROWSER, "Mozilla"],
])("%s names %s", (userAgent, token) => expect(extractToken(userAgent)).toBe(token));

test.each(["", "(;)", "https://a.example/", undefined])("refuses %j", (userAgent) => {
  expect(refusal(() => extractToken(userAgent))).toMatchObject({
    code: "invalid-agent",
    message: expect.stringContaining("use a name"),
  });
});

test.each([
  ["Acme/1.0 (respects robots.txt)", "Acme"],
  ["Acme/1.0 (a friendly webcrawler; not Googlebot)", "Acme"],
  ["Acme (compatible; like bingbot)", "Acme"],
  ["Mozilla/5.0 (obeys robots.txt) Acme/1.0", "Acme"],
  ["python-requests/2.31 (AcmeBot)", "AcmeBot"],
  ["curl/8.4.0 (compatible; Acme)", "Acme"],
  ["Nokia6820/2.0 (compatible; Googlebot-Mobile/2.1)", "Googlebot-Mobile"],
])("a leading product beats a bare word, unless it is a browser or a library: %s is %s", (header, token) => {
  expect(extractToken(header)).toBe(token);
});
