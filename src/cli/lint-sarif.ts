/* SARIF 2.1.0, with the properties that GitHub's code scanning needs. */
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { type Fix, type Severity, type Span, type Warning, warningCodes } from "../index.js";
import { describeStatus, type LintedFile } from "./lint-file.js";
import { remedies } from "./lint-text.js";
import { isUrl } from "./robots-input.js";

const LEVELS: Readonly<Record<Severity, string>> = { error: "error", warning: "warning", hint: "note" };

/** Code scanning finds a file by its path from the checkout, and does not follow links. */
function uriOf(file: string): string {
  if (isUrl(file)) {
    if (!URL.canParse(file)) return encodeURIComponent(file);
    const { origin, pathname } = new URL(file);
    // A browser's URL may hold characters that a URI may not.
    return origin + pathname.replace(/[[\]^|]|%(?![\da-f]{2})/gi, encodeURIComponent);
  }
  const real = existsSync(file) ? realpathSync(file) : file;
  const path = relative(".", real);
  const segments = path.split(sep);
  const isOutside = isAbsolute(path) || segments[0] === "..";
  return isOutside ? pathToFileURL(real).href : segments.map(encodeURIComponent).join("/");
}

/** In a message, braces mark placeholders (section 3.11.5) and `[text](target)` is a link (3.11.6). */
function toMessage(text: string): object {
  const linkless = text.includes("](") ? text.replace(/[[\]\\]/g, "\\$&") : text;
  return { text: linkless.replace(/[{}]/g, "$&$&") };
}

function toRegion({ line, column, endColumn }: Span): object {
  return { startLine: line, startColumn: column, endLine: line, endColumn };
}

function toFix(fix: Fix, uri: string, description: string): object {
  const replacements = [{ deletedRegion: toRegion(fix), insertedContent: { text: fix.text } }];
  return {
    description: toMessage(description),
    artifactChanges: [{ artifactLocation: { uri }, replacements }],
  };
}

function toResult(warning: Warning, uri: string): object {
  const { code, severity, message, fix, suggestions } = warning;
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: toMessage([message, ...remedies(warning)].join("\n")),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: toRegion(warning) } }],
    occurrenceCount: warning.omitted,
    // Tools apply `fixes` unasked, so only a certain one may stand there.
    fixes: fix && [toFix(fix, uri, "A certain fix")],
    properties: suggestions && { suggestions: suggestions.map((one) => toFix(one.fix, uri, one.label)) },
  };
}

function toRules(): object[] {
  return Object.entries(warningCodes).map(([id, { severity, summary }]) => ({
    id,
    shortDescription: toMessage(summary),
    fullDescription: toMessage(summary),
    help: toMessage(`${summary} To accept a finding, end its line with "# robotstxt-kit-ignore ${id}".`),
    defaultConfiguration: { level: LEVELS[severity] },
  }));
}

function toNotifications(linted: LintedFile, uri: string): object[] {
  const status = describeStatus(linted);
  if (!status) return [];
  const locations = [{ physicalLocation: { artifactLocation: { uri } } }];
  const properties = { status: linted.status, fetched: linted.fetched };
  return [{ level: linted.problem ? "error" : "note", message: toMessage(status), locations, properties }];
}

export function toSarif(files: readonly LintedFile[]): object {
  const located = files.map((linted) => ({ linted, uri: uriOf(linted.file) }));
  const invocation = {
    executionSuccessful: files.every(({ problem }) => !problem),
    toolExecutionNotifications: located.flatMap(({ linted, uri }) => toNotifications(linted, uri)),
  };
  const run = {
    tool: { driver: { name: "robotstxt-kit", version, semanticVersion: version, rules: toRules() } },
    invocations: [invocation],
    columnKind: "utf16CodeUnits",
    newlineSequences: ["\r\n", "\n", "\r"],
    results: located.flatMap(({ linted, uri }) => linted.warnings.map((warning) => toResult(warning, uri))),
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}
