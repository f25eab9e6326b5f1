import { describeObedience, type Verdict } from "../../index.js";
import { badge, code, element, type Tone } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { AuditRow } from "../jobs/audit.js";
import { reasonOf } from "../reason.js";
import { shortened } from "../wording.js";

const ACCESS: Record<AuditRow["access"], [Tone, string]> = {
  open: ["good", "Open"],
  "partly-closed": ["mixed", "Partly closed"],
  closed: ["bad", "Closed"],
};

function example(verdict: Verdict, editor: Editor): HTMLElement {
  const path = element("span", "", verdict.allowed ? "May fetch " : "May not fetch ", code(verdict.path));
  return element("p", "facts", path, " ", element("span", "reason", reasonOf(verdict, editor)));
}

/** All that the audit found for one crawler. */
export function crawlerFacts(row: AuditRow, editor: Editor): HTMLElement {
  const { crawler, access, complete, examples, group, training, signal, otherReading } = row;
  const { token, operator, replacedBy, note, documented } = crawler;
  const name = element("span", "grow", element("strong", "", token), " ", element("span", "muted", operator));
  const doubt = describeObedience(crawler);
  const caveats = [
    doubt && `It ${doubt}`,
    replacedBy && `A retired name: use ${replacedBy}`,
    !complete && "Too intricate to judge in full",
    otherReading,
  ];
  const notes = [
    `AI training: ${training}`,
    `Group: ${group}`,
    signal && `Content-Signal: ${signal}`,
    note,
    !documented && "Known at second hand",
  ];
  const line = (className: string, parts: (string | false | undefined)[]): HTMLElement =>
    element("p", className, parts.flatMap((part) => (part ? shortened(part) : [])).join(" · "));
  return element(
    "div",
    "",
    element("div", "bar", name, badge(...ACCESS[access])),
    ...examples.map((verdict) => example(verdict, editor)),
    line("caveat", caveats),
    line("muted fine", notes),
  );
}
