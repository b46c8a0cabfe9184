/** Things leave the page by the clipboard or as a file. */
import { say } from "./site";
import { toast } from "./toast";

/** Copies a text, or a PNG that is still being made: Safari lets nothing be awaited beforehand. */
export async function copy(content: string | Promise<Blob>): Promise<void> {
  try {
    if (typeof content !== "string") {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": content })]);
    } else await navigator.clipboard.writeText(content);
    toast(say("copied"));
  } catch {
    const isCopied = typeof content === "string" && copyByEvent({ "text/plain": content });
    toast(say(isCopied ? "copied" : "copy-failed"));
  }
}

/** Copies HTML for a word processor, and a text for other programs. Says whether it could. */
export async function copyFormatted(html: string, text: string): Promise<boolean> {
  const flavours = { "text/html": html, "text/plain": text };
  try {
    // The event comes first: Firefox 115 has no `ClipboardItem`, and Chrome 112 rewrites its HTML.
    if (!copyByEvent(flavours)) {
      const blobs = Object.entries(flavours).map(([type, is]) => [type, new Blob([is], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    }
  } catch {
    return false;
  }
  toast(say("copied"));
  return true;
}

/** Browsers withhold `navigator.clipboard` from a school's plain HTTP, and from most frames. */
function copyByEvent(flavours: Record<string, string>): boolean {
  let isFilled = false;
  const fill = (event: ClipboardEvent) => {
    for (const [type, text] of Object.entries(flavours)) event.clipboardData?.setData(type, text);
    event.preventDefault();
    isFilled = true;
  };
  document.addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isDone && isFilled;
}

/** A file that Python made, which crosses to the page as text. */
export const fromBase64 = (text: string, type: string) =>
  new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], { type });

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's text. `FileReader` honours a UTF-16 byte-order mark, which `File.text()` does not. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
