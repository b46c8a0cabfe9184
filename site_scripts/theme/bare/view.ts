/** The bare view: one tool or one exercise, without the page around it. See styles/bare.css. */
import { embedValue } from "../../browser/page/bare";
import { all, one } from "../../browser/page/dom";
import { Address } from "../../browser/widget/address";

const SQUARES = ':is([data-board=""], .picture-view):not(dialog *, [data-report] *)';

const article = () => one(document, "article");

/** The widgets that can be shown alone. */
export const showable = () => all(document, "[data-showable] > [data-widget]");

/** What is shown of a widget: itself, or the exercise that it belongs to. */
export const partOf = (root?: HTMLElement) =>
  root && !document.querySelector("[data-shown-whole]") ? root : article();

/** The widget that `embed` names, else the one that the address sets or leads to, else the first. */
export function addressedWidget(): HTMLElement | undefined {
  const roots = showable();
  const anchor = document.getElementById(location.hash.slice(1));
  const follows = (root: Element) =>
    anchor && !(anchor.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_PRECEDING);
  return (
    roots.find(({ id }) => id === embedValue()) ??
    roots.find((root) => new Address(root).read().size) ??
    roots.find(follows) ??
    roots[0]
  );
}

/** A widget with a single square gives it one side of the screen, and keeps the other for the rest. */
function arrange(part: HTMLElement): void {
  const squares = all(part, SQUARES).filter((square) => square.getClientRects().length);
  const isSplit = "widget" in part.dataset && squares.length === 1;
  document.body.toggleAttribute("data-split", isSplit);
}

/** Shows this part alone. Returns the function that brings the page back. */
export function showAlone(part: HTMLElement): () => void {
  const around: HTMLElement[] = [];
  for (let box = part.parentElement; box && box !== document.body; box = box.parentElement)
    around.push(box);
  const mark = (isOn: boolean) => {
    part.toggleAttribute("data-alone", isOn);
    for (const box of around) box.toggleAttribute("data-around", isOn);
    document.documentElement.classList.toggle("magic-squares-bare", isOn);
  };
  mark(true);
  arrange(part);
  // Each answer sets the state.
  const answers = new MutationObserver(() => arrange(part));
  answers.observe(part, { attributeFilter: ["data-state"] });
  return () => {
    answers.disconnect();
    mark(false);
    document.body.removeAttribute("data-split");
  };
}
