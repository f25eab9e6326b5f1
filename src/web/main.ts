import { byId, field } from "./dom.js";
import { downloadRobots } from "./downloads.js";
import { Editor } from "./editor.js";
import { EXAMPLE } from "./examples.js";
import { acceptFiles, keepPageOnDrop } from "./open-file.js";
import type { Page, ViewName } from "./page.js";
import { compareView } from "./views/compare.js";
import { crawlersView } from "./views/crawlers.js";
import { generateView } from "./views/generate.js";
import { testView } from "./views/test.js";
import { validateView } from "./views/validate.js";

const editor = new Editor(byId("robots-editor"), "robots-label", "robots", EXAMPLE);
const page: Page = {
  editor,
  file: () => ({ text: editor.text, dialect: field("dialect").value === "google" ? "google" : "rfc9309" }),
  show,
};
const views: Record<ViewName, () => void> = {
  test: testView(page),
  validate: validateView(page),
  crawlers: crawlersView(page),
  compare: compareView(page),
  generate: generateView(page),
};
const names = Object.keys(views) as ViewName[];
let current: ViewName = "test";

function refresh(): void {
  views[current]();
  if (current !== "validate") views.validate();
}

/** Views are only hidden, so switching loses no input. */
function show(view: ViewName): void {
  current = view;
  document.body.dataset.view = view;
  for (const name of names) {
    byId(name).hidden = name !== view;
    byId(`${name}-tab`).ariaSelected = String(name === view);
    byId(`${name}-tab`).tabIndex = name === view ? 0 : -1;
  }
  byId(`${view}-tab`).focus();
  refresh();
}

names.forEach((name, index) => {
  const tab = byId(`${name}-tab`);
  tab.addEventListener("click", () => {
    show(name);
  });
  tab.addEventListener("keydown", (event) => {
    const moves: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % names.length,
      Home: 0,
      End: -1,
    };
    const target = event.key in moves && names.at(moves[event.key] ?? 0);
    if (!target) return;
    event.preventDefault();
    show(target);
  });
});
byId("robots-download").addEventListener("click", () => {
  downloadRobots(editor.text);
});
byId("dialect").addEventListener("input", refresh);
editor.onChange(refresh);
acceptFiles("robots", editor);
keepPageOnDrop();
refresh();
