/** Endings that make `name.ending` a file. Any other may be a top-level domain. */
const FILE_ENDING =
  /\.(?:[ps]?html?|php|as[hmp]x|asp|axd|jspx?|cfm|cgi|action|txt|xml|json|rss|csv|pdf|docx?|xlsx?|pptx?|css|js|jpe?g|png|gif|svg|webp|ico|mp[34]|gz|sql|db|log|bak|ini|config|ya?ml)$/i;

/** Endings of both kinds. With a path after them they end a host. */
const EITHER_ENDING = /\.(?:do|md|zip|sh|py)$/i;

/** A name with a dot, an IP address or localhost, and perhaps a port. The ranges take in the letters of all scripts. */
const HOST =
  /^(?:localhost|(?:\d{1,3}\.){3}\d{1,3}|(?:[a-z\d\xc0-\u1fff\u3040-\ud7ff-]{1,63}\.){1,9}[a-z\xc0-\u1fff\u3040-\ud7ff]{2,24})(?::\d+)?(?=[/?#]|$)/i;

/** What may be a host at the start of a text that has no scheme: `example.com/a` has one, and `about.html` has none. */
export function leadingHost(text: string): string | undefined {
  const host = HOST.exec(text)?.[0];
  if (!host || FILE_ENDING.test(host)) return undefined;
  return EITHER_ENDING.test(host) && text[host.length] !== "/" ? undefined : host;
}
