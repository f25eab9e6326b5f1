/* CSV as RFC 4180 has it, made safe to open in a spreadsheet. Every CSV writer goes through here. */
import { escapeControls } from "./describe.js";

/** Without it, Excel reads UTF-8 as the system's code page. */
export const BOM = "\ufeff";

function madeInert(text: string): string {
  const visible = text.replace(/[^\r\n]+/g, escapeControls);
  // A spreadsheet runs a cell that starts so as a formula, quoted or not.
  return /^(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/.test(visible) ? `'${visible}` : visible;
}

export function cell(text: string): string {
  if (text === "" || /^[\w/][ !#-+\--:<-~]*$/.test(text)) return text;
  const inert = /^[\w/*][ -~]*$/.test(text) ? text : madeInert(text);
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function record(cells: readonly string[]): string {
  return `${cells.map(cell).join(",")}\r\n`;
}
