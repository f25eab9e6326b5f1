import type { WarningCode } from "./codes.js";
import type { Fix, Severity, Span, Warning } from "./warning.js";

/** A fix, with what the check on closing a site needs to know about it. */
export interface ProposedFix extends Fix {
  /** The line as it reads after the edit, without its comment. */
  readonly result: string;
}

export interface Finding extends Span {
  readonly code: WarningCode;
  readonly message: string;
  readonly fix?: ProposedFix | undefined;
  readonly omitted?: number;
}

const MAX_PER_CODE = 100;

/** Collects findings, and keeps no more of one code than a person will read. Each code must come in line order. */
export class Findings {
  readonly #kept: Finding[] = [];
  readonly #counts: Map<WarningCode, number> = new Map();
  readonly #firstOmitted: Map<WarningCode, Span> = new Map();

  add(code: WarningCode, { line, column, endColumn }: Span, message: string, fix?: ProposedFix): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    if (count <= MAX_PER_CODE) this.#kept.push({ code, line, column, endColumn, message, fix });
    else if (count === MAX_PER_CODE + 1) this.#firstOmitted.set(code, { line, column, endColumn });
  }

  has(code: WarningCode): boolean {
    return this.#counts.has(code);
  }

  inLineOrder(): Finding[] {
    const summaries = Array.from(this.#firstOmitted, ([code, span]): Finding => {
      const omitted = (this.#counts.get(code) ?? 0) - MAX_PER_CODE;
      const message = `${omitted} more of this kind from here on. Mend the first ${MAX_PER_CODE} to see them.`;
      return { code, ...span, message, omitted };
    });
    return [...this.#kept, ...summaries].sort((a, b) => a.line - b.line || a.column - b.column);
  }
}

/** The public form of a finding. A fix that is `withheld` becomes a sentence, so that a person decides. */
export function toWarning(
  { code, line, column, endColumn, message, fix, omitted }: Finding,
  severity: Severity,
  withheld: boolean,
): Warning {
  const warning: Record<string, unknown> = {
    code,
    severity,
    line,
    column,
    endColumn,
    message,
  };
  if (withheld)
    warning.message = `${message} That edit may close the whole site to a crawler, so make it by hand.`;
  else if (fix)
    warning.fix = { line: fix.line, column: fix.column, endColumn: fix.endColumn, text: fix.text };
  if (omitted) warning.omitted = omitted;
  return warning as unknown as Warning;
}
