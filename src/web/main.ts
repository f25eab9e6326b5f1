import { byId, onClick } from "./dom.js";
import { editorCard } from "./editor-card.js";
import { EXAMPLE, EXAMPLE_AFTER } from "./examples.js";
import { clearInput, keepFields, saveOnLeaving } from "./kept.js";
import { dismissNotice } from "./notice.js";
import { keepPageOnDrop } from "./open-file.js";
import type { Page } from "./page.js";
import { currentView, startTabs, type ViewName } from "./tabs.js";
import { compareView } from "./views/compare.js";
import { crawlersView } from "./views/crawlers.js";
import { generateView } from "./views/generate.js";
import { testView } from "./views/test.js";
import { validateView } from "./views/validate.js";

keepFields();
const page: Page = {
  editor: editorCard("robots", "robots", EXAMPLE),
  after: editorCard("after", "robots", EXAMPLE_AFTER),
};
const views: Record<ViewName, () => void> = {
  test: testView(page),
  validate: validateView(page),
  crawlers: crawlersView(page),
  compare: compareView(page),
  generate: generateView(page),
};

function refresh(): void {
  views[currentView()]();
  if (currentView() !== "validate") views.validate();
}

/** A marked line belongs to a result, and any new input may take that result away. */
function unmark(): void {
  page.editor.unmark();
  page.after.unmark();
}

addEventListener("input", ({ target }) => {
  if ((target as HTMLElement).isContentEditable) return;
  unmark();
  dismissNotice();
});
byId("dialect").addEventListener("input", refresh);
page.editor.onChange(refresh);
onClick("clear", clearInput);
keepPageOnDrop();
saveOnLeaving();
startTabs(() => {
  dismissNotice();
  unmark();
  refresh();
});
