/* The values of Content-Signal and Content-Usage lines. */
import { quote } from "../../errors.js";
import { SIGNAL_PAIR, signalValues } from "../../syntax/signals.js";
import { readDictionary } from "../../usage/dictionary.js";
import { splitStatement } from "../../usage/statements.js";
import type { Codes, Findings } from "../check.js";
import type { Line } from "../lines.js";
import type { LintedFile } from "../linted-file.js";
import { editDistance } from "../spelling.js";

const codes = {
  "invalid-content-signal": {
    severity: "error",
    summary: "A Content-Signal or Content-Usage value cannot be read.",
  },
} satisfies Codes;

function signalFault(pairs: string): string | undefined {
  const found = [...pairs.toLowerCase().matchAll(SIGNAL_PAIR)];
  for (const [pair, key = "", value = ""] of found) {
    if (key === "train-ai") return `${quote(pair)} uses the key of Content-Usage`;
    const values = signalValues(key);
    if (values.length > 0 && !values.includes(value))
      return `${quote(pair)} cannot be read, since ${key} takes ${values.join(" or ")}`;
    const meant = ["search", "ai-input", "ai-train"].find(
      (known) => key.length < 12 && editDistance(key, known) === 1,
    );
    if (meant) return `${quote(key)} is not the key ${meant}`;
  }
  const rest = pairs
    .replace(SIGNAL_PAIR, "")
    .replace(/[\s,;]+/g, " ")
    .trim();
  return rest
    ? `${quote(rest)} is no key=value pair`
    : found.length === 0
      ? "The line has no key=value pair"
      : undefined;
}

function usageFault(pairs: string): string | undefined {
  const members = readDictionary(pairs);
  if (!members)
    return `${quote(pairs.trim())} is no list of lower-case key=value pairs with commas between them`;
  for (const [key, value] of members) {
    if (key === "ai-train" || key === "ai-input") return `${quote(key)} is a key of Content-Signal`;
    if (value !== "y" && value !== "n")
      return `${quote(`${key}=${value}`)} cannot be read, since the values are y and n`;
  }
  return members.size === 0 ? "The line has no key=value pair" : undefined;
}

function checkStatement(line: Line, findings: Findings<typeof codes>): void {
  const isSignal = line.directive === "content-signal";
  const fault = (isSignal ? signalFault : usageFault)(splitStatement(line.value).pairs);
  if (!fault) return;
  const example = isSignal
    ? "Content-Signal: search=yes, ai-train=no"
    : "Content-Usage: search=y, train-ai=n";
  findings.add(
    "invalid-content-signal",
    line.valueSpan,
    `${fault}, so crawlers see no preference in it. Write it as in "${example}".`,
  );
}

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  const lines = [...file.unexplained("content-signal"), ...file.unexplained("content-usage")];
  for (const line of lines.sort((a, b) => a.line - b.line)) checkStatement(line, findings);
}

export const signalCheck = { codes, run };
