import { WILDCARD } from "../crawlers/search-order.js";
import type { DialectTraits } from "../syntax/dialect.js";
import { codeAt, lengthOf } from "../syntax/hot-string.js";

/** The names that a User-agent value answers to, as written. */
export function namesOf(value: string, traits: DialectTraits): readonly string[] {
  if (value === WILDCARD || /^\*[ \t]/.test(value)) return [WILDCARD];
  const names: string[] = [];
  for (const form of traits.agentNames) {
    const name = form.exec(value)?.[0];
    if (name && name !== names[0]) names.push(name);
    if (name === value) break;
  }
  return names;
}

function mayStartWith(text: string, start: number, name: string): boolean {
  for (let index = 0; index < lengthOf(name); index++) {
    if (start + index >= lengthOf(text)) return false;
    const code = codeAt(text, start + index);
    if (code > 127) return true;
    // Both cases of an ASCII letter differ in one bit.
    if ((code | 32) !== (codeAt(name, index) | 32)) return false;
  }
  return true;
}

/** Rules out most User-agent values where they stand, at `start` in `text`, before `namesOf` has to read them. */
export function mayName(text: string, start: number, wanted: readonly string[]): boolean {
  for (const name of wanted) if (mayStartWith(text, start, name)) return true;
  return false;
}
