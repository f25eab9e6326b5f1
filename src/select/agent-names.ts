import { WILDCARD } from "../crawlers/search-order.js";
import type { DialectTraits } from "../syntax/dialect.js";
import { codeAt, lengthOf } from "../syntax/hot-string.js";

const ONLY_WILDCARD: readonly string[] = [WILDCARD];

/** The names that a User-agent value answers to, as written. */
export function namesOf(value: string, traits: DialectTraits): readonly string[] {
  if (value === WILDCARD || /^\*[ \t]/.test(value)) return ONLY_WILDCARD;
  const names: string[] = [];
  for (const form of traits.agentNames) {
    const name = form.exec(value)?.[0];
    if (name === value) return names[0] ? [names[0], name] : [name];
    if (name && name !== names[0]) names.push(name);
  }
  return names;
}

/** Rules out most User-agent values, which stand at `start` in `text`, before `namesOf` has to read them. */
export function mayName(text: string, start: number, wanted: readonly string[]): boolean {
  if (start >= lengthOf(text)) return false;
  const initial = codeAt(text, start);
  // Both cases of an ASCII letter differ in one bit.
  for (const name of wanted) if ((codeAt(name, 0) | 32) === (initial | 32)) return true;
  return initial > 127;
}
