import type { DialectTraits } from "../syntax/dialect.js";

export const WILDCARD = "*";

/** The group whose rules state a preference on AI training and govern no crawling. */
export const TRAINING_TOKEN = "__usage_ai-training";

/** The names that a User-agent value answers to, as written. They may repeat. */
export function namesOf(value: string, traits: DialectTraits): (string | undefined)[] {
  if (/^\*(?![^ \t])/.test(value)) return [WILDCARD];
  return traits.agentNames.map((name) => name.exec(value)?.[0]);
}
