import { refuse } from "../errors.js";

export function isHttp({ protocol }: URL): boolean {
  return protocol === "http:" || protocol === "https:";
}

/** A URL that may not parse, for a message. A password can hold any character, so all up to the last `@` goes. */
function withoutCredentials(url: unknown): unknown {
  return typeof url === "string" ? url.replace(/^(\s*[a-z]+:\/\/)?.*@/is, "$1") : url;
}

/** With `option`, the URL is that option's value. */
export function readHttpUrl(url: string | URL, option?: string): URL {
  const href = url instanceof URL ? url.href : url;
  const parsed = typeof href === "string" && URL.canParse(href) ? new URL(href) : undefined;
  if (parsed && isHttp(parsed)) return parsed;
  const code = option ? "invalid-option" : "invalid-url";
  return refuse(code, option ?? "URL", withoutCredentials(href), "an absolute http or https URL");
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
function isPrivate({ hostname }: URL): boolean {
  const ipv4 = /^(\d+)\.(\d+)\.\d+\.\d+$/.exec(hostname);
  if (ipv4) return isPrivateIpv4(Number(ipv4[1]), Number(ipv4[2]));
  if (!hostname.startsWith("[")) return /(?:^|\.)localhost\.*$/.test(hostname);
  // An IPv4 address inside an IPv6 one: mapped, compatible, or behind NAT64. `::` and `::1` read as 0.0.x.x.
  const embedded = /^\[(?:::ffff:(?=\w+:\w+\])|::|64:ff9b::)(?:(\w+):)?\w*\]$/.exec(hostname);
  if (!embedded) return /^\[(?:f[cd]\w\w|fe[89a-f]\w):/.test(hostname);
  const high = parseInt(embedded[1] ?? "0", 16);
  return isPrivateIpv4(high >> 8, high & 255);
}

/** A public host must not steer a request into the network that the crawler runs in. */
export function leadsInward(from: URL, to: URL): boolean {
  return isPrivate(to) && !isPrivate(from);
}
