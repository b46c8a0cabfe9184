/** The buttons that hand out what was drawn at random: on paper, or as a link. */
import { addressToShare } from "../../browser/page/bare";
import { all, around } from "../../browser/page/dom";
import { copy } from "../../browser/page/transfer";
import { alwaysAfterHash } from "../../browser/widget/address";
import type { Widget } from "../../browser/widget/widget";

const AROUND_PAPER = "magic-squares-around-paper";

function unmarkPaper(): void {
  for (const element of all(document, `.${AROUND_PAPER}`)) element.classList.remove(AROUND_PAPER);
}

/** Marks the elements around what is printed alone, which CSS cannot find without `:has()`. */
function markPaper(): void {
  unmarkPaper();
  for (const paper of all(document, "[data-prints] [data-paper]:not([data-stale] *)"))
    for (let parent = paper.parentElement; parent; parent = parent.parentElement)
      parent.classList.add(AROUND_PAPER);
}

/** Prints the widget's `data-paper` without the page around it, or another widget's. */
export function printAlone(root: HTMLElement): void {
  root.dataset.prints = "";
  addEventListener("afterprint", () => delete root.dataset.prints, { once: true });
  print();
}

export function followHandouts(widget: Widget): void {
  // A birthday or a class's name is nothing for a server to log.
  alwaysAfterHash();
  addEventListener("beforeprint", markPaper);
  addEventListener("afterprint", unmarkPaper);
  const { root } = widget;
  // A jump to a heading takes the place of the state, which a reload would then lose.
  addEventListener(
    "hashchange",
    () =>
      root.isConnected && root.dataset.state !== "static" && !widget.behind && widget.remember(),
  );
  root.addEventListener("click", (event) => {
    // The built example has no address yet.
    if (around(event, "[data-waits]")) widget.remember();
    if (around(event, "[data-print]")) printAlone(root);
    if (around(event, "[data-copy-link]")) copy(addressToShare());
  });
}
