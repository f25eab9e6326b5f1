/*
 * What a file in checks/ is made of. It holds its codes with their severity, the search and the wording, so a new
 * warning is one entry and one `findings.add` in the file of its topic.
 */
import type { Work } from "../paths/work.js";
import type { ProposedFix } from "./lines.js";
import type { LintedFile } from "./linted-file.js";
import type { Severity, Span, Suggestion, WarningCodeInfo } from "./warning.js";

export type Codes = Readonly<Record<string, WarningCodeInfo>>;

export interface Details {
  /** An edit whose meaning is sure. It is given as a suggestion if it turns out to be risky. */
  readonly fix?: ProposedFix | undefined;
  readonly suggestions?: readonly Suggestion[] | undefined;
  /** For a case that is milder than its code's usual one. */
  readonly severity?: Severity | undefined;
}

/** Where a check puts what it finds. */
export interface Findings<Own extends Codes> {
  /** Each code must come in line order. */
  add(code: keyof Own & string, span: Span, message: string, details?: Details): void;
  /** Whether such a finding would be given: at all, or on that line. */
  wants(code: keyof Own & string, line?: number): boolean;
  /** Whether an earlier check has found more than a hint on the line, wanted or not. */
  isFaulty(line: number): boolean;
  /** Runs a search for a wanted code within a work limit, and reports it if the limit cuts it short. */
  search(code: keyof Own & string, search: (work: Work) => void): void;
  /** Leaves out all later checks. */
  stop(): void;
}

export interface Check {
  readonly codes: Codes;
  run(file: LintedFile, findings: Findings<Codes>): void;
}
