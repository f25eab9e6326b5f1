import { refuse } from "../../errors.js";
import type { EditOptions } from "../options.js";
import { reachOf } from "../reach.js";
import { type NamedCrawlers, readUnblock } from "../read/crawler-names.js";
import { readSharedOptions, type SharedOptions } from "../read/shared-options.js";

/** The options of `edit`, checked and free of contradictions. */
export interface EditRequest extends SharedOptions {
  readonly unblock: NamedCrawlers;
}

export function readEditRequest(options: EditOptions): EditRequest {
  const shared = readSharedOptions(options, ["unblock"]);
  const { block, rules } = shared;
  const unblock = readUnblock(options.unblock);
  // A crawler's name is an exception to a purpose in the other list.
  for (const [name, { value, option, byName }] of unblock) {
    const blocked = block.get(name);
    if (blocked?.byName === byName) refuse("invalid-option", option, value, "block or unblock, not both");
    if (blocked) (byName ? block : unblock).delete(name);
  }
  const allowed = new Set(rules.flatMap(({ type, pattern }) => (type === "allow" ? reachOf(pattern) : [])));
  const clash = rules.find(({ type, pattern }) => type === "disallow" && allowed.has(reachOf(pattern)));
  if (clash) refuse("invalid-option", clash.option, clash.pattern, "allow or disallow, not both");
  return { ...shared, unblock };
}
