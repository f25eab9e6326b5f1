import type { DialectTraits } from "../syntax/dialect.js";
import type { Rule } from "../syntax/robots.js";
import { normalPattern } from "./normal-form.js";

/** A rule whose pattern is in normal form. Most rules are that as written, and stand for themselves. */
export interface NormalRule extends Rule {
  readonly asWritten?: Rule;
}

/** The rules as the matcher takes them. */
export function normalRules(rules: readonly Rule[], traits: DialectTraits): readonly NormalRule[] {
  const normal: NormalRule[] = [];
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index] as Rule;
    const { type, line } = rule;
    const pattern = normalPattern(rule.pattern, traits);
    normal.push(pattern === rule.pattern ? rule : { type, pattern, line, asWritten: rule });
    if (type === "allow" && traits.indexPage?.test(pattern)) {
      normal.push({ type, pattern: pattern.replace(traits.indexPage, "/$"), line, asWritten: rule });
    }
  }
  return normal;
}
