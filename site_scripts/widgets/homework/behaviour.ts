/** Shows the pupil's progress, and hands the work in as a file. */

import { around, one } from "../../browser/page/dom";
import { download } from "../../browser/page/transfer";
import { alwaysAfterHash } from "../../browser/widget/address";
import type { Widget } from "../../browser/widget/widget";
import { showSaid } from "../../components/findings/said";
import { followProgress, standing } from "../../components/progress/progress";
import { type HandIn, packHandIn } from "../../components/work/archive";
import { isDenied, isKeptApart } from "../../components/work/store";

type HomeworkData = {
  homework: HandIn["homework"];
  filename: string;
  /** By how many exercises the file has. */
  handed: string[];
  sentences: Record<string, string>;
};

function warnOfStorage(widget: Widget): boolean {
  const isBlind = isKeptApart || isDenied();
  const { sentences } = widget.data as HomeworkData;
  if (isBlind)
    showSaid(widget.root, sentences[isKeptApart ? "kept-apart" : "no-storage"], "warning");
  return isBlind;
}

function handIn(widget: Widget): void {
  const { homework, filename, handed, sentences } = widget.data as HomeworkData;
  const field = one<HTMLInputElement>(widget.root, "[data-pupil]");
  const pupil = field.value.trim().replace(/\s+/g, " ");
  const done = homework.exercises.filter(standing).length;
  if (warnOfStorage(widget)) return;
  if (!pupil) {
    showSaid(widget.root, sentences.nameless, "wrong");
    field.focus();
  } else if (!done) {
    showSaid(widget.root, sentences.nothing, "wrong");
  } else {
    const text = packHandIn({ pupil, time: new Date().toISOString(), homework });
    download(new Blob([text], { type: "application/json" }), `${pupil} - ${filename}.json`);
    showSaid(widget.root, handed[done], done === homework.exercises.length ? "right" : "warning");
  }
}

export default function attach(widget: Widget): void {
  const { root } = widget;
  alwaysAfterHash();
  followProgress(widget);
  widget.addEventListener(
    "answer",
    () => root.querySelector("[data-said]") && warnOfStorage(widget),
  );
  // A jump to a heading takes the place of the homework, which a reload would then lose.
  addEventListener("hashchange", () => widget.data && !widget.behind && widget.remember());
  root.addEventListener("click", (event) => {
    // The second click of a double one would download a second file.
    if (around(event, "[data-hand-in]") && event.detail < 2) handIn(widget);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !around(event, "[data-pupil]")) return;
    event.preventDefault();
    handIn(widget);
  });
}
