/** Turns the slides of a projected sheet. Each has its own player, whose buttons the keys press. */
import { all, around, one } from "../../browser/page/dom";
import { takeScreen } from "../../browser/page/screen";
import type { Widget } from "../../browser/widget/widget";

/** A presenter sends one pair or the other. */
const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

const press = (slide: HTMLElement, action: string) =>
  one(slide, `[data-action="${action}"]`).click();

export function offerProjection(widget: Widget): void {
  const { root } = widget;
  const dialog = () => root.querySelector<HTMLDialogElement>("dialog.projection");
  const slides = () => all(root, "[data-slide]");
  let current = 0;
  let giveScreenBack: (() => void) | undefined;

  /** The widget's own announcer is inert behind the dialog. */
  function speak(parts: string): void {
    const words = all(root, `[data-slide]:not([hidden]) :is(${parts})`);
    one(root, "[data-spoken]").textContent = words.map((part) => part.textContent).join(". ");
  }

  function show(index: number): void {
    const slide = slides()[index];
    if (!slide) return;
    current = index;
    for (const each of slides()) each.hidden = each !== slide;
    one(slide, '[data-action="forward"]').focus({ preventScroll: true });
    speak("h2, .slide-task");
  }

  /** Past a puzzle's last step comes the next puzzle. */
  function step(by: number): void {
    const slide = slides()[current] as HTMLElement;
    const { value, min, max } = one<HTMLInputElement>(slide, "[data-scrubber]");
    if (value === (by > 0 ? max : min)) show(current + by);
    else press(slide, by > 0 ? "forward" : "back");
  }

  function close(): void {
    dialog()?.close();
    giveScreenBack?.();
    giveScreenBack = undefined;
  }

  widget.addEventListener("answer", () => {
    const shown = dialog();
    if (!shown) {
      // These are other sheets. A press on the button may be waiting behind this answer.
      current = 0;
      return;
    }
    // The reader asked for another version, and left before it came.
    if (!shown.open && !widget.lastTurn?.button) return;
    // A player takes up where its film was left.
    for (const slide of slides()) press(slide, "first");
    shown.removeAttribute("aria-busy");
    if (!shown.open) shown.showModal();
    shown.onclose = close;
    show(Math.min(current, slides().length - 1));
  });

  root.addEventListener("click", (event) => {
    // A browser gives the screen only within the press.
    if (around(event, '[name="project"]')) giveScreenBack ??= takeScreen(close);
    if (around(event, "[data-close]")) close();
    if (around(event, "[data-slide] [data-action]") && dialog()?.open) speak("[data-caption]");
    const by = around(event, "[data-turn]")?.dataset.turn;
    if (by) show(current + Number(by));
  });

  root.addEventListener("change", (event) => {
    const project = around<HTMLSelectElement>(event, "[data-version]")?.value;
    if (!project) return;
    dialog()?.setAttribute("aria-busy", "true");
    widget.take({ kind: "aside", fields: { project } });
  });

  const keyPressed = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!dialog()?.open || event.altKey) return;
    // Undo would change the sheets behind the dialog.
    if (by || event.key.length === 1) event.stopPropagation();
    if (!by) return;
    event.preventDefault();
    // A key that is held down would run through the answers.
    if (!event.repeat) step(by);
  };
  addEventListener("keydown", keyPressed, { capture: true });
  // For paper, a film jumps to its end, which the class must not see.
  addEventListener("beforeprint", close);
  // The reason for a failure is behind the dialog.
  new MutationObserver(() => root.dataset.state === "error" && close()).observe(root, {
    attributeFilter: ["data-state"],
  });
}
