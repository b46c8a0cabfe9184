/** Shows how far the student has come. */

import { all, one } from "../../browser/page/dom";
import type { Widget } from "../../browser/widget/widget";
import { showHomework } from "../homework_link/link";
import { follow, pageOf, read, WRITTEN } from "../work/store";

/** See `Route` in this folder's Python. */
type RouteData = { tallies: string[]; states: Record<string, string>; allowed: string | null };

export function standing(exercise?: string): string {
  const page = pageOf(exercise);
  if (read(page, "passed")) return "passed";
  return WRITTEN.some((part) => read(page, part) !== null) ? "started" : "";
}

function show({ root, data }: Widget): void {
  if (!data) return;
  const { tallies, states, allowed } = data as RouteData;
  if (allowed !== null) showHomework(allowed);
  const links = all<HTMLAnchorElement>(root, "[data-exercise]");
  for (const link of links) {
    link.dataset.progress = standing(link.dataset.exercise);
    one(link, "[data-progress-label]").textContent = states[link.dataset.progress] ?? "";
  }
  const resume = root.querySelector<HTMLAnchorElement>("[data-continue]");
  if (!resume) return;
  const left = links.filter((link) => link.dataset.progress !== "passed");
  const passed = links.length - left.length;
  one(root, "[data-tally]").textContent = tallies[passed] ?? "";
  one<HTMLProgressElement>(root, "label > progress").value = passed;
  const stage = links.some((link) => link.dataset.progress) ? "begun" : "new";
  for (const label of all(resume, "[data-when]")) label.hidden = label.dataset.when !== stage;
  resume.hidden = !left.length;
  resume.href = left[0]?.href ?? resume.href;
}

export function followProgress(widget: Widget): void {
  follow(() => show(widget));
  widget.addEventListener("answer", () => show(widget));
}
