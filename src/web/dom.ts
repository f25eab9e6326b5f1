/* Elements are built from nodes and never from markup, so pasted text stays text. */
import { escapeControls } from "../index.js";

type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  for (const child of children) if (child) created.append(child);
  return created;
}

export function button(className: string, label: string, action: () => void): HTMLButtonElement {
  const created = element("button", className, label);
  created.addEventListener("click", action);
  return created;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function field(id: string): HTMLInputElement {
  return byId(id) as HTMLInputElement;
}

const SIGNS = { good: "✓", bad: "✕", mixed: "◐", caution: "!", note: "i" };

/** A label with a sign, so that colour is never the only cue. */
export function badge(tone: keyof typeof SIGNS, label: string): HTMLElement {
  const sign = element("span", "", SIGNS[tone]);
  sign.ariaHidden = "true";
  return element("span", `badge ${tone}`, sign, label);
}

/** Long values are cut for display. The downloads hold them whole. */
export function code(text: string): HTMLElement {
  return element("code", "", escapeControls(text.length > 300 ? `${text.slice(0, 300)}…` : text));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
