import { normalPattern } from "../match/normal-form.js";
import { plainPaths } from "../paths/general-paths.js";
import { matchesEverything } from "../paths/site-access.js";
import { DIALECTS, type Reading } from "../syntax/dialect.js";

/** Equal for the spellings of one pattern that match the same URLs, such as `/a` and `/a*`. */
export function reachOf(pattern: string, reading: Reading = "rfc9309"): string {
  const normal = matchesEverything(pattern) ? "/" : normalPattern(pattern, DIALECTS[reading]);
  return plainPaths(normal).join("\n");
}
