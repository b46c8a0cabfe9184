/** A press may remove its own button. The focus then goes to what took its place. */
import type { Widget } from "../../browser/widget/widget";

export default function attach(widget: Widget): void {
  let opened = "";
  widget.addEventListener("answer", () => {
    const card = `.survey-cards [value="${CSS.escape(opened)}"]`;
    opened = widget.fields().square ?? "";
    if (!widget.lastTurn?.button || document.activeElement !== document.body) return;
    const heirs = [card, "[data-mistake]", "[data-refocus]", "[data-undo]"];
    const heir = heirs.map((one) => widget.root.querySelector<HTMLElement>(one)).find(Boolean);
    heir?.focus({ preventScroll: true });
  });
}
