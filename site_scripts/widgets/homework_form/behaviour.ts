import { around } from "../../browser/page/dom";
import { onDisk } from "../../browser/page/site";
import { alwaysAfterHash } from "../../browser/widget/address";
import type { Widget } from "../../browser/widget/widget";
import { followCopies } from "../../components/homework_link/link";

export default function attach(widget: Widget): void {
  const { root } = widget;
  alwaysAfterHash();
  followCopies(root);
  root.toggleAttribute("data-on-disk", onDisk);
  // A jump to a heading takes the place of the homework, which a reload would then lose.
  addEventListener("hashchange", () => widget.lastTurn && !widget.behind && widget.remember());
  // With nothing ticked there is no link, and the first box is the way to one.
  root.addEventListener("click", (event) => {
    if (around(event, '[data-copies=""]'))
      root.querySelector<HTMLElement>("fieldset input")?.focus();
  });
  // The answer has taken the pasted link's exercises, but never changes the field in use.
  widget.addEventListener("answer", () => {
    if (widget.lastTurn?.fields.pasted) widget.take({ kind: "choose", fields: { pasted: "" } });
  });
}
