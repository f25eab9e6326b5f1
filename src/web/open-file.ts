import { byId, field } from "./dom.js";
import type { Editor } from "./editor.js";

const MAX_MIB = 8;

/** Lets a file be opened into an editor with the button `<name>-open`, or dropped on the card `<name>-card`. */
export function acceptFiles(name: string, editor: Editor): void {
  const [card, picker, problem] = [byId(`${name}-card`), field(`${name}-picker`), byId(`${name}-problem`)];
  const load = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      if (file.size > MAX_MIB * 2 ** 20) throw new Error(`It is over the limit of ${MAX_MIB} MiB.`);
      // The editor keeps every line end as a line feed.
      editor.replace((await file.text()).replace(/\r\n?/g, "\n"));
      problem.textContent = "";
    } catch (error) {
      problem.textContent = `Cannot open ${file.name}. ${(error as Error).message}`;
    }
  };
  byId(`${name}-open`).addEventListener("click", () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    void load(picker.files?.[0]);
    picker.value = "";
  });
  card.addEventListener("drop", (event) => void load(event.dataTransfer?.files[0]));
  editor.onChange(() => (problem.textContent = ""));
}

/** Without this, a file dropped anywhere would replace the page, and all input with it. */
export function keepPageOnDrop(): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}
