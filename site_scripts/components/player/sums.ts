/** The sums at the ends of the lines, at one moment of a film. See `totals.py`. */
import { all, one } from "../../browser/page/dom";
import type { Write } from "./writing";

/** Null stands for the sum as it was built. */
type Total = string | null;
export type Totals = Record<string, { label: string; from: [position: number, total: Total][] }>;

/** Returns the function that shows the sums of a position. */
export function runningSums(
  root: HTMLElement,
  totals: Totals,
  write: Write,
): (position: number) => void {
  const followers = all(root, '[data-board=""] [data-line]').flatMap((sum) => {
    const { label = "", from } = totals[sum.dataset.line ?? ""] ?? {};
    if (!from) return [];
    const built = sum.cloneNode(true) as HTMLElement;
    let shown: Total = null;
    return (position: number) => {
      const total = from.findLast(([start]) => start <= position)?.[1] ?? null;
      if (total === shown) return;
      shown = total;
      sum.classList.toggle("unsettled", total !== null);
      sum.replaceChildren(...built.cloneNode(true).childNodes);
      sum.dataset.sum = total === null ? built.dataset.sum : "open";
      const said =
        total === null ? built.getAttribute("aria-label") : label.replace("#", total || "0");
      sum.setAttribute("aria-label", said ?? "");
      if (total === null) return;
      sum.querySelector("small")?.remove();
      write(one(sum, "span"), total);
    };
  });
  return (position) => {
    for (const follow of followers) follow(position);
  };
}
