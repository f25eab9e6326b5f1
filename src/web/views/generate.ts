import { ask, refresher } from "../ask.js";
import { byId, field, onClick, whileBusy } from "../dom.js";
import { copy, downloadRobots } from "../downloads.js";
import { replaceText } from "../editor-card.js";
import type { Page } from "../page.js";
import { show } from "../tabs.js";
import { FieldErrors, readForm } from "./generate-form.js";

export function generateView({ editor, after }: Page): () => void {
  const [form, output] = [byId("generate-form"), field("generated")];
  const errors = new FieldErrors(form);

  /** Gives the file, unless a field is in the way. */
  async function write(): Promise<string | undefined> {
    const result = await ask("generateFile", readForm());
    const text = "text" in result ? result.text : undefined;
    errors.show("problems" in result ? result.problems : []);
    output.value = text ?? output.value;
    output.classList.toggle("stale", text === undefined);
    byId("generate-waiting").textContent =
      text === undefined ? "out of date until every field is complete" : "";
    return text;
  }
  const refresh = refresher(byId("generate-problem"), byId("generate-output"), async () => {
    await write();
  });

  /** A file that lacks a line of the form must never leave the page. */
  const offer = (id: string, use: (source: string) => void): void => {
    onClick(id, () => {
      whileBusy(form, write()).then((text) => {
        if (text === undefined) errors.focusFirst();
        else use(text);
      }, refresh);
    });
  };
  offer("copy", copy);
  offer("download-generated", (source) => {
    downloadRobots({ source });
  });
  offer("send", (source) => {
    show("test");
    replaceText(
      editor,
      { source },
      "The generated file replaced the robots.txt here, which is also Before in Compare.",
    );
  });
  offer("send-compare", (source) => {
    show("compare");
    replaceText(after, { source }, "The generated file replaced After. Before is as it was.");
  });

  form.addEventListener("input", refresh);
  // What was kept over a reload shapes the file, so it must not stay folded away.
  for (const box of form.querySelectorAll("details")) {
    const controls = [...box.querySelectorAll<HTMLInputElement>("[data-kept]")];
    box.open = controls.some(({ type, checked, value }) => (type === "checkbox" ? checked : value !== ""));
  }
  return refresh;
}
