import { crawlers } from "../crawlers/table.js";

/** The crawlers that most of a site's search traffic depends on, with the names that site owners know. */
export const MAIN_ENGINES: Readonly<Record<string, string>> = { Googlebot: "Google", bingbot: "Bing" };

let tokens: readonly string[] | undefined;

/** The crawlers of the well-known search engines, the main ones first, without those for images, news or video. */
export function searchTokens(): readonly string[] {
  if (tokens) return tokens;
  const known = crawlers.filter(
    ({ purpose, main, token }) => main && purpose === "search" && !token.includes("-"),
  );
  return (tokens = [...new Set([...Object.keys(MAIN_ENGINES), ...known.map(({ token }) => token)])]);
}
