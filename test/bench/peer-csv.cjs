/* What a user of robots-parser would write to get the same verdicts as CSV. */
const { readFileSync, writeFileSync } = require("node:fs");
const robotsParser = require("robots-parser");

const [file, list] = process.argv.slice(2);
const robots = robotsParser("https://example.com/robots.txt", readFileSync(file, "utf8"));
const urls = readFileSync(list, "utf8").split("\n");
writeFileSync(
  1,
  urls.map((url) => `${url},${robots.isAllowed(url, "Googlebot") ? "Allowed" : "Blocked"}\n`).join(""),
);
