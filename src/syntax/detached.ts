/** An equal string that does not keep alive the text it was cut from, as a slice does in V8. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
