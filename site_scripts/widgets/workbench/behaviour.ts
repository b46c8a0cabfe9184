/** Wires the workbench's buttons and keys. */

import { around, one } from "../../browser/page/dom";
import { savesData } from "../../browser/page/site";
import { toast } from "../../browser/page/toast";
import type { Widget } from "../../browser/widget/widget";
import { joinHomework, stayInHomework } from "../../components/homework_link/link";
import { prepare } from "../../components/running/session";
import { pageOf } from "../../components/work/store";
import { Code } from "./code";
import { Jobs } from "./jobs";
import { Sharing } from "./sharing";

export default function attach(widget: Widget): void {
  const isLinked = widget.options.linked === "on";
  const isInHomework = joinHomework(widget, isLinked);
  if (!isLinked) wire(widget);
  else if (isInHomework) {
    // A teacher's own exercise has no editor until Python has read it from the address.
    const drawn = () => widget.root.querySelector("[data-editor]") && wire(widget);
    widget.addEventListener("answer", drawn, { once: true });
    widget.ask();
  }
}

function wire(widget: Widget): void {
  const { root } = widget;
  const code = new Code(root, pageOf(widget.options.exercise));
  const jobs = new Jobs(widget, code);
  const { longest } = widget.data as { longest: number };
  const sharing = new Sharing(root, code, longest, (key) => jobs.said(key));
  if (!widget.options.exercise) sharing.embedToo();
  stayInHomework(widget);
  const question = one(root, "[data-question]");
  const dismiss = () => {
    question.hidden = true;
    one(root, '[data-do="reset"]').focus();
  };
  const reset = (kept: "current" | "previous") => {
    code.reset(kept);
    dismiss();
    toast(jobs.said("reset"));
  };
  const actions: Record<string, (button: HTMLElement) => void> = {
    run: () => jobs.start("run"),
    grade: () => jobs.start("grade"),
    watch: () => jobs.start("watch"),
    stop: () => jobs.stop(),
    departure: () => jobs.showDeparture(),
    download: () => jobs.download(),
    share: () => sharing.copyLink(),
    "take-link"() {
      sharing.accept();
      one(root, '[data-do="run"]').focus();
    },
    "leave-link"() {
      sharing.decline();
      one(root, '[data-do="run"]').focus();
    },
    reset() {
      if (!code.hasTwoVersions) return reset("current");
      question.hidden = false;
      one(question, '[data-do="cancel"]').focus();
    },
    "keep-previous": () => reset("previous"),
    "keep-current": () => reset("current"),
    cancel: dismiss,
    restore(button) {
      code.restore();
      if (button.hidden) one(root, '[data-do="reset"]').focus();
      toast(jobs.said("restored"));
    },
    answers(button) {
      const field = one(root, "[data-typed]");
      field.hidden = !field.hidden;
      button.setAttribute("aria-expanded", String(!field.hidden));
    },
  };

  root.addEventListener("click", (event) => {
    const button = around(event, "[data-do], [data-go-to]");
    if (button?.dataset.goTo) code.goTo(Number(button.dataset.goTo));
    else if (button) actions[button.dataset.do ?? ""]?.(button);
  });
  // The question is about the code as it stood.
  code.addEventListener("change", () => {
    question.hidden = true;
  });
  const editor = one(root, "[data-editor]");
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) jobs.start("run");
  });
  editor.addEventListener("focusin", () => savesData() || prepare(), { once: true });

  // The only thing that this form submits is an answer to `input()`, and not to the widget.
  const submitted = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    const field = root.querySelector<HTMLInputElement>("[data-prompt]:not([hidden]) input");
    if (field) jobs.answer(field.value);
  };
  root.addEventListener("submit", submitted, { capture: true });
}
