import { readCrawlerList } from "../index.js";
import { Failure } from "./command.js";

/** The crawlers that `--agent` options name, once each. */
export function readAgents(values: readonly string[]): string[] {
  const empty = values.find((value) => readCrawlerList(value).length === 0);
  if (empty !== undefined)
    throw new Failure(`Invalid --agent ${JSON.stringify(empty)}: name a crawler or a purpose.`);
  return readCrawlerList(values);
}
