/* The ways out of the page: files and the clipboard. */
import { element, onClick } from "./dom.js";
import type { Content } from "./editor/content.js";
import { notify } from "./notice.js";

function download(name: string, content: Blob): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

/** Makes the button `id` download a report. */
export function offerDownload(id: string, name: string, make: () => Promise<Blob>): void {
  onClick(id, () => {
    make().then(
      (blob) => {
        download(name, blob);
      },
      (error: unknown) => {
        notify(`Cannot make ${name}. ${(error as Error).message}`);
      },
    );
  });
}

/** Says where the text has lost a character to bytes that were not UTF-8, if it has. */
function describeLoss(source: string): string | undefined {
  if (!source.includes("\ufffd")) return undefined;
  const line = source.split(/\r\n?|\n/).findIndex((text) => text.includes("\ufffd")) + 1;
  return `Line ${line} has \ufffd in place of bytes that were not UTF-8. Type the right characters there, or they are lost.`;
}

/** A file that was opened and not changed comes back byte for byte. */
export function downloadRobots({ source, bytes }: Content): void {
  const save = (): void => {
    const body = bytes === undefined ? source : Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    download("robots.txt", new Blob([body], { type: "text/plain" }));
  };
  const loss = bytes === undefined && describeLoss(source);
  if (loss) notify(`Not downloaded. ${loss}`, { action: ["Download anyway", save] });
  else save();
}

export function copy(text: string): void {
  const loss = describeLoss(text);
  // A page served over plain http has no clipboard.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => {
        notify(loss ? `Copied. ${loss}` : "Copied.", { brief: !loss });
      },
      () => {
        notify("The browser refused to copy. Select the text and copy it by hand.");
      },
    );
}

/** Draws an SVG at twice its size, for dense screens. */
export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
