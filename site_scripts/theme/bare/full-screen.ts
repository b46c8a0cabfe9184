/** The bare view on the whole screen, or in the whole window where a browser gives no more. */
import { isEmbedded } from "../../browser/page/bare";
import { around, one } from "../../browser/page/dom";
import { takeScreen } from "../../browser/page/screen";
import { showAlone } from "./view";

/** In an editor, Escape frees the Tab key. */
const HAS_OWN_ESCAPE = "dialog, [contenteditable], textarea";

export function showOnFullScreen(part: HTMLElement, opener: HTMLElement): void {
  const [top, life] = [scrollY, new AbortController()];
  const { signal } = life;
  const bringPageBack = isEmbedded ? undefined : showAlone(part);
  const giveScreenBack = takeScreen(leave);
  const exit = one(document, "[data-show=leave]");

  function leave(): void {
    life.abort();
    giveScreenBack();
    document.body.removeAttribute("data-full-screen");
    bringPageBack?.();
    scrollTo(0, top);
    opener.focus({ preventScroll: true });
  }

  document.body.dataset.fullScreen = "";
  scrollTo(0, 0);
  exit.focus();
  // An exercise is longer than the screen, and the button was on its editor.
  if (!part.dataset.widget) opener.closest("[data-showable]")?.scrollIntoView({ block: "nearest" });
  exit.addEventListener("click", leave, { signal });
  const keyPressed = (event: KeyboardEvent) =>
    event.key === "Escape" && !around(event, HAS_OWN_ESCAPE) && leave();
  document.addEventListener("keydown", keyPressed, { signal });
}
