/** The homework in a page's address, which several of its widgets read and none of them writes. */

import { all, around } from "../../browser/page/dom";
import { afterHash } from "../../browser/page/hash";
import { copy } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";

const NAMES = ["homework", "exercise"];

/** The parameters that say which homework this is, and which of its exercises. */
export const homeworkParameters = (address?: string) =>
  [...afterHash(address)].filter(([name]) => NAMES.includes(name));

function followHash({ oldURL }: HashChangeEvent): void {
  const [before, now] = [homeworkParameters(oldURL), homeworkParameters()];
  if (String(before) === String(now)) return;
  // A jump to a heading, or a link to some code, must not take the pupil out of the homework.
  if (!location.hash || now.length) location.reload();
  else if (!location.hash.includes("=")) history.replaceState(null, "", oldURL);
  else history.replaceState(null, "", `${location.hash}&${new URLSearchParams(before)}`);
}

/** Adds the homework to the widget's options, and its `exercise` too if asked. Says if there is one. */
export function joinHomework({ options }: Widget, withExercise = false): boolean {
  addEventListener("hashchange", followHash);
  const { homework = "", exercise = "" } = Object.fromEntries(homeworkParameters());
  options.homework = homework;
  if (withExercise) options.exercise = exercise;
  return Boolean(homework);
}

/** Within a homework, a link with `data-homework-page` leads to that page instead. */
export function stayInHomework({ root, options: { homework } }: Widget): void {
  for (const link of all<HTMLAnchorElement>(root, "a[data-homework-page]")) {
    const page = link.dataset.homeworkPage;
    if (page && homework) link.href = `${page}#${new URLSearchParams({ homework })}`;
  }
}

/** Hides all but the homework, and the help that its teacher allows: "hints", "solutions". */
export function showHomework(allowed = ""): void {
  document.documentElement.dataset.inHomework = allowed;
}

/** A button with `data-copies` copies that link, in full. */
export function followCopies(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const link = around(event, "[data-copies]")?.dataset.copies;
    if (link) copy(new URL(link, location.href).href);
  });
}
