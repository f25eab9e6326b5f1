import { crawlerPurposes, describeSignal } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { badge, button, byId, element } from "../dom.js";
import type { AuditRow } from "../jobs.js";
import type { Page } from "../page.js";

const ACCESS = {
  open: ["good", "Open"],
  "partly-closed": ["mixed", "Partly closed"],
  closed: ["bad", "Closed"],
} as const;

export function crawlersView({ editor, file }: Page): () => void {
  const item = ({ crawler, access, complete, group, line, contentSignal }: AuditRow): HTMLElement => {
    const place =
      line === undefined
        ? group
        : button("link", group, () => {
            editor.mark(line);
          });
    const notes = [
      contentSignal && describeSignal(contentSignal),
      crawler.note,
      !complete && "Too intricate to judge in full",
    ].filter(Boolean);
    const name = element(
      "span",
      "grow",
      element("strong", "", crawler.token),
      " ",
      element("span", "muted", crawler.operator),
    );
    const details = element(
      "p",
      "muted",
      "Group: ",
      place,
      notes.map((note) => ` · ${String(note)}`).join(""),
    );
    return element(
      "li",
      "",
      element("div", "bar", name, badge(ACCESS[access][0], ACCESS[access][1])),
      details,
    );
  };
  // The cards stay, so that details that were opened remain open while the file changes.
  const cards = Object.entries(crawlerPurposes).map(([purpose, heading]) => {
    const [overview, list] = [element("dl", "overview"), element("ul", "list")];
    const details = element("details", "", element("summary", "muted", "Groups, signals and notes"), list);
    byId("crawlers-output").append(element("div", "card", element("h2", "", heading), overview, details));
    return { purpose, overview, list };
  });

  return refresher(byId("crawlers-problem"), byId("crawlers-output"), async () => {
    const audit = await ask("audit", file());
    for (const { purpose, overview, list } of cards) {
      const rows = audit.filter(({ crawler }) => crawler.purpose === purpose);
      const byAccess = Object.entries(ACCESS).flatMap(([access, [tone, label]]) => {
        const names = rows
          .filter((row) => row.access === access)
          .map(({ crawler }) => element("span", "chip", crawler.token));
        return names.length > 0
          ? [element("dt", "", badge(tone, label)), element("dd", "bar", ...names)]
          : [];
      });
      overview.replaceChildren(...byAccess);
      list.replaceChildren(...rows.map(item));
    }
  });
}
