import { around } from "../../browser/page/dom";
import type { Widget } from "../../browser/widget/widget";
import { followHandouts } from "../../components/handout/handout";
import { offerCopies } from "./editable/editable";
import { offerProjection } from "./projection";

/** The usual instruction is only a placeholder, so that it follows the task and the language. */
function offerInstruction({ root }: Widget): void {
  const fieldOf = (event: Event) => around<HTMLTextAreaElement>(event, "textarea");
  root.addEventListener("focusin", (event) => {
    const field = fieldOf(event);
    if (field) field.value ||= field.placeholder;
  });
  root.addEventListener("focusout", (event) => {
    const field = fieldOf(event);
    if (field && field.value === field.placeholder) field.value = "";
  });
}

export default function attach(widget: Widget): void {
  followHandouts(widget);
  offerInstruction(widget);
  offerCopies(widget);
  offerProjection(widget);
}
