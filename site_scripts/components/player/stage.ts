/** Shows one moment of a film on the boards. See `Frame` in `__init__.py`. */
import { all } from "../../browser/page/dom";
import { calm } from "../../browser/page/site";
import { relight } from "../board/pointing";
import { arrow, boardOf, ghost, line, pointOf } from "./drawing";
import { runningSums, type Totals } from "./sums";
import { fly, slide } from "./travel";
import type { Write } from "./writing";

// A step lasts five beats. One shorter than this, in milliseconds, is shown without motion.
const SHORTEST_MOTION = 200;
const TRAVEL_BEATS = 3.5;

export interface Frame {
  caption: string;
  rule?: string;
  writes?: Record<string, string>;
  marks?: Record<string, string>;
  labels?: Record<string, string>;
  arrows?: [string, string, string][];
  travels?: [string, string][];
  erases?: string[];
  lines?: Record<string, string>;
}

export class Stage {
  #cells = new Map<string, HTMLElement>();
  /** The last text of each cell that the film writes. */
  #final = new Map<string, string>();
  #showSums: (position: number) => void;
  /** What is drawn over each board, by the board's name. */
  #drawings = new Map<string, Element>();
  #moving: Animation[] = [];

  constructor(
    readonly root: HTMLElement,
    readonly frames: Frame[],
    readonly before: Record<string, string>,
    totals: Totals,
    readonly write: Write,
  ) {
    for (const board of all(root, "[data-board]")) {
      const prefix = board.dataset.board ? `${board.dataset.board}:` : "";
      for (const cell of all(board, "[data-cell]"))
        this.#cells.set(prefix + cell.dataset.cell, cell);
      const [name, drawing] = [board.dataset.board ?? "", board.querySelector("[data-drawing]")];
      if (drawing && !this.#drawings.has(name)) this.#drawings.set(name, drawing);
    }
    this.#showSums = runningSums(root, totals, write);
    for (const { writes = {} } of frames)
      for (const [key, text] of Object.entries(writes)) this.#final.set(key, text);
  }

  /** Whether the main board shows a full square whose sums hold. */
  get isWhole(): boolean {
    return !this.root.querySelector('[data-board=""] :is(.blank, .unsettled)');
  }

  /** Position 0 is before the first frame. `duration` is the time that this one has to move in. */
  show(position: number, duration: number): void {
    const frame = this.frames[position - 1];
    const texts = new Map(Object.entries(this.before));
    for (const { writes = {} } of this.frames.slice(0, position)) {
      for (const key in writes) texts.set(key, writes[key] ?? "");
    }
    const fresh = Object.keys(frame?.writes ?? {}).filter((key) => texts.get(key));
    const marks = { ...Object.fromEntries(fresh.map((key) => [key, "new"])), ...frame?.marks };

    const beat = calm() || duration < SHORTEST_MOTION ? 0 : duration / 5;
    for (const animation of this.#moving.splice(0)) animation.cancel();
    this.root.style.setProperty("--beat", `${beat}ms`);
    for (const key of this.#final.keys()) this.#write(key, texts.get(key) ?? "");
    this.#mark(frame, marks);
    this.#label(frame?.labels ?? {});
    this.#showSums(position);
    this.root.classList.toggle("midway", position < this.frames.length);
    for (const rule of all(this.root, "[data-rule]")) {
      rule.classList.toggle("current", rule.dataset.rule === frame?.rule);
    }
    this.#draw(position, texts, marks);
    if (!frame || position === this.frames.length) this.#scrollToSquare();
    // At speed, following the pen would shake the board.
    else if (!duration || duration >= SHORTEST_MOTION) this.#reveal(fresh.at(-1));
    relight();
    if (beat) this.#travel(frame?.travels ?? [], beat * TRAVEL_BEATS);
  }

  #write(key: string, text: string): void {
    const cell = this.#cells.get(key);
    if (!cell) return;
    this.write(cell, text);
    cell.classList.toggle("blank", !text);
    // The tint belongs to the final number.
    cell.classList.toggle("draft", text !== this.#final.get(key));
  }

  #mark(frame: Frame | undefined, marks: Record<string, string>): void {
    for (const cell of all(this.root, "td[data-flash]")) {
      delete cell.dataset.flash;
      cell.classList.remove("sliding");
    }
    const flown = frame?.travels?.some(([from, to]) => boardOf(from) !== boardOf(to));
    const wait = flown ? TRAVEL_BEATS - 0.5 : (frame?.arrows?.length ?? 0);
    for (const [key, mark] of Object.entries(marks)) {
      const cell = this.#cells.get(key);
      cell?.setAttribute("data-flash", mark);
      // On the stage itself, a property that changes at each step would restyle every tile.
      cell?.style.setProperty("--wait", String(boardOf(key) ? 0 : wait));
    }
  }

  #label(labels: Record<string, string>): void {
    for (const cell of all(this.root, "td[data-label]")) delete cell.dataset.label;
    for (const [key, label] of Object.entries(labels))
      this.#cells.get(key)?.setAttribute("data-label", label);
  }

  #draw(position: number, texts: Map<string, string>, marks: Record<string, string>): void {
    const paths = new Map<string, string>();
    for (const { erases = [], lines = {} } of this.frames.slice(0, position)) {
      for (const kind of erases) paths.delete(kind);
      for (const kind in lines) paths.set(kind, (paths.get(kind) ?? "") + lines[kind]);
    }
    const outside = [...new Set([...texts.keys(), ...Object.keys(marks)])].filter(
      (key) => !this.#cells.has(key) && (texts.get(key) || marks[key]),
    );
    const arrows = this.frames[position - 1]?.arrows ?? [];
    for (const [name, drawing] of this.#drawings) {
      const here = (key: string) => boardOf(key) === name;
      drawing.replaceChildren(
        ...outside.filter(here).map((key) => ghost(key, texts.get(key) ?? "", marks[key] ?? "")),
        ...(name ? [] : [...paths].map(([kind, path]) => line(kind, path))),
        ...arrows
          .filter(([from]) => here(from))
          .map(([from, to, kind], turn) => arrow(from, to, kind, turn)),
      );
    }
  }

  #travel(travels: [string, string][], duration: number): void {
    const trips: [HTMLElement, HTMLElement][] = [];
    for (const [from, to] of travels) {
      const [source, target] = [this.#cells.get(from), this.#cells.get(to)];
      if (!target) continue;
      if (boardOf(from) === boardOf(to)) {
        target.classList.add("sliding");
        this.#moving.push(slide(target, from, to, duration));
      } else if (source) trips.push([source, target]);
    }
    if (trips.length) this.#moving.push(...fly(this.root, trips, duration));
  }

  /** On a board wider than the screen, skips the room kept for ghosts on the left. */
  #scrollToSquare(): void {
    // Measuring now would lay the page out an extra time.
    requestAnimationFrame(() => {
      const plane = this.#scroller?.firstElementChild;
      if (plane) this.#scroller?.scrollTo({ left: plane.clientLeft });
    });
  }

  /** On a board wider than the screen, brings a cell into view if it is hidden. */
  #reveal(key: string | undefined): void {
    const [scroller, first] = [this.#scroller, this.#cells.get("0,0")];
    if (!key || boardOf(key) || !scroller || !first) return;
    const [view, tile] = [scroller.getBoundingClientRect(), first.getBoundingClientRect()];
    const left = tile.left + pointOf(key)[0] * tile.width - view.left;
    if (left < 0 || left + tile.width > view.width) scroller.scrollLeft += left - view.width / 2;
  }

  get #scroller(): Element | null {
    return this.root.querySelector('[data-board=""] .board-scroll');
  }
}
