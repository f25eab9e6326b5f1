import { Work } from "../../paths/work.js";
import { withinBytes } from "../../syntax/byte-limit.js";
import { DIALECTS, READINGS } from "../../syntax/dialect.js";
import { parse } from "../../syntax/parse.js";
import { getWarnings } from "../../warnings/get-warnings.js";
import type { EditOptions } from "../options.js";
import { addRules } from "./add-rules.js";
import { addSitemaps } from "./add-sitemaps.js";
import { block } from "./block.js";
import { Draft } from "./draft.js";
import { prove } from "./prove.js";
import { refuseFile, refuseSize, within } from "./refusals.js";
import { type EditRequest, readEditRequest } from "./request.js";
import { setSignal } from "./set-signal.js";
import type { Step } from "./step.js";
import { surveysOf } from "./survey.js";
import { unblock } from "./unblock.js";

/** A step takes one or two passes in a reading. More means that the readings undo each other's work. */
const MAX_PASSES = 8;

function isOverSize(text: string): boolean {
  return withinBytes(text, DIALECTS.google.fileBytes) !== text;
}

function readEditable(input: string | Uint8Array): string {
  const robots = parse(input, { maxBytes: Infinity });
  const { source } = robots;
  if (/[\ufffd\0]/.test(source))
    refuseFile(
      "it holds bytes that are not UTF-8 text, and writing it back would damage it. Save it as UTF-8.",
    );
  if (isOverSize(source)) refuseSize("is");
  const page = source.includes("<") && getWarnings(robots).find(({ code }) => code === "html-content");
  // A real file may just have markup added below it, which stays like any other line that crawlers skip.
  const firstAgentLine = robots.groups[0]?.agents[0]?.line ?? Infinity;
  if (page && page.line <= firstAgentLine) refuseFile("it is an HTML page, not a robots.txt.", page.line);
  return source;
}

/** Repeats a step until it finds nothing to change in either reading. So what was asked holds, and a second run is idle. */
function settle<Asked>(start: string, step: Step<Asked>, asked: Asked): string {
  let text = start;
  for (let passes = 0; passes < MAX_PASSES; passes++) {
    const work = new Work({ source: text });
    const draft = new Draft(text);
    const surveys = surveysOf(text, work);
    const changes = READINGS.some((reading) => {
      within(work, () => {
        step({ draft, surveys, reading, work }, asked);
      });
      return draft.isChanged;
    });
    if (!changes) return text;
    text = draft.toString();
    if (isOverSize(text)) refuseSize("would be");
  }
  return refuseFile("no change was found that holds for every crawler. Lint the file, or change it by hand.");
}

function closedOutOf(text: string): { rfc9309: Set<string>; google: Set<string> } {
  const work = new Work({ source: text });
  const { rfc9309, google } = surveysOf(text, work);
  return within(work, () => ({ rfc9309: rfc9309.closedNames(), google: google.closedNames() }));
}

function applyRequest(original: string, request: EditRequest): string {
  const { rules, signal } = request;
  const sitemaps = request.sitemaps.map(({ value }) => value);
  let text = original;
  if (request.unblock.size > 0) text = settle(text, unblock, request.unblock);
  if (request.block.size > 0) text = settle(text, block, request.block);
  if (rules.length > 0) text = settle(text, addRules, { rules, closedOut: closedOutOf(text) });
  // The group that an unblocked crawler falls back to may have been closed since.
  if (request.unblock.size > 0 && request.block.size + rules.length > 0)
    text = settle(text, unblock, request.unblock);
  if (Object.keys(signal).length > 0) text = settle(text, setSignal, signal);
  if (sitemaps.length > 0) text = settle(text, addSitemaps, sitemaps);
  return text;
}

/**
 * Changes a robots.txt as its author would, and proves in both readings that nothing else changed. Comments, order,
 * spelling, line ends and a byte order mark stay, and a second run changes nothing.
 *
 * @throws {@link RobotsError} with the code `invalid-option` for a bad option, or `invalid-input` and the cause for a
 * file that cannot be changed safely: an HTML page, bytes that are not UTF-8, or one past Google's size limit.
 * @example
 * ```js
 * import { edit } from "robotstxt-kit";
 *
 * const text = edit("User-agent: *\nDisallow: /tmp/ # scratch\n", { disallow: "/cart/" });
 * console.log(text.split("\n")[2]); // => Disallow: /cart/
 * ```
 */
export function edit(text: string | Uint8Array, options: EditOptions = {}): string {
  const request = readEditRequest(options);
  const original = readEditable(text);
  const edited = applyRequest(original, request);
  if (edited === original) return original;
  const work = new Work({ source: original }, { source: edited });
  within(work, () => {
    prove(original, edited, request, work);
  });
  return edited;
}
