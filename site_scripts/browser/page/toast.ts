/** Short notices. The bare view has no toast, so there they stand by what was pressed. */
import { isBare } from "./bare";
import { around, one } from "./dom";

const SHOWN_FOR = 4000;
let timer = 0;
let clear: (() => void) | undefined;
let pressed: HTMLElement | null = null;

/** Safari gives no focus to a button that is pressed, so `activeElement` would not tell. */
export function notePresses(): void {
  const note = (event: Event) => {
    pressed = around(event, "button, a:not([download])") ?? pressed;
  };
  document.addEventListener("click", note, { capture: true });
}

/** Each way to show a notice returns the function that takes it away. */
function floating(text: string): () => void {
  const notice = one(document, "dialog[open] [data-toast], [data-toast]:not(dialog *)");
  notice.textContent = text;
  return () => notice.replaceChildren();
}

function over(button: HTMLElement, word: string): () => void {
  button.dataset.acknowledged = word;
  return () => delete button.dataset.acknowledged;
}

function under(control: HTMLElement, text: string): () => void {
  const notice = document.createElement("p");
  Object.assign(notice, { className: "feedback", textContent: text }).dataset.notice = "";
  (control.closest(".toolbar, p") ?? control).after(notice);
  notice.scrollIntoView({ block: "nearest" });
  return () => notice.remove();
}

/** Shows and announces a short notice, above any open dialog. A single word may cover its button. */
export function toast(text: string): void {
  clearTimeout(timer);
  clear?.();
  if (isBare() && pressed?.isConnected) {
    clear = text.includes(" ") ? under(pressed, text) : over(pressed, text);
    pressed.closest("[data-widget]")?.querySelector("[data-announcer]")?.replaceChildren(text);
  } else clear = floating(text);
  timer = window.setTimeout(clear, SHOWN_FOR);
}
