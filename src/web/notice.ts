/* One notice at the foot of the window says what the last action did, so it is in view wherever that action was. */
import { button, byId, element } from "./dom.js";

export interface NoticeOptions {
  /** A button, such as Undo. */
  readonly action?: readonly [label: string, run: () => void] | undefined;
  readonly details?: HTMLElement | undefined;
  /** There is nothing to undo, so the notice may leave by itself. */
  readonly brief?: boolean;
}

const BRIEF_MS = 4000;

let timer: ReturnType<typeof setTimeout> | undefined;
let cause: Element | null = null;

export function dismissNotice(): void {
  const notice = byId("notice");
  clearTimeout(timer);
  if (notice.contains(document.activeElement) && cause instanceof HTMLElement)
    cause.focus({ preventScroll: true });
  notice.replaceChildren();
}

export function notify(message: string, { action, details, brief }: NoticeOptions = {}): void {
  dismissNotice();
  cause = document.activeElement;
  const act =
    action &&
    button("small", action[0], () => {
      dismissNotice();
      action[1]();
    });
  const close = button("small quiet", "✕", dismissNotice);
  close.ariaLabel = "Close this notice";
  byId("notice").append(element("div", "head", element("p", "grow", message), act, close), details ?? "");
  if (brief) timer = setTimeout(dismissNotice, BRIEF_MS);
}
