import { getWarnings, type Robots, type Warning } from "../../index.js";
import { type FileInput, read, remembering } from "./read.js";

export interface Findings {
  readonly warnings: readonly Warning[];
  readonly hasGroups: boolean;
}

const warningsOf = remembering(2, (robots: Robots) => getWarnings(robots, { hints: true }));

export function lint(file: FileInput): Findings {
  const robots = read(file);
  return { warnings: warningsOf(robots), hasGroups: robots.groups.length > 0 };
}
