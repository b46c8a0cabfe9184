/** Hands the export widget's file to the clipboard or to the disk. */
import { addressToShare } from "../../browser/page/bare";
import { around } from "../../browser/page/dom";
import { copy, download } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";

type Export = { name: string; text?: string; type?: string; svg?: string; png?: string };

const PNG_SIDE = 1200;

async function toPng(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const canvas = document.createElement("canvas");
  const scale = Math.ceil(PNG_SIDE / image.naturalWidth);
  canvas.width = image.naturalWidth * scale;
  canvas.height = image.naturalHeight * scale;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png ?? new Blob())));
}

export default function attach(widget: Widget): void {
  const { root } = widget;
  const preview = () => root.querySelector<HTMLImageElement>("[data-picture]");

  widget.addEventListener("answer", () => {
    const { svg = "", png } = widget.data as Export;
    preview()?.setAttribute("src", png ?? `data:image/svg+xml,${encodeURIComponent(svg)}`);
  });

  root.addEventListener("click", async (event) => {
    const action = around(event, "[data-export]")?.dataset.export;
    if (!action || root.dataset.state !== "ready") return;
    if (action === "link") {
      const verifier = root.querySelector<HTMLAnchorElement>("[data-verifier]");
      return copy(root.dataset.link || verifier?.href || addressToShare());
    }
    const { name, text = "", type } = widget.data as Export;
    const image = preview();
    if (action === "copy") return copy(image ? toPng(image) : text);
    download(image ? await toPng(image) : new Blob([text], { type }), name);
  });
}
