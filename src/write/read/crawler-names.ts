import { findCrawler } from "../../crawlers/find-crawler.js";
import { tokenOf, TRAINING_TOKEN, WILDCARD } from "../../crawlers/search-order.js";
import { crawlerPurposes, crawlers } from "../../crawlers/table.js";
import { refuse } from "../../errors.js";
import { type Given, readList, readText } from "./values.js";

/** A token from `block` or `unblock`. */
export interface NamedCrawler extends Given<string> {
  /** False if only a purpose stands for it. */
  readonly byName: boolean;
}

/** By lower-case token, in the order given. */
export type NamedCrawlers = Map<string, NamedCrawler>;

/** A token as a User-agent line holds it. An everyday spelling, such as "Googlebot Image", becomes its token. */
export function readAgent(value: unknown, option: string): string {
  const name = readText(value, option);
  if (name.length > 200 || !/^(?:\*|\w[\w. -]*)$/.test(name))
    refuse("invalid-option", option, name, "one product token, such as Googlebot");
  return tokenOf(name);
}

/** Every crawler of the table, retired ones too, so that the audit shows the whole purpose closed. */
function tokensFor(purpose: string): string[] {
  const tokens = crawlers.filter((crawler) => crawler.purpose === purpose).map(({ token }) => token);
  // People keep a long list in alphabetical order.
  tokens.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return purpose === "ai-training" ? [...tokens, TRAINING_TOKEN] : tokens;
}

/** A crawler's token, or a name that crawlers fall back to, such as `Yandex`. */
function knownToken(name: string): string | undefined {
  const others = (): string[] => [TRAINING_TOKEN, ...crawlers.flatMap(({ fallbacks }) => fallbacks)];
  return findCrawler(name)?.token ?? others().find((token) => token.toLowerCase() === name.toLowerCase());
}

function readNames(
  list: unknown,
  listOption: string,
  readStranger: (name: string, option: string) => string,
): NamedCrawlers {
  const named: NamedCrawlers = new Map();
  readList(list, listOption, (value, option) => {
    const name = readText(value, option);
    const byName = !Object.hasOwn(crawlerPurposes, name.toLowerCase());
    const tokens = byName ? [knownToken(name) ?? readStranger(name, option)] : tokensFor(name.toLowerCase());
    for (const token of tokens) {
      if (byName || !named.has(token.toLowerCase()))
        named.set(token.toLowerCase(), { value: token, option, byName });
    }
  });
  return named;
}

/** A misspelt name would block nobody, so only known ones pass. */
export function readBlock(list: unknown): NamedCrawlers {
  const choices = Object.keys(crawlerPurposes);
  return readNames(list, "block", (name, option) =>
    refuse("invalid-option", option, name, `a known crawler or one of ${choices.join(", ")}`, { choices }),
  );
}

/** A file may name any crawler, so any token can be taken out of it. */
export function readUnblock(list: unknown): NamedCrawlers {
  return readNames(list, "unblock", (name, option) =>
    name === WILDCARD
      ? refuse("invalid-option", option, name, "a crawler's name or a purpose")
      : readAgent(name, option),
  );
}
