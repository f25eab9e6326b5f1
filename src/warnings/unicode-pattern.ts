const compiled = new Map<string, RegExp>();

/**
 * One of this library's own patterns with a Unicode property, built on first use. As a literal, V8 would look the
 * property up while it loads the script, and so slow the start of every command.
 */
export function unicodePattern(source: string): RegExp {
  let pattern = compiled.get(source);
  if (!pattern) compiled.set(source, (pattern = new RegExp(source, "u")));
  return pattern;
}
