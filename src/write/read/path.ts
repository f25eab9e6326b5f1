import { refuse } from "../../errors.js";
import { MAX_PATH_LENGTH } from "../../limits.js";
import { normalPattern } from "../../match/normal-form.js";
import { isRequestable, plainPaths } from "../../paths/general-paths.js";
import { DIALECTS } from "../../syntax/dialect.js";
import { leadingHost } from "../../syntax/host-name.js";
import { startsLikePath } from "../../syntax/values.js";
import { unicodePattern } from "../../warnings/unicode-pattern.js";
import { type Doubt, pastingDoubt, refuseDoubt } from "./doubts.js";
import { readLine } from "./values.js";

const DIRECTIVE = /^(?:(?:dis)?allow|user-agent|sitemap) *:/i;
const WITH_SCHEME = /^[a-z]+:\/\/[^/?]*/i;
/** Where one path ends and another starts. A plain space inside a path is no such place. */
const BETWEEN_PATHS = / [/*]|(?<!\*)[,;|]\/|[,;]\*\.|[,;/$] /;

function withSlash(text: string): string {
  return startsLikePath(text) ? text : `/${text}`;
}

function severalPaths(text: string): Doubt | undefined {
  const isSeveral = BETWEEN_PATHS.test(text) || (!startsLikePath(text) && /[ ,;]/.test(text));
  if (!isSeveral) return undefined;
  const paths = text.split(/[ ,;|]/).filter((part) => unicodePattern(String.raw`[\p{L}\d/*]`).test(part));
  const asOne = text.includes(" ") ? [text.replaceAll(" ", "%20")] : [];
  const reason = "it may be several paths, and each needs an entry of its own";
  return { reason, choices: [...paths, ...asOne].map(withSlash) };
}

function hostName(text: string): Doubt | undefined {
  if (/^(?:\*|\/(?!\/))/.test(text)) return undefined;
  const origin = WITH_SCHEME.exec(text)?.[0];
  if (origin)
    return { reason: "a rule holds no scheme or host", choices: [withSlash(text.slice(origin.length))] };
  const bare = text.replace(/^\/\//, "");
  const host = leadingHost(bare);
  if (!host) return undefined;
  const choices = [withSlash(bare.slice(host.length)), `/${bare}`];
  return { reason: "it may start with a host name, which a rule does not hold", choices };
}

/** `.pdf`, `?sort=` and `tab=` are the end or the middle of a URL more often than its start. */
function unclearStart(text: string): Doubt | undefined {
  if (/^(?:all|everything)$/i.test(text))
    return { reason: "it may mean the whole site, or a name in it", choices: ["/", `/${text}`] };
  if (startsLikePath(text)) return undefined;
  if (!unicodePattern(String.raw`^[^\p{L}\d_~%@]|^[^/?]*=|^[^/.]*\$$`).test(text)) return undefined;
  if (/^(?:\.\.?|\^)\//.test(text))
    return { reason: "a path starts at the site's root", choices: [text.slice(text.indexOf("/"))] };
  return { reason: "it may be meant anywhere in a URL, or at the root", choices: [`/*${text}`, `/${text}`] };
}

function doubtAbout(text: string): Doubt | undefined {
  if (DIRECTIVE.test(text))
    return { reason: "a path holds no directive", choices: [text.replace(DIRECTIVE, "")] };
  return pastingDoubt(text) ?? severalPaths(text) ?? hostName(text) ?? unclearStart(text);
}

/** Escapes as a client escapes the URLs that the pattern is meant for. Escapes in it stay as they are. */
function escapePattern(pattern: string): string {
  const [path = "", ...query] = pattern.split("?");
  return [
    path.replace(/[^!-~]+|["#<>`{}]/g, encodeURIComponent),
    ...query.map((part) => part.replace(/[^!-~]+|["#<>]/g, encodeURIComponent).replaceAll("'", "%27")),
  ].join("?");
}

function canBeRequested(pattern: string): boolean {
  const traits = DIALECTS.rfc9309;
  const [plainest = ""] = plainPaths(normalPattern(pattern, traits));
  return plainest === traits.exempt || isRequestable(plainest, traits);
}

/** The patterns to write for one path: none for an empty one, and two where Google needs another spelling. */
export function readPath(value: unknown, option: string): string[] {
  const text = readLine(value, option);
  if (text === "") return [];
  const cure = "a path that a client can request: no . or .. segment, and up to 16 KiB";
  if (text.length > MAX_PATH_LENGTH) refuse("invalid-option", option, text, cure);
  const doubt = doubtAbout(text);
  if (doubt) refuseDoubt(option, text, doubt);
  const pattern = escapePattern(withSlash(text));
  if (!canBeRequested(pattern)) refuse("invalid-option", option, text, cure);
  // Google decodes nothing, so a dollar sign inside a path needs both its spellings.
  return [...new Set([pattern, pattern.replace(/\$(?!$)/g, "%24")])];
}
