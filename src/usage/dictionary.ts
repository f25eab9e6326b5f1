/* A Content-Usage value is a Structured Fields dictionary (RFC 9651, 4.2.2). */

function memberPattern(): RegExp {
  const key = String.raw`[a-z*][a-z\d_.*-]*`;
  const bareItem = [
    String.raw`-?(?:\d{1,12}\.\d{1,3}|\d{1,15})`,
    String.raw`"[ !#-[\]-~]*(?:\\["\\][ !#-[\]-~]*){0,1024}"`,
    "[A-Za-z*][\\w!#$%&'*+.^`|~:/-]*",
    String.raw`:[A-Za-z\d+/=]*:|\?[01]|@-?\d{1,15}|%"[ !#-~]*"`,
  ].join("|");
  // The counts are the least that the RFC asks a parser to take.
  const parameters = `(?:; *${key}(?:=(?:${bareItem}))?){0,256}`;
  const item = `(?:${bareItem})${parameters}`;
  const innerList = String.raw`\( *(?:${item}(?: +${item}){0,255} *)?\)`;
  return new RegExp(
    String.raw`(${key})(?:=(${bareItem}|${innerList}))?${parameters}[ \t]*(?:$|,[ \t]*(?=[a-z*]))`,
    "y",
  );
}

let member: RegExp | undefined;

/** The members by key, without their parameters. The last of a repeated key counts. `undefined` if it is malformed. */
export function readDictionary(text: string): Map<string, string> | undefined {
  member ??= memberPattern();
  const members = new Map<string, string>();
  const trimmed = text.trim();
  for (member.lastIndex = 0; member.lastIndex < trimmed.length;) {
    const [, key, value = "?1"] = member.exec(trimmed) ?? [];
    if (key === undefined) return undefined;
    members.set(key, value);
  }
  return members;
}
