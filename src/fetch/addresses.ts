import { refuse } from "../errors.js";

export function isHttp({ protocol }: URL): boolean {
  return protocol === "http:" || protocol === "https:";
}

export function readHttpUrl(url: string | URL): URL {
  const href = url instanceof URL ? url.href : url;
  const parsed = typeof href === "string" && URL.canParse(href) ? new URL(href) : undefined;
  return parsed && isHttp(parsed)
    ? parsed
    : refuse("invalid-url", "URL", href, "an absolute http or https URL");
}

/** What is requested: no credentials and no fragment. */
export function requestUrl({ origin, pathname, search }: URL): string {
  return origin + pathname + search;
}

function isPrivateIpv4(a: number, b: number): boolean {
  return (
    a === 0 ||
    a === 10 ||
    a === 127 ||
    (a === 100 && b >> 6 === 1) ||
    (a === 169 && b === 254) ||
    (a === 172 && b >> 4 === 1) ||
    (a === 192 && b === 168)
  );
}

/**
 * Whether the host, as written, is localhost or a loopback, private, shared or link-local address. `URL` has
 * already brought other spellings, such as `0x7f.1`, into the usual form. Names are not resolved.
 */
export function isPrivate({ hostname }: URL): boolean {
  const ipv4 = /^(\d+)\.(\d+)\.\d+\.\d+$/.exec(hostname);
  if (ipv4) return isPrivateIpv4(Number(ipv4[1]), Number(ipv4[2]));
  if (!hostname.startsWith("[")) return /(?:^|\.)localhost\.*$/.test(hostname);
  // An IPv4 address inside an IPv6 one: mapped, compatible, or behind NAT64. `::` and `::1` read as 0.0.x.x.
  const embedded = /^\[(?:::ffff:(?=\w+:\w+\])|::|64:ff9b::)(?:(\w+):)?\w*\]$/.exec(hostname);
  if (!embedded) return /^\[(?:f[cd]\w\w|fe[89a-f]\w):/.test(hostname);
  const high = parseInt(embedded[1] ?? "0", 16);
  return isPrivateIpv4(high >> 8, high & 255);
}
