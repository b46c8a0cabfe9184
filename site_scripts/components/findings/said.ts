import { one } from "../../browser/page/dom";

/** Says how things went, in a widget's `data-said`. `outcome` is "right", "wrong" or "warning". */
export function showSaid(root: HTMLElement, sentence = "", outcome = ""): void {
  const said = one(root, "[data-said]");
  said.textContent = sentence;
  said.dataset.outcome = outcome;
}
