import { refuse } from "../../errors.js";
import { isAbsoluteUrl } from "../../syntax/values.js";
import { type Doubt, pastingDoubt, refuseDoubt } from "./doubts.js";
import { readLine } from "./values.js";

/** After `=` or `/`, a second URL is part of the first, as a proxy's is. */
const BEFORE_NEXT_URL = /(?<![=/])(?=https?:\/\/)|[ ,;](?=\/|www\.)|[,;] |(?<=\.(?:xml|gz|txt))[ ,;]/i;

function doubtAbout(text: string): Doubt | undefined {
  const [start] = /^sitemap *: *|^https?:\/\/(?=https?:?\/\/)/i.exec(text) ?? [];
  if (start) return { reason: "it starts with more than the URL", choices: [text.slice(start.length)] };
  const pasting = pastingDoubt(text);
  if (pasting) return pasting;
  const urls = text.split(BEFORE_NEXT_URL).map((url) => url.replace(/(?<![ ,;|])[ ,;|]+$/, ""));
  if (urls.length > 1)
    return { reason: "it may be several URLs, and each needs an entry of its own", choices: urls };
  if (/^(?:\/\/)?[\w-]+\.[\w.-]+\//.test(text))
    return { reason: "a sitemap's URL needs its scheme", choices: [`https://${text.replace(/^\/\//, "")}`] };
  return undefined;
}

/** The URL to write, or none for an empty entry. */
export function readSitemap(value: unknown, option: string): string[] {
  const text = readLine(value, option);
  if (text === "") return [];
  const doubt = doubtAbout(text);
  if (doubt) refuseDoubt(option, text, doubt);
  if (!isAbsoluteUrl(text) || !URL.canParse(text)) refuse("invalid-option", option, text, "an absolute URL");
  const { href, username, password, host } = new URL(text);
  if (username || password)
    refuse("invalid-option", option, host, "a URL without a user name or password, since the file is public");
  return [href.replaceAll("#", "%23")];
}
