import type { Editor } from "./editor.js";
import type { FileInput } from "./jobs.js";

export type ViewName = "test" | "validate" | "crawlers" | "compare" | "generate";

/** What the views share. */
export interface Page {
  readonly editor: Editor;
  readonly file: () => FileInput;
  readonly show: (view: ViewName) => void;
}
