import { naiveMatches } from "./naive-matcher.js";

/** Every path made of a slash and up to `length` pieces. */
export function allPaths(pieces, length) {
  let level = ["/"];
  const paths = [...level];
  for (let step = 0; step < length; step++) {
    level = level.flatMap((path) => pieces.map((piece) => path + piece));
    paths.push(...level);
  }
  return paths;
}

/** Makes a function that gives a rule's length on each of the paths, or 0 where it does not match. */
export function lengthsOn(paths) {
  const known = new Map();
  return ({ type, pattern }, dialect) => {
    const key = `${dialect} ${pattern}`;
    if (!known.has(key))
      known.set(
        key,
        Uint8Array.from(paths, (path) => naiveMatches([{ type, pattern }], path, dialect)[0]?.length ?? 0),
      );
    return known.get(key);
  };
}

/** The deciding rule on each path, from the lengths of the rules. */
export function winnersOn(paths, rules, lengths) {
  const scores = rules.map(lengths);
  return paths.map((_, at) => {
    let winner;
    let best = 1;
    rules.forEach((rule, index) => {
      const score = scores[index][at] * 2 + Number(rule.type === "allow");
      if (score > best) [winner, best] = [rule, score];
    });
    return winner;
  });
}
