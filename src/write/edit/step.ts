import type { Work } from "../../paths/work.js";
import type { Reading } from "../../syntax/dialect.js";
import type { Draft } from "./draft.js";
import type { Surveys } from "./survey.js";

/** A file as it stands, and the reading to judge it by. */
export interface Pass {
  readonly draft: Draft;
  readonly surveys: Surveys;
  readonly reading: Reading;
  readonly work: Work;
}

/** Changes the draft towards one thing that was asked for. It changes nothing exactly when that holds in the reading. */
export type Step<Asked> = (pass: Pass, asked: Asked) => void;
