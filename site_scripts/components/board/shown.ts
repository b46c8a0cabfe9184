/** What is on a menu's board at this moment, which a film may have taken off its final square. */
import { all } from "../../browser/page/dom";

export interface Shown {
  /** Its text, if it is not the square that the menu was made for. */
  grid?: string;
  /** Path data of the lines that join its numbers. */
  path: string;
  tint: string;
}

function gridOf(board: Element): string {
  const rows = all<HTMLTableRowElement>(board, "tbody tr").map((row) =>
    all(row, "[data-cell]").map(
      ({ textContent }) => textContent.replaceAll("−", "-").replaceAll(" ", "") || "?",
    ),
  );
  const width = Math.max(...rows.flat().map((text) => text.length));
  return rows.map((row) => `${row.map((text) => text.padStart(width)).join(" ")}\n`).join("");
}

const isTinted = (tile: Element) =>
  getComputedStyle(tile).getPropertyValue("--tint").includes("oklch");

/** Brings a film to rest first. */
export function shownBy(menu: HTMLElement): Shown {
  const stage = menu.closest("[data-stage], article, form");
  stage?.dispatchEvent(new Event("hold"));
  const board = stage?.querySelector('[data-board=""]');
  const lines = board ? all<SVGElement>(board, ".board-path, .thread") : [];
  const path = lines
    .filter((line) => getComputedStyle(line).display !== "none")
    .map((line) => line.getAttribute("d") ?? `M${line.getAttribute("points")}`);
  return {
    grid: board?.querySelector(".draft") ? gridOf(board) : undefined,
    path: path.join(""),
    tint: !board || all(board, "[data-cell]").some(isTinted) ? "on" : "",
  };
}
