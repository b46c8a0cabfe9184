/** Lights the lines through the cell under the pointer or the focus, and moves the focus by keys. */
import { all, around } from "../../browser/page/dom";

export const FIELDS = "[data-cell] > input";

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cell or the sum whose lines are lit. */
let pointed: HTMLElement | null = null;

function light(target: HTMLElement | null): void {
  pointed = target;
  for (const element of all(document, ".board .lit")) element.classList.remove("lit");
  for (const readout of all(document, "[data-readout]:not(:empty)")) readout.replaceChildren();
  const board = target?.closest(".board");
  const readout = board?.querySelector("[data-readout]");
  if (!target || !board || !readout) return;
  const lines = (target.dataset.lines ?? target.dataset.line ?? "").split(" ");
  const members = lines.map((line) => `[data-lines~="${line}"], [data-line="${line}"]`);
  for (const element of all(board, members.join())) element.classList.add("lit");
  const sums = all(board, "[data-line].lit").map((sum) => sum.getAttribute("aria-label"));
  readout.textContent = sums.join(" · ");
}

/** For when the sums have changed under the pointer. */
export function relight(): void {
  if (pointed) light(pointed.isConnected ? pointed : null);
}

function point(event: Event): void {
  const target = around(event, "[data-lines], [data-line]");
  // A touch points at a cell first, and only then moves the focus, out of a button and into
  // whatever scrolls around the cell.
  if (event.type === "focusout") {
    if (target === pointed) light(null);
  } else if (event.type !== "focusin" || target || !(event.target as Node).contains(pointed)) {
    light(target);
  }
}

/** In a text field, left and right move the caret until it reaches an end. */
function staysInside(control: Element, key: string): boolean {
  if (!(control instanceof HTMLInputElement)) return false;
  if (key === "ArrowLeft") return control.selectionEnd !== 0;
  return key === "ArrowRight" && control.selectionStart !== control.value.length;
}

function moveFocus(event: KeyboardEvent): void {
  const cell = around(event, "[data-cell]");
  const move = MOVES[event.key];
  if (!cell || !move || event.altKey || event.shiftKey) return;
  if (staysInside(event.target as Element, event.key)) return;
  event.preventDefault();
  const table = cell.closest("table");
  const [row = 0, column = 0] = (cell.dataset.cell ?? "").split(",").map(Number);
  // Among cells to fill, a given one is stepped over.
  const control = cell === event.target ? "" : " > *";
  for (let far = 1; far < (table?.rows.length ?? 0); far++) {
    const key = `${row + move[0] * far},${column + move[1] * far}`;
    const next = table?.querySelector<HTMLElement>(`[data-cell="${key}"]${control}`);
    if (!next) continue;
    if (!control) {
      cell.removeAttribute("tabindex");
      next.tabIndex = 0;
    }
    next.focus();
    if (next instanceof HTMLInputElement) next.select();
    return;
  }
}

/** Enter goes through the cells to fill, in reading order. */
function goToNextField(event: KeyboardEvent): void {
  const field = around<HTMLInputElement>(event, FIELDS);
  const table = field?.closest("table");
  if (!field || !table || event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  const fields = all<HTMLInputElement>(table, FIELDS);
  const next = fields[(fields.indexOf(field) + 1) % fields.length];
  next?.focus();
  next?.select();
}

export function followPointing(): void {
  for (const type of ["pointerover", "focusin", "focusout"]) document.addEventListener(type, point);
  document.addEventListener("keydown", moveFocus);
  document.addEventListener("keydown", goToNextField);
  // What was typeset over a field is out of date until the next answer.
  document.addEventListener("input", (event) =>
    around(event, FIELDS)?.nextElementSibling?.remove(),
  );
  // So that the next key replaces a number, which is hard to select by touch.
  document.addEventListener("click", (event) => around<HTMLInputElement>(event, FIELDS)?.select());
}
