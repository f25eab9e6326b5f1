/* A slow, plain reading of RFC 9309, 2.2.2. It shares no code with the library. */

const DIFFER_FROM_ESCAPE = ":/?#@!&()+,;=%";
const escape = (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;

/** Splits text into characters in normal form. In a pattern, the operators become "ANY" and "END". */
function symbols(text, isPattern, dialect) {
  const bytes = Buffer.from(text);
  const out = [];
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    const character = String.fromCharCode(byte);
    const hex = bytes.toString("latin1", index + 1, index + 3);
    if (character === "%" && /^[\da-f]{2}$/i.test(hex)) {
      const value = parseInt(hex, 16);
      const decoded = String.fromCharCode(value);
      const equal =
        dialect === "rfc9309" && value > 32 && value < 127 && !DIFFER_FROM_ESCAPE.includes(decoded);
      out.push(...(equal ? decoded : escape(value)));
      index += 2;
    } else if (byte > 127 || (dialect === "rfc9309" && (byte <= 32 || byte === 127)))
      out.push(...escape(byte));
    else if (isPattern && character === "*") out.push("ANY");
    else if (isPattern && character === "$" && index === bytes.length - 1) out.push("END");
    else out.push(character);
  }
  return out;
}

function folded(list) {
  const out = [];
  for (let index = 0; index < list.length; index++) {
    const plain = out.includes("?") && { "%2F": "/", "%3A": ":" }[list.slice(index, index + 3).join("")];
    out.push(plain || list[index]);
    if (plain) index += 2;
  }
  return out;
}

function matches(pattern, path) {
  let positions = [0];
  for (const symbol of pattern) {
    if (positions.length === 0) return false;
    if (symbol === "END") return positions.includes(path.length);
    positions =
      symbol === "ANY"
        ? Array.from({ length: path.length + 1 - positions[0] }, (_, offset) => positions[0] + offset)
        : positions.filter((position) => path[position] === symbol).map((position) => position + 1);
  }
  return positions.length > 0;
}

export function naivePath(url) {
  const parsed = new URL(url.startsWith("/") ? `https://example.com${url}` : url);
  parsed.hash = "";
  return parsed.pathname + (parsed.search || (parsed.href.endsWith("?") ? "?" : ""));
}

/** Every rule that matches, with its length, the winner first. */
export function naiveMatches(rules, url, dialect = "rfc9309") {
  const path = symbols(naivePath(url), false, dialect);
  if (dialect === "rfc9309" && path.join("") === "/robots.txt") return [];
  const found = [];
  for (const rule of rules) {
    const patterns = [rule.pattern];
    const slash = rule.pattern.lastIndexOf("/");
    if (dialect === "google" && rule.type === "allow" && rule.pattern.startsWith("/index.htm", slash)) {
      patterns.push(`${rule.pattern.slice(0, slash)}/$`);
    }
    for (const text of patterns) {
      const fold = dialect === "rfc9309" && text.includes("?") ? folded : (list) => list;
      const pattern = fold(symbols(text, true, dialect));
      if (matches(pattern, fold(path))) found.push({ rule, length: pattern.length });
    }
  }
  return found.sort(
    (a, b) => b.length - a.length || a.rule.type.localeCompare(b.rule.type) || a.rule.line - b.rule.line,
  );
}
