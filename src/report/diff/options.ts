import { checkKeys } from "../../errors.js";
import { describeFetch } from "../describe.js";
import type { FetchSummary } from "../report.js";

/** Options for {@link diffToMarkdown} and {@link diffToCsv}. */
export interface DiffReportOptions {
  /** How the files were fetched, so that a reader sees when one was missing. */
  readonly fetched?:
    | {
        /** The old file. */
        readonly before?: FetchSummary | undefined;
        /** The new file. */
        readonly after?: FetchSummary | undefined;
      }
    | undefined;
}

/** The fetch status of the old and the new file, each empty for a file that was not fetched. */
export function fetchStatuses(options: DiffReportOptions): [before: string, after: string] {
  checkKeys(options, ["fetched"], "options");
  const { fetched = {} } = options;
  checkKeys(fetched, ["before", "after"], "fetched");
  const { before, after } = fetched;
  return [before ? describeFetch(before) : "", after ? describeFetch(after) : ""];
}
