import { escapeControls } from "../../describe.js";

/** Any text, made safe for an element's content or a quoted attribute. */
export function escaped(text: string): string {
  return escapeControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const MAY_NOT_OBEY_MARK = "†";

export function anchorOf(index: number): string {
  return `site-${index + 1}`;
}

/** Most sites share their scheme, and a narrow column has no room for it. */
export function shortName(site: string): string {
  return escaped(site.replace(/^https:\/\/([^/]+)\/?$/, "$1"));
}

export function linkTo(site: string, index: number): string {
  return `<a href="#${anchorOf(index)}">${shortName(site)}</a>`;
}
