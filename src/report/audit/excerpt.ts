import type { Signal } from "../../syntax/signals.js";
import { describeSignal } from "../describe.js";

/** An audit repeats a line of the file for each crawler, so one huge line must not be quoted whole. */
const MAX_EXCERPT = 200;

export function excerpt(text: string): string {
  return text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT).toWellFormed()}…` : text;
}

const signalExcerpts = new WeakMap<Signal, string>();

/** Crawlers share their signal, so it is written out once. */
export function signalExcerpt(signal: Signal | undefined): string {
  if (!signal) return describeSignal(signal);
  let text = signalExcerpts.get(signal);
  if (text === undefined) signalExcerpts.set(signal, (text = excerpt(describeSignal(signal))));
  return text;
}
