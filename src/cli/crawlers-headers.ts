/* A header is often a secret, so among several sites it goes only to those that it is meant for. */
import { Failure } from "./command.js";
import { isUrl, labelOf, type Reading } from "./robots-input.js";

export const HEADER_FOR_OPTION = { "header-for": { type: "string", multiple: true } } as const;

export const HEADER_FOR_HELP =
  "  --header-for <url>   Among several sites, one that gets the headers. Repeatable";

function originOf(location: string): string | undefined {
  return isUrl(location) && URL.canParse(location) ? new URL(location).origin : undefined;
}

/** Gives a function that tells how to read each of the locations. */
export function readingsFor(
  locations: readonly string[],
  reading: Reading,
  headerFor: readonly string[] = [],
): (location: string) => Reading {
  if (Object.keys(reading.headers).length === 0) {
    if (headerFor.length > 0) throw new Failure("--header-for needs a --header to send.");
    return () => reading;
  }
  const origins = new Set(locations.flatMap((location) => originOf(location) ?? []));
  const [first = "", second] = origins;
  if (headerFor.length === 0 && second !== undefined)
    throw new Failure(
      `--header would go to ${origins.size} sites: name each one that it is meant for, as in --header-for ${first}`,
    );
  for (const site of headerFor) {
    if (!origins.has(originOf(site) ?? ""))
      throw new Failure(
        `Invalid --header-for ${JSON.stringify(labelOf(site))}: use the URL of one of the sites.`,
      );
  }
  const meant = headerFor.length > 0 ? new Set(headerFor.map(originOf)) : origins;
  const withoutHeaders = { ...reading, headers: {} };
  return (location) => (meant.has(originOf(location) ?? "") ? reading : withoutHeaders);
}
