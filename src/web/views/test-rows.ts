/* The table of verdicts, in which a row unfolds into every rule that matches its URL. */
import { describeRule, describeVerdict, type Row, type VerdictRow } from "../../index.js";
import { badge, button, byId, code, element, whileBusy } from "../dom.js";
import type { Editor } from "../editor/editor.js";
import type { Explanation } from "../jobs/test.js";
import { counted, listed, shortened } from "../wording.js";

export interface Table {
  readonly tokens: readonly string[];
  readonly editor: Editor;
  readonly explain: (url: string) => Promise<Explanation[]>;
}

export function showColumns(tokens: readonly string[]): void {
  const several = tokens.length > 1;
  const names = several ? ["URL", ...tokens] : ["Verdict", "URL", "Decided by"];
  byId("columns").replaceChildren(...names.map((name) => element("th", "", shortened(name, 60))));
  byId("results-table").classList.toggle("several", several);
  byId("results-table").style.setProperty("--crawlers", String(tokens.length));
}

function explanationParts({ tokens, group, rules }: Explanation, editor: Editor): (HTMLElement | false)[] {
  const items = rules.items.map(({ rule, why }) => {
    const link = button("link", shortened(describeRule(rule), 140), () => {
      editor.reveal(rule.line);
    });
    return element("li", "", link, " ", element("span", "muted", why));
  });
  const rest = rules.total - items.length;
  return [
    element("h3", "", listed(tokens), " ", element("span", "muted", shortened(`Group: ${group}`))),
    items.length > 0 ? element("ol", "", ...items) : element("p", "muted", "No rule applies to this URL."),
    rest > 0 && element("p", "muted", `And ${counted(rest, "more rule")} that rank lower.`),
  ];
}

function setExpanded(line: Element, expanded: boolean): void {
  line.classList.toggle("explained", expanded);
  for (const opener of line.querySelectorAll("button")) opener.ariaExpanded = String(expanded);
}

function fold(): void {
  for (const line of byId("rows").querySelectorAll(".explained")) setExpanded(line, false);
  byId("rows").querySelector(".explanation")?.remove();
}

async function unfold(line: HTMLTableRowElement, url: string, { editor, explain }: Table): Promise<void> {
  fold();
  setExpanded(line, true);
  const cell = element("td", "");
  cell.colSpan = line.cells.length;
  line.after(element("tr", "explanation", cell));
  const parts = await explain(url).then(
    (explanations) => explanations.flatMap((part) => explanationParts(part, editor)),
    (error: unknown) => [(error as Error).message],
  );
  cell.append(element("div", "", ...parts));
}

const verdictBadge = ({ allowed }: VerdictRow): HTMLElement =>
  allowed ? badge("good", "Allowed") : badge("bad", "Blocked");

/** The button makes the row reachable by keyboard. Its click bubbles up to the row. */
const opener = (label: string): HTMLElement => element("button", "link opener", shortened(label, 140));

const caveat = ({ otherReading }: VerdictRow, prefix: string = ""): HTMLElement | undefined =>
  otherReading === undefined ? undefined : element("p", "caveat", shortened(prefix + otherReading));

function cellsOf(rows: readonly VerdictRow[], tokens: readonly string[]): HTMLElement[] {
  const first = rows[0] as VerdictRow;
  if (rows.length === 1) {
    return [
      element("td", "", verdictBadge(first)),
      element("td", "", code(first.url)),
      element("td", "reason", opener(describeVerdict(first)), caveat(first)),
    ];
  }
  const caveats = rows.map((row, index) => caveat(row, `${tokens[index] ?? ""}: `)).filter(Boolean);
  const verdicts = rows.map((row, index) => {
    const name = element("span", "narrow-only", shortened(tokens[index] ?? "", 60));
    return element("td", "", name, verdictBadge(row), opener(row.rule ? `Line ${row.rule.line}` : "No rule"));
  });
  return [element("td", "", code(first.url), ...caveats), ...verdicts];
}

function errorLine(url: string, message: string, crawlers: number): HTMLElement {
  const [address, sign] = [element("td", "", code(url)), badge("caution", "Error")];
  const reason = element("td", "reason", crawlers > 1 && sign, " ", shortened(message));
  reason.colSpan = crawlers;
  return element("tr", "", crawlers === 1 && element("td", "", sign), address, reason);
}

/** One URL, with its row for each crawler. */
export function tableLine(rows: readonly Row[], table: Table): HTMLElement {
  const first = rows[0] as Row;
  if (first.status === "error") return errorLine(first.url, first.message, rows.length);
  const verdicts = rows as readonly VerdictRow[];
  const line = element("tr", "pointing", ...cellsOf(verdicts, table.tokens));
  setExpanded(line, false);
  let chosen: VerdictRow | undefined;
  line.addEventListener("click", ({ target }) => {
    const column = (target as Element).closest("td")?.cellIndex ?? 0;
    const row = verdicts[column - 1] ?? first;
    const isOpen = line.classList.contains("explained");
    table.editor.unmark();
    if (isOpen && row === chosen) {
      fold();
      return;
    }
    chosen = row;
    if (row.rule) table.editor.mark(row.rule.line);
    if (!isOpen) void whileBusy(line, unfold(line, row.url, table));
  });
  return line;
}
