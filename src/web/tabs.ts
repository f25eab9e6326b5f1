/* The row of tabs. The address names the view, so that Back, a reload and a link lead to it. */
import { byId } from "./dom.js";

export const VIEW_NAMES = ["test", "validate", "crawlers", "compare", "generate"] as const;

export type ViewName = (typeof VIEW_NAMES)[number];

/** A bare `#test` would also scroll to the element of that name. */
const addressOf = (view: ViewName): string => `#view=${view}`;

export function currentView(): ViewName {
  return VIEW_NAMES.find((name) => addressOf(name) === location.hash) ?? "test";
}

/** Views are only hidden, so switching loses no input. */
function display(): void {
  const view = currentView();
  document.body.dataset.view = view;
  document.title = `${byId(`${view}-tab`).textContent.trim()} · robots.txt tester`;
  for (const name of VIEW_NAMES) {
    byId(name).hidden = name !== view;
    byId(`${name}-tab`).ariaSelected = String(name === view);
    byId(`${name}-tab`).tabIndex = name === view ? 0 : -1;
  }
}

let onShown: () => void;

export function show(view: ViewName): void {
  if (view !== currentView()) history.pushState(null, "", addressOf(view));
  onShown();
  byId(`${view}-tab`).focus();
}

/** Shows the view in the address, and calls `listener` for it and for each later one. */
export function startTabs(listener: () => void): void {
  onShown = (): void => {
    display();
    listener();
  };
  VIEW_NAMES.forEach((name, index) => {
    const tab = byId(`${name}-tab`);
    tab.addEventListener("click", () => {
      show(name);
    });
    tab.addEventListener("keydown", (event) => {
      const moves: Record<string, number> = {
        ArrowLeft: index - 1,
        ArrowRight: (index + 1) % VIEW_NAMES.length,
        Home: 0,
        End: -1,
      };
      // Alt with an arrow is the browser's Back or Forward.
      const target = !event.altKey && event.key in moves && VIEW_NAMES.at(moves[event.key] ?? 0);
      if (!target) return;
      event.preventDefault();
      show(target);
    });
  });
  addEventListener("popstate", onShown);
  onShown();
}
