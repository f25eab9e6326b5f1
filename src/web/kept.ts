/* Keeps every input in the tab's session storage: it outlasts a reload, stays on the device, and goes with the tab. */
import { byId } from "./dom.js";
import { notify } from "./notice.js";

export interface Input<Value> {
  /** What it holds on a first visit, which is not stored. */
  readonly initial: Value;
  /** What it holds after a reload if its value could not be stored. */
  readonly blank: Value;
  readonly get: () => Value;
  readonly set: (value: Value) => void;
}

const PREFIX = "robotstxt-kit:";
const SAVE_AFTER_MS = 400;
const UNKEPT =
  "The browser will not store all of your input, so a reload would lose some. It may be too large.";

const inputs = new Map<string, Input<unknown>>();
const unsaved = new Set<string>();
const refused = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** The value that an input had before the reload. */
export function recall<Value>(name: string, initial: Value): Value {
  try {
    const stored = sessionStorage.getItem(PREFIX + name);
    return stored === null ? initial : (JSON.parse(stored) as Value);
  } catch {
    // The browser forbids storage, which `save` tells once there is something to lose.
    return initial;
  }
}

function store(name: string, { initial, blank, get }: Input<unknown>): void {
  const value = JSON.stringify(get());
  sessionStorage.removeItem(PREFIX + name);
  if (value === JSON.stringify(initial)) return;
  // If the value does not fit, neither an older one nor the example may pass for it.
  sessionStorage.setItem(PREFIX + name, JSON.stringify(blank));
  sessionStorage.setItem(PREFIX + name, value);
}

function save(): void {
  for (const [name, input] of inputs) {
    if (!unsaved.delete(name)) continue;
    try {
      store(name, input);
      refused.delete(name);
    } catch {
      refused.add(name);
    }
  }
  byId("unkept").textContent = refused.size > 0 ? UNKEPT : "";
}

/** Keeps an input, and gives the function to call when it has changed. */
export function keep<Value>(name: string, input: Input<Value>): () => void {
  inputs.set(name, input as Input<unknown>);
  return () => {
    unsaved.add(name);
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  };
}

/** Keeps every field that has `data-kept`. Each has `autocomplete="off"`, or the browser would refill it first. */
export function keepFields(): void {
  for (const control of document.querySelectorAll<HTMLInputElement>("[data-kept]")) {
    const property = control.type === "checkbox" ? "checked" : "value";
    const get = (): string | boolean => control[property];
    const set = (value: string | boolean): void => {
      Object.assign(control, { [property]: value });
      control.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const initial = get();
    Object.assign(control, { [property]: recall(control.id, initial) });
    control.addEventListener("input", keep(control.id, { initial, blank: initial, get, set }));
  }
}

/** Puts the examples back, and leaves nothing of the user's in the storage. */
export function clearInput(): void {
  const before = [...inputs.values()].map((input) => [input, input.get()] as const);
  for (const [input] of before) input.set(input.initial);
  save();
  const undo = (): void => {
    // The editors first, since a new list drops the column that was chosen for the old one.
    for (const [input, value] of before.toReversed()) input.set(value);
  };
  notify("Cleared all your input, and put the examples back.", { action: ["Undo", undo] });
}

export function saveOnLeaving(): void {
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (refused.size > 0) event.preventDefault();
  });
}
