/** The copies are made before their dialog opens: Safari lets nothing be awaited before a copy. */
import { around, one } from "../../../browser/page/dom";
import { copyFormatted, download, fromBase64 } from "../../../browser/page/transfer";
import type { Widget } from "../../../browser/widget/widget";

type Copies = { name: string; html: string; text: string; docx: string; latex: string };

const DIALOG = "dialog.editable-copy";
const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

function downloadDocx({ name, docx }: Copies): void {
  download(fromBase64(docx, DOCX), `${name}.docx`);
}

export function offerCopies(widget: Widget): void {
  const { root } = widget;
  widget.addEventListener("answer", () => {
    const dialog = root.querySelector<HTMLDialogElement>(DIALOG);
    if (dialog && !dialog.open) dialog.showModal();
  });

  root.addEventListener("click", async (event) => {
    const wanted = around(event, "[data-hand]")?.dataset.hand;
    if (!wanted) return;
    const [dialog, copies] = [one<HTMLDialogElement>(root, DIALOG), widget.data as Copies];
    if (wanted === "nothing") dialog.close();
    if (wanted === "docx") downloadDocx(copies);
    if (wanted === "tex")
      download(new Blob([copies.latex], { type: "application/x-tex" }), `${copies.name}.tex`);
    if (wanted === "tables") {
      const isCopied = await copyFormatted(copies.html, copies.text);
      one(dialog, "[data-refused]").hidden = isCopied;
      if (!isCopied) downloadDocx(copies);
    }
  });
}
