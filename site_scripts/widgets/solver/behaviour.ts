/** Goes on with an unsettled search once typing pauses; a cell, a step and Enter all act. */
import { all, around, one } from "../../browser/page/dom";
import type { Widget } from "../../browser/widget/widget";
import { FIELDS } from "../../components/board/pointing";

const PAUSE = 450;

export default function attach(widget: Widget): void {
  const { root } = widget;
  /** The cell that was tapped, until Python has drawn the grid for typing. */
  let wanted: string | undefined;

  const openEditor = () => {
    const board = root.querySelector<HTMLElement>("[data-editor]");
    if (!board) return;
    board.innerHTML = board.dataset.editor ?? "";
    delete board.dataset.editor;
    const field = root.querySelector<HTMLInputElement>(`[data-cell="${wanted}"] input`);
    field?.focus();
    field?.select();
  };

  widget.addEventListener("answer", () => {
    // The answer to something done earlier has closed it again.
    if (wanted && widget.behind && !widget.lastTurn?.fields.edit) openEditor();
    else wanted = undefined;
    if ((widget.data as { searchOn: boolean } | null)?.searchOn && !widget.behind)
      widget.take({ kind: "aside", fields: { search: "long" } }, PAUSE);
  });

  root.addEventListener("keydown", (event) => {
    const field = around(event, "input:not([type])");
    if (!field || event.key !== "Enter" || event.isComposing) return;
    const cells = all(root, FIELDS);
    // Until the last cell, it goes on to the next.
    if (cells.slice(0, -1).includes(field)) return;
    event.preventDefault();
    event.stopPropagation();
    const solve = one(root, 'button[name="hints"][value=""]');
    // The cells are about to go, and a phone's keyboard would hide the answer.
    if (cells.includes(field) || matchMedia("(pointer: coarse)").matches) solve.focus();
    solve.click();
  });

  root.addEventListener("click", (event) => {
    const cell = around(event, "[data-cell]:not([data-input])")?.dataset.cell;
    if (cell || around(event, 'button[name="edit"]')) {
      wanted = cell ?? "0,0";
      openEditor();
    }
    if (cell) widget.press({ edit: "on" });

    const step = around(event, "[data-rule]")?.dataset.rule;
    if (step) {
      const scrubber = one<HTMLInputElement>(root, "[data-scrubber]");
      scrubber.value = step;
      scrubber.dispatchEvent(new Event("input"));
    }
  });
}
