/* What an edit rightly leaves as it is, though the one who asked may expect otherwise. */
import {
  crawlerPurposes,
  crawlers,
  describeVerdict,
  type EditOptions,
  evaluate,
  parse,
  type Robots,
  selectGroup,
} from "../index.js";
import { listed } from "./replace-robots.js";

function listOf(option: string | readonly string[] | undefined): string[] {
  return [option ?? []].flat().map((item) => item.trim());
}

function unblockNotes(before: Robots, after: Robots, { unblock, block }: EditOptions): string[] {
  const blocked = new Set(listOf(block).map((name) => name.toLowerCase()));
  return listOf(unblock).flatMap((name) => {
    const purpose = name.toLowerCase();
    const tokens = Object.hasOwn(crawlerPurposes, purpose)
      ? crawlers.filter((crawler) => crawler.purpose === purpose).map(({ token }) => token)
      : [name];
    const isNamed = tokens.some((token) => selectGroup(before, token).kind === "own");
    const shutOut = tokens.filter(
      (token) => !blocked.has(token.toLowerCase()) && !evaluate(selectGroup(after, token), "/").allowed,
    );
    return [
      ...(isNamed ? [] : [`The file has no group for ${name}.`]),
      ...(shutOut.length > 0 ? [`Another group still closes the home page to ${listed(shutOut)}.`] : []),
    ];
  });
}

function pathNotes(after: Robots, options: EditOptions): string[] {
  const group = selectGroup(after, "*");
  return (["disallow", "allow"] as const).flatMap((type) =>
    listOf(options[type]).flatMap((path) => {
      if (path === "") return [];
      const url = path.replace(/^\/?/, "/").replace(/\$$/, "").replaceAll("*", "x").replaceAll("#", "%23");
      const verdict = evaluate(group, url);
      if (verdict.allowed === (type === "allow")) return [];
      const isSiteClosed = !verdict.allowed && /^[/*]{1,2}$/.test(verdict.rule.pattern);
      const cure = isSiteClosed
        ? " A site that is closed as a whole stays so: add the Allow line by hand."
        : "";
      return `${path} is still ${verdict.allowed ? "open" : "blocked"} for *. ${describeVerdict(verdict)}.${cure}`;
    }),
  );
}

/** Stars that nobody asked for look like a slip, and an owner who tidied them away would undo the edit. */
function starNotes(before: Robots, after: Robots, options: EditOptions): string[] {
  const patternsOf = ({ groups }: Robots): string[] =>
    groups.flatMap(({ rules }) => rules.map(({ pattern }) => pattern));
  const asked = [...listOf(options.disallow), ...listOf(options.allow)];
  const known = new Set([...patternsOf(before), ...asked, ...asked.map((path) => `/${path}`)]);
  const padded = new Set(
    patternsOf(after).filter((pattern) => /\*$|\*\*/.test(pattern) && !known.has(pattern)),
  );
  if (padded.size === 0) return [];
  return [
    `Keep the stars in ${listed([...padded])}: the longest pattern wins, and they outrank an opposite rule.`,
  ];
}

function closedSiteNotes(after: Robots, { disallow }: EditOptions): string[] {
  if (!listOf(disallow).includes("/")) return [];
  const free = crawlers.filter(
    (crawler) => !crawler.obeysWildcard && selectGroup(after, crawler).kind === "none",
  );
  const tokens = free.map(({ token }) => token);
  return tokens.length > 0
    ? [`${listed(tokens)} ignore the * group. Name them with --block to close them too.`]
    : [];
}

export function editNotes(before: Robots, text: string, options: EditOptions): string[] {
  const after = parse(text);
  return [
    ...unblockNotes(before, after, options),
    ...pathNotes(after, options).slice(0, 10),
    ...starNotes(before, after, options),
    ...closedSiteNotes(after, options),
  ];
}
