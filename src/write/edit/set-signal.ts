/* The step for `contentSignal`. */
import { matchesEverything } from "../../paths/site-access.js";
import type { Audience } from "../../select/audiences.js";
import { firstOwnExtension } from "../../select/merge.js";
import type { Reading } from "../../syntax/dialect.js";
import type { Extension } from "../../syntax/robots.js";
import { readSignal, type Signal, SIGNAL_PAIR } from "../../syntax/signals.js";
import { splitStatement } from "../../usage/statements.js";
import { SIGNAL_KEYS, writePairs } from "../read/preferences.js";
import type { DirectiveLine } from "./layout.js";
import { crawlerAudiences, Places } from "./places.js";
import type { Pass } from "./step.js";
import { neverCrawls, type Surveys } from "./survey.js";

/** The name's Content-Signal lines for the whole site. One for a part of it still wins there. */
function siteWideLines({ groups }: Audience, { work }: Pass): Extension[] {
  return groups.flatMap((group) => {
    const own = group.extensions.slice(firstOwnExtension(group));
    for (const { type, value } of own) work.spend(type === "content-signal" ? 100 + value.length * 10 : 5);
    return own.filter(({ type, value }) => {
      const path = type === "content-signal" ? splitStatement(value).path : undefined;
      return path === "" || (path !== undefined && matchesEverything(path));
    });
  });
}

function missingFrom(pairs: string, wanted: Signal): Signal {
  const stated = readSignal(pairs) ?? {};
  return Object.fromEntries(Object.entries(wanted).filter(([key, value]) => stated[key] !== value));
}

/** The line's value with each wanted key that it has set right, and the `added` pairs at its end. */
function restated(value: string, wanted: Signal, added: (pairs: string) => Signal): string {
  const { path, pairs } = splitStatement(value);
  const set = pairs.replace(SIGNAL_PAIR, (pair, key: string, old: string) => {
    const choice = Object.hasOwn(wanted, key.toLowerCase()) ? wanted[key.toLowerCase()] : undefined;
    return choice === undefined || choice === old.toLowerCase() ? pair : pair.slice(0, -old.length) + choice;
  });
  const more = writePairs(added(set), SIGNAL_KEYS);
  if (more === "") return path + set;
  if (!readSignal(set)) return `${path} ${more}`.trim();
  const separator = /[,;]$/.test(set) ? " " : /,\S/.test(set) ? "," : ", ";
  return path + set + separator + more;
}

function idleNames(surveys: Surveys, reading: Reading): Set<string> {
  const idle = [...surveys[reading].audiences].filter(([, audience]) =>
    neverCrawls(audience, surveys, reading),
  );
  return new Set(idle.map(([name]) => name));
}

export function setSignal(pass: Pass, wanted: Signal): void {
  const { draft, surveys, reading } = pass;
  const closed = { rfc9309: idleNames(surveys, "rfc9309"), google: idleNames(surveys, "google") };
  const places = new Places(pass, closed);
  const given = new Set<number>();
  const newGroup = new Set<string>();

  // A line that a closed-out crawler shares can keep its "yes", since a "no" on another line beats it.
  const withoutNo = Object.fromEntries(Object.entries(wanted).filter(([, choice]) => choice !== "no"));
  const wantedOn = (line: number): Signal => (places.isFree(line) ? wanted : withoutNo);

  const rewrite = (line: number, added: (pairs: string) => Signal): void => {
    const target = places.lineAt(line);
    const value = restated(target.value, wantedOn(line), added);
    if (value === target.value) return;
    draft.rewrite(target, (target.value ? target.head : `${target.head} `) + value);
  };
  const addLine = (audience: Audience): void => {
    const stackEnds = places.blocksOf(audience).map(({ agents }) => agents.at(-1) as DirectiveLine);
    if (stackEnds.some(({ line }) => given.has(line))) return;
    const stackEnd = stackEnds.find(({ line }) => places.isFree(line));
    if (!stackEnd) {
      newGroup.add(places.agentLine(audience));
      return;
    }
    given.add(stackEnd.line);
    draft.insertBelow(stackEnd, draft.spell("content-signal", writePairs(wanted, SIGNAL_KEYS)));
  };

  for (const [name, audience] of crawlerAudiences(pass)) {
    if (closed[reading].has(name)) continue;
    const lines = siteWideLines(audience, pass);
    const plain = lines.filter(({ value }) => splitStatement(value).path === "");
    const allPairs = plain.map(({ line, value }) => restated(value, wantedOn(line), () => ({}))).join();
    const missing = missingFrom(allPairs, wanted);
    const host = plain.findLast(
      ({ line, value }) => places.isFree(line) && (value === "" || readSignal(value)),
    );
    for (const extension of lines) {
      // A line with the path `/` replaces those without one, so it needs every key itself.
      if (splitStatement(extension.value).path)
        rewrite(extension.line, (pairs) => missingFrom(pairs, wanted));
      else rewrite(extension.line, () => (extension === host ? missing : {}));
    }
    if (!host && Object.keys(missing).length > 0) addLine(audience);
  }
  if (newGroup.size === 0) return;
  const signal = draft.spell("content-signal", writePairs(wanted, SIGNAL_KEYS));
  draft.addGroup([...newGroup, signal, draft.spell("disallow", "")]);
}
