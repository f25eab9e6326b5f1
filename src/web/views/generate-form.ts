/* Reads the Generate form, and puts each error at its field. */
import type { CrawlerPurpose } from "../../index.js";
import { byId, field } from "../dom.js";
import { type FieldId, type FieldProblem, type Form, TEXT_FIELDS } from "../jobs/generate.js";
import { shortened } from "../wording.js";

const IDS = Object.keys(TEXT_FIELDS) as FieldId[];

export function readForm(): Form {
  const signal = (key: string): "yes" | "no" | undefined =>
    (field(`signal-${key}`).value || undefined) as "yes" | "no" | undefined;
  const usage = (key: string): "y" | "n" | undefined => signal(key)?.[0] as "y" | "n" | undefined;
  const blocked = byId("generate-form").querySelectorAll<HTMLInputElement>('[id^="block-"]:checked');
  return {
    texts: Object.fromEntries(IDS.map((id) => [id, field(id).value])) as Form["texts"],
    chosen: {
      defaultPolicy: field("policy").value === "disallow" ? "disallow" : "allow",
      block: Array.from(blocked, ({ value }) => value as CrawlerPurpose),
      contentSignal: {
        search: signal("search"),
        "ai-input": signal("ai-input"),
        "ai-train": signal("ai-train"),
      },
      contentUsage: field("content-usage").checked
        ? { search: usage("search"), "train-ai": usage("ai-train") }
        : undefined,
    },
  };
}

const isMultiline = (id: FieldId): boolean => byId(id) instanceof HTMLTextAreaElement;

function caretLine(id: FieldId): number {
  const { value, selectionStart } = field(id);
  return value.slice(0, selectionStart ?? 0).split("\n").length;
}

/** The errors of the form. That of the line under the user's fingers waits until they leave it. */
export class FieldErrors {
  #problems: readonly FieldProblem[] = [];
  #typingIn: EventTarget | null = null;

  constructor(form: HTMLElement) {
    form.addEventListener("input", (event) => {
      // A value that arrives whole, as a pasted one does, is not half typed.
      const { inputType, data } = event as Partial<InputEvent>;
      const isKey =
        inputType === "insertText" ? data?.length === 1 : /^delete|Composition/.test(inputType ?? "");
      this.#typingIn = isKey ? event.target : null;
    });
    for (const type of ["keyup", "click"]) {
      form.addEventListener(type, () => {
        this.#render();
      });
    }
    // An error that appeared between a button's press and its release would move the button away.
    form.addEventListener("focusout", () => {
      this.#typingIn = null;
      setTimeout(() => {
        this.#render();
      }, 200);
    });
  }

  show(problems: readonly FieldProblem[]): void {
    this.#problems = problems;
    this.#render();
  }

  /** Leads to the first error, even if it was waiting. */
  focusFirst(): void {
    this.#typingIn = null;
    this.#render();
    const first = byId("generate-form").querySelector<HTMLElement>('[aria-invalid="true"]');
    first?.focus();
    first?.scrollIntoView({ block: "center" });
  }

  #isHalfTyped({ id, line }: FieldProblem): boolean {
    return byId(id) === this.#typingIn && (!isMultiline(id) || line === undefined || line === caretLine(id));
  }

  #render(): void {
    for (const id of IDS) {
      const problem = this.#problems.find(
        (candidate) => candidate.id === id && !this.#isHalfTyped(candidate),
      );
      const place = problem?.line !== undefined && isMultiline(id) ? `Line ${problem.line}: ` : "";
      const text = problem ? place + shortened(problem.message, 600) : "";
      // An alert is read out each time that it is written.
      if (byId(`${id}-problem`).textContent !== text) byId(`${id}-problem`).textContent = text;
      byId(id).ariaInvalid = problem ? "true" : null;
      if (problem) byId(id).closest("details")?.setAttribute("open", "");
    }
  }
}
