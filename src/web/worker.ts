/* All the work of the page, as plain functions on plain data. They run in a worker, so typing never waits for them. */
import { audit } from "./jobs/audit.js";
import { compare, exportChanges } from "./jobs/compare.js";
import { toFailure } from "./jobs/failure.js";
import { generateFile } from "./jobs/generate.js";
import { lint } from "./jobs/lint.js";
import { applyOne, fixEverything, switchCrawlers } from "./jobs/rewrite.js";
import { explain, exportResults, test } from "./jobs/test.js";

const jobs = {
  test,
  explain,
  exportResults,
  lint,
  applyOne,
  fixEverything,
  audit,
  switchCrawlers,
  compare,
  exportChanges,
  generateFile,
};

export type Jobs = typeof jobs;

onmessage = ({ data: [name, input], ports: [reply] }: MessageEvent<[keyof Jobs, unknown]>): void => {
  try {
    // `ask` has checked that the input fits the job.
    reply?.postMessage({ result: (jobs as Record<keyof Jobs, (input: unknown) => unknown>)[name](input) });
  } catch (error) {
    reply?.postMessage({ failure: toFailure(error) });
  }
};
