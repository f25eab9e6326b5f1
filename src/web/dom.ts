/* Elements are built from nodes and never from markup, so pasted text stays text. */
import { shortened } from "./wording.js";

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

/** Acts once on a double click, whose second half may land on a button that has only just appeared there. */
export function button(className: string, label: string, action: () => void): HTMLButtonElement {
  const created = element("button", className, label);
  created.addEventListener("click", ({ detail }) => {
    if (detail < 2) action();
  });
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

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Sets a field as typing would, so that all who listen to it hear of it. */
export function fill(id: string, value: string): void {
  field(id).value = value;
  field(id).dispatchEvent(new Event("input", { bubbles: true }));
}

const jobsOf = new Map<HTMLElement, number>();

export async function whileBusy<Result>(part: HTMLElement, work: Promise<Result>): Promise<Result> {
  const count = (step: number): void => {
    const jobs = (jobsOf.get(part) ?? 0) + step;
    jobsOf.set(part, jobs);
    part.ariaBusy = String(jobs > 0);
  };
  count(1);
  try {
    return await work;
  } finally {
    count(-1);
  }
}

const SIGNS = { good: "✓", bad: "✕", mixed: "◐", caution: "!", note: "i" };

export type Tone = keyof typeof SIGNS;

/** A label with a sign, so that colour is never the only cue. */
export function badge(tone: Tone, label: string): HTMLElement {
  const sign = element("span", "", SIGNS[tone]);
  sign.ariaHidden = "true";
  return element("span", `badge ${tone}`, sign, label);
}

export function code(text: string): HTMLElement {
  return element("code", "", shortened(text));
}
