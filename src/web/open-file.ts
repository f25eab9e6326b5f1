import { byId, field, onClick, whileBusy } from "./dom.js";
import type { Content } from "./editor/content.js";
import { MAX_FILE_MIB, MAX_LIST_MIB } from "./sizes.js";

function checkSize(bytes: number, maxMib: number): void {
  if (bytes > maxMib * 2 ** 20) throw new Error(`It is over the limit of ${maxMib} MiB.`);
}

/** Crawlers read UTF-8 whatever the file holds, so the page does too. */
export async function readRobots(file: File): Promise<Content> {
  checkSize(file.size, MAX_FILE_MIB);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (!source.includes("\ufffd")) return { source };
  return { source, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

async function unpacked(file: File): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const damaged = (): never => {
    throw new Error("It is not a whole gzip file.");
  };
  const parts: BlobPart[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(damaged);
    if (!value) return new Blob(parts);
    size += value.length;
    checkSize(size, MAX_LIST_MIB);
    parts.push(value);
  }
}

/** A list may be UTF-16, as spreadsheets save it. `FileReader` follows a byte order mark in every browser. */
export async function readList(file: File): Promise<Content> {
  checkSize(file.size, MAX_LIST_MIB);
  const reader = new FileReader();
  reader.readAsText(/\.gz$/i.test(file.name) ? await unpacked(file) : file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) throw reader.error;
  return { source: reader.result as string };
}

/** Lets a file be opened with the button `<name>-open`, or dropped on the card `<name>-card`. */
export function acceptFiles(name: string, open: (file: File) => Promise<void>): void {
  const [card, picker, problem] = [byId(`${name}-card`), field(`${name}-picker`), byId(`${name}-refusal`)];
  const load = (files: FileList | null | undefined): void => {
    const file = files?.[0];
    if (!file) return;
    problem.textContent = files.length > 1 ? "Drop one file at a time. None was opened." : "";
    if (files.length > 1) return;
    whileBusy(card, open(file)).catch((error: unknown) => {
      problem.textContent = `Cannot open ${file.name}. ${(error as Error).message} The text above is unchanged.`;
    });
  };
  onClick(`${name}-open`, () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    load(picker.files);
    picker.value = "";
  });
  card.addEventListener("dragover", ({ dataTransfer }) => {
    card.classList.toggle("dropping", dataTransfer?.types.includes("Files"));
  });
  card.addEventListener("dragleave", () => {
    card.classList.remove("dropping");
  });
  card.addEventListener("drop", ({ dataTransfer }) => {
    card.classList.remove("dropping");
    load(dataTransfer?.files);
  });
}

/** Without this, a file dropped anywhere would replace the page. */
export function keepPageOnDrop(): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}
