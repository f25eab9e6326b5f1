/* One adapter for each library: `open` reads a site's file, and `check` decides one URL. */
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import robotsParser from "robots-parser";
import guard from "robots-txt-guard";
import robotsTxtParse from "robots-txt-parse";
import * as esm from "../../dist/index.js";

export const kit = esm;
export const cjsKit = createRequire(import.meta.url)("../../dist/index.cjs");

export const ours = ({ parse, selectGroup, evaluate, isAllowed }, from = "text") => ({
  open: (site) => selectGroup(parse(site[from]), site.agent ?? "MyBot"),
  check: (group, url) => evaluate(group, url).allowed,
  once: (site, url) => isAllowed(site[from], site.agent, url),
});

export const peer = {
  open: (site) => robotsParser("https://example.com/robots.txt", site.text),
  check: (robots, url, agent = "MyBot") => robots.isAllowed(url, agent),
  once: (site, url) => peer.check(peer.open(site), url, site.agent),
};

/** It takes only paths. Its parser is asynchronous and reads a stream, which must not be empty. */
export const guardPeer = {
  open: async (site) => guard(await robotsTxtParse(Readable.from(site.text || "\n"))),
  check: (robots, path, agent) => robots.isAllowed(agent, path),
};
