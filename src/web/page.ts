import type { Dialect } from "../index.js";
import { field } from "./dom.js";
import type { Editor } from "./editor/editor.js";
import type { FileInput } from "./jobs/read.js";

/** What the views share. */
export interface Page {
  /** The file under test, which is Before in Compare. */
  readonly editor: Editor;
  /** The proposed file in Compare. */
  readonly after: Editor;
}

export function fileIn(editor: Editor): FileInput {
  return { text: editor.content.source, dialect: field("dialect").value as Dialect };
}
