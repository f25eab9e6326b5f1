import { Work } from "../paths/work.js";
import type { Codes, Details, Findings } from "./check.js";
import { type WarningCode, warningCodes } from "./codes.js";
import { describeUnfinished } from "./checks/linter.js";
import type { LintedFile } from "./linted-file.js";
import type { Levels } from "./options.js";
import type { Severity, Span } from "./warning.js";

export interface Finding extends Span, Details {
  readonly code: WarningCode;
  readonly severity: Severity;
  readonly message: string;
  readonly omitted?: number;
}

/** The findings of one code and severity. */
interface Tally {
  count: number;
  firstOmitted?: Finding;
}

/** Keeps the findings that are wanted, up to `maxPerCode` of a kind. */
export class Collector implements Findings<Codes> {
  isStopped: boolean = false;
  readonly #file: LintedFile;
  readonly #levels: Levels;
  readonly #maxPerCode: number;
  readonly #kept: Finding[] = [];
  readonly #tallies: Map<string, Tally> = new Map();
  readonly #faultyLines: Set<number> = new Set();

  constructor(file: LintedFile, levels: Levels, maxPerCode: number) {
    this.#file = file;
    this.#levels = levels;
    this.#maxPerCode = maxPerCode;
  }

  add(code: WarningCode, { line, column, endColumn }: Span, message: string, details: Details = {}): void {
    const { fix, suggestions, severity: usual = warningCodes[code].severity } = details;
    if (usual !== "hint") this.#faultyLines.add(line);
    const severity = this.#levels(code, usual);
    if (!severity || this.#file.ignores.has(code, line)) return;

    const kind = usual === warningCodes[code].severity ? code : `${code} ${severity}`;
    let tally = this.#tallies.get(kind);
    if (!tally) this.#tallies.set(kind, (tally = { count: 0 }));
    const finding = { code, severity, line, column, endColumn, message, fix, suggestions };
    if (++tally.count <= this.#maxPerCode) this.#kept.push(finding);
    else tally.firstOmitted ??= finding;
  }

  wants(code: WarningCode, line?: number): boolean {
    if (!this.#levels(code, warningCodes[code].severity)) return false;
    return line === undefined || !this.#file.ignores.has(code, line);
  }

  isFaulty(line: number): boolean {
    return this.#faultyLines.has(line);
  }

  search(code: WarningCode, search: (work: Work) => void): void {
    if (!this.wants(code)) return;
    const work = new Work(this.#file.robots);
    const isComplete = work.completes(() => {
      search(work);
    });
    if (!isComplete) this.add("check-incomplete", this.#file.firstAgentSpan, describeUnfinished(code));
  }

  stop(): void {
    this.isStopped = true;
  }

  inLineOrder(): Finding[] {
    const all = [...this.#kept];
    for (const { count, firstOmitted } of this.#tallies.values()) {
      if (!firstOmitted) continue;
      const omitted = count - this.#maxPerCode;
      const message = `${omitted} more of this kind from here on. Mend the first ${this.#maxPerCode} to see them.`;
      all.push({ ...firstOmitted, message, omitted, fix: undefined, suggestions: undefined });
    }
    return all.sort((a, b) => a.line - b.line || a.column - b.column);
  }
}
