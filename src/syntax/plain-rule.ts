import type { Rule } from "./robots.js";

/**
 * Makes the same plain object as the literal `{ type, pattern, line }`.
 *
 * Once a program has kept many results of a literal, V8 creates all later ones in the old generation, where
 * even a discarded one keeps its strings alive. That slowed `parse` by half. V8 does not do so for `new`, nor
 * for a spread copy, which the rarer records use.
 */
export const PlainRule = function (
  this: Record<string, unknown>,
  type: string,
  pattern: string,
  line: number,
): void {
  this.type = type;
  this.pattern = pattern;
  this.line = line;
} as unknown as new (type: Rule["type"], pattern: string, line: number) => Rule;

PlainRule.prototype = Object.prototype;
