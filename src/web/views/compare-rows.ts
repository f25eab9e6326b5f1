import type { RankedChange, Verdict } from "../../index.js";
import { badge, code, element } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { ChangeRow, SectionSummary } from "../jobs/compare.js";
import type { Page } from "../page.js";
import { reasonOf } from "../reason.js";
import { counted, listCrawlers, describeDisobedient } from "../wording.js";

const REACHES = { site: "site-wide", home: "the home page", part: "" };

function flipBadge({ after }: RankedChange, extent?: string): HTMLElement {
  const label = `Now ${after.allowed ? "open" : "blocked"}${extent ? `: ${extent}` : ""}`;
  return badge(after.allowed ? "good" : "bad", label);
}

export function sectionItem(section: SectionSummary, { editor, after }: Page): HTMLElement {
  const { followers, mayNotObey, flips } = section;
  const lines = flips.map(({ count, largest }) => {
    const reach = REACHES[largest.reach];
    const reason = largest.after.rule
      ? [reasonOf(largest.after, after)]
      : ["Was ", reasonOf(largest.before, editor)];
    return element(
      "p",
      "bar",
      flipBadge(largest, reach || counted(count, "change")),
      element("span", "", "such as ", code(largest.example)),
      element("span", "reason", ...reason),
      reach !== "" && count > 1 && element("span", "muted", `and ${counted(count - 1, "more change")}`),
    );
  });
  const doubtful = mayNotObey.length > 0 && flips.some(({ largest }) => !largest.after.allowed);
  return element(
    "li",
    "",
    element("strong", "", listCrawlers(section.agents)),
    followers.length > 0 &&
      element("span", "muted", ` and, as they follow that group, ${listCrawlers(followers)}`),
    ...lines,
    doubtful && element("p", "caveat", describeDisobedient(mayNotObey)),
  );
}

function reasonCell(label: string, verdict: Verdict, editor: Editor): HTMLElement {
  return element("td", "reason", element("span", "narrow-only", label), reasonOf(verdict, editor));
}

export function changeRow({ who, change }: ChangeRow, { editor, after }: Page): HTMLElement {
  return element(
    "tr",
    "",
    element("td", "", flipBadge(change)),
    element("td", "", code(change.example), " ", element("span", "muted", REACHES[change.reach])),
    element("td", "", who),
    reasonCell("Before: ", change.before, editor),
    reasonCell("After: ", change.after, after),
  );
}
