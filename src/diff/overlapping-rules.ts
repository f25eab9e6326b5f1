import type { NormalRule } from "../match/normal-rules.js";
import type { Work } from "../paths/work.js";

interface Headed {
  readonly head: string;
  readonly rule: NormalRule;
  readonly side: 0 | 1;
}

/**
 * The pairs, one rule from each list, that may match a common URL: the head of one is a prefix of the other's.
 * In sorted order, the heads that are prefixes of the current one form a stack.
 */
export function* overlappingRules(
  first: readonly NormalRule[],
  second: readonly NormalRule[],
  work: Work,
): Generator<[NormalRule, NormalRule]> {
  if (first.length === 0 || second.length === 0) return;
  const headed =
    (side: 0 | 1) =>
    (rule: NormalRule): Headed => ({
      head: rule.pattern.slice(0, rule.pattern.search(/[*$]|$/)),
      rule,
      side,
    });
  const sorted = [...first.map(headed(0)), ...second.map(headed(1))].sort((a, b) =>
    a.head < b.head ? -1 : +(a.head > b.head),
  );
  const stacks: [Headed[], Headed[]] = [[], []];
  for (const entry of sorted) {
    work.spend(50);
    for (const stack of stacks) while (!entry.head.startsWith(stack.at(-1)?.head ?? "")) stack.pop();
    for (const { rule } of stacks[entry.side ? 0 : 1]) {
      work.spend(10);
      yield entry.side ? [rule, entry.rule] : [entry.rule, rule];
    }
    stacks[entry.side].push(entry);
  }
}
