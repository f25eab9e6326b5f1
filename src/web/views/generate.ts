import type { GenerateOptions } from "../../index.js";
import { ask, refresher } from "../ask.js";
import { byId, field } from "../dom.js";
import { downloadRobots } from "../downloads.js";
import type { Page } from "../page.js";

const FIELD_NAMES: Record<string, string> = {
  disallow: "path to block",
  allow: "path to allow",
  sitemaps: "sitemap",
};

function listIn(id: string): string[] {
  return field(id)
    .value.split("\n")
    .filter((line) => line.trim() !== "");
}

function readForm(): GenerateOptions {
  const signals = ["search", "ai-input", "ai-train"].map(
    (key) => [key, field(`signal-${key}`).value || undefined] as const,
  );
  return {
    defaultPolicy: field("policy").value === "disallow" ? "disallow" : "allow",
    disallow: listIn("disallow"),
    allow: listIn("allow"),
    sitemaps: listIn("sitemaps"),
    block: field("block-training").checked ? ["ai-training"] : [],
    contentSignal: Object.fromEntries(signals),
  };
}

/** The library names an option. Here it is a line of a field. */
function explain(message: string): string {
  return message
    .replace(
      /\b(disallow|allow|sitemaps)\[(\d+)\]/g,
      (_, key: string, index: string) => `${FIELD_NAMES[key] ?? key} no. ${Number(index) + 1}`,
    )
    .replace("defaultPolicy", "default policy");
}

export function generateView({ editor, show }: Page): () => void {
  const output = field("generated");
  const say = (message: string): string => (byId("copy-status").textContent = message);
  const refresh = refresher(
    byId("generate-problem"),
    byId("generate-output"),
    async () => {
      output.value = await ask("generate", readForm());
      say("");
    },
    explain,
  );

  byId("generate-form").addEventListener("input", refresh);
  byId("copy").addEventListener("click", () => {
    output.select();
    // A page served over plain http has no clipboard.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(output.value))
      .then(
        () => say("Copied."),
        () => say("The browser refused. The text is selected, so copy it by hand."),
      );
  });
  byId("download-generated").addEventListener("click", () => {
    downloadRobots(output.value);
  });
  byId("send").addEventListener("click", () => {
    editor.replace(output.value);
    show("test");
  });
  return refresh;
}
