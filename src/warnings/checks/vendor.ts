/* Lines outside RFC 9309 that `parse` skips, and that some crawler or standard knows. */
import { quote } from "../../errors.js";
import type { Codes, Findings } from "../check.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { urlFault } from "../url-fault.js";
import { furtherLines } from "../wording.js";

const codes = {
  "vendor-directive": { severity: "warning", summary: "A directive that most crawlers ignore." },
  "invalid-license": { severity: "error", summary: "A License line does not hold one full, public URL." },
} satisfies Codes;

const USE_META = "Use a robots meta tag or an X-Robots-Tag header instead.";

/** What to say of a directive that only some crawler has ever read, or `undefined` for any other name. */
function adviceOn(name: string): string | undefined {
  switch (name) {
    case "host":
      return "It was Yandex's, which is reported to have dropped it in 2018. Redirect to the main host instead.";
    case "clean-param":
      return "It is Yandex's. For other crawlers, use canonical links.";
    case "noindex":
      return `Google stopped obeying it on 2019-09-01, so these pages can be indexed. ${USE_META}`;
    case "nofollow":
    case "noarchive":
    case "nosnippet":
      return USE_META;
    case "request-rate":
    case "visit-time":
    case "revisit-after":
    case "hit-rate":
      return "To slow crawlers down, answer 429 or 503.";
    case "agentmap":
    case "schemamap":
      return "It does no harm, so keep it for the AI agents that look for it.";
    default:
      return /^(?:acap-.+|domain|robot-version|comment)$/.test(name) ? "It can be removed." : undefined;
  }
}

function nameOf(content: string): string {
  return /^([a-z-]+)[ \t]*:/i.exec(content)?.[1] ?? "";
}

/** Whether a line that the parser skips is a known extension. */
export function isKnownExtension(content: string): boolean {
  const name = nameOf(content).toLowerCase();
  return name === "license" || adviceOn(name) !== undefined;
}

function checkLicense(line: Line, findings: Findings<typeof codes>): void {
  const { content } = line;
  const value = content.slice(content.indexOf(":") + 1).trimStart();
  const fault = urlFault(value, "/license.xml");
  if (!fault) return;
  const span = value ? line.span(content.length - value.length, content.length) : line;
  const message = `${fault.problem}, so crawlers cannot find the licence. Write it as in ${quote(`License: ${fault.example}`)}.`;
  findings.add("invalid-license", span, message);
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const byName = new Map<string, [Line, ...Line[]]>();
  for (const line of file.unexplained(undefined)) {
    if (!isKnownExtension(line.content)) continue;
    line.isExplained = true;
    // The ACAP directives are one family, with one thing to say of them all.
    const name = nameOf(line.content)
      .toLowerCase()
      .replace(/(?<=^acap-).+/, "*");
    if (name === "license") checkLicense(line, findings);
    else if (findings.wants("vendor-directive", line.line) && !byName.get(name)?.push(line))
      byName.set(name, [line]);
  }
  for (const [name, lines] of byName) {
    const written = nameOf(lines[0].content);
    const message = `Google and most other crawlers ignore ${quote(written)}, which is not in RFC 9309. ${adviceOn(name) ?? ""}${furtherLines(lines.length)}`;
    findings.add("vendor-directive", lines[0].span(0, written.length), message);
  }
}

export const vendorCheck = { codes, run };
