/** Typing in a game: a keypad for touch screens, and a fresh start in a struck-out cell. */
import { all, around } from "../../browser/page/dom";
import type { Widget } from "../../browser/widget/widget";
import { FIELDS } from "../../components/board/pointing";

export const BLANKS = `.puzzle-reply > input, ${FIELDS}`;

/** The mark goes at once, so that the second digit of a number does not replace the first. */
function selectIfStruckOut(field: HTMLInputElement): void {
  const holder = field.parentElement;
  if (holder?.dataset.mark !== "wrong") return;
  delete holder.dataset.mark;
  field.select();
}

/** A phone's number pad lacks a minus or a slash, and its full keyboard hides the grid. */
export function offerKeypad(widget: Widget): void {
  const { root } = widget;
  let cell: HTMLInputElement | undefined;
  const keepKeyboardDown = () => {
    if (!matchMedia("(pointer: coarse)").matches) return;
    for (const input of all(root, BLANKS)) input.inputMode = "none";
  };
  keepKeyboardDown();
  widget.addEventListener("answer", () => {
    keepKeyboardDown();
    // The next key is not meant for a number that a hint or Undo has just written.
    if (["hint", "undo"].includes(widget.lastTurn?.fields.act ?? "") && cell?.value)
      cell = undefined;
  });
  root.addEventListener("focusin", (event) => {
    cell = around<HTMLInputElement>(event, BLANKS) ?? cell;
  });
  root.addEventListener("mousedown", (event) => {
    if (around(event, ".keypad")) event.preventDefault();
  });
  root.addEventListener("beforeinput", (event) => {
    const field = around<HTMLInputElement>(event, BLANKS);
    if (field && event.inputType.startsWith("insert")) selectIfStruckOut(field);
  });
  root.addEventListener("click", (event) => {
    const key = around(event, "[data-key]")?.dataset.key;
    if (key === undefined) return;
    if (!cell?.isConnected) cell = all<HTMLInputElement>(root, BLANKS).find(({ value }) => !value);
    if (!cell) return;
    cell.focus();
    selectIfStruckOut(cell);
    const [start, end] = [cell.selectionStart ?? 0, cell.selectionEnd ?? 0];
    cell.setRangeText(key, !key && start === end ? Math.max(start - 1, 0) : start, end, "end");
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
