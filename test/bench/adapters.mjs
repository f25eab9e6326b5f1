/* One adapter for each library: `open` reads a site's file, and `check` decides one URL. */
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import robotsParser from "robots-parser";
import guard from "robots-txt-guard";
import robotsTxtParse from "robots-txt-parse";
import * as esm from "../../dist/index.js";

export const kit = esm;
export const cjsKit = createRequire(import.meta.url)("../../dist/index.cjs");

export const ours = ({ parse, selectGroup, evaluate }, { from = "text", dialect } = {}) => ({
  open: (site) => selectGroup(parse(site[from], { dialect }), "Googlebot"),
  check: (group, url) => evaluate(group, url).allowed,
});

export const peer = {
  open: (site) => robotsParser("https://example.com/robots.txt", site.text),
  check: (robots, url) => robots.isAllowed(url, "Googlebot"),
};

/** Its parser is asynchronous and reads a stream, which must not be empty. It takes only paths. */
export const guardPeer = {
  open: async (site) => guard(await robotsTxtParse(Readable.from(site.text || "\n"))),
  check: (robots, path) => robots.isAllowed("Googlebot", path),
};
