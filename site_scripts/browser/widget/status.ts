/** What a widget says about itself: that it waits, that it failed, what was wrong with the input. */
import { all, one } from "../page/dom";
import { say } from "../page/site";
import { download } from "../python/runtime";

export class Status {
  #root: HTMLElement;
  #strip: HTMLElement;
  #loading = false;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#strip = one(root, ":scope > [data-status]");
    download.addEventListener("progress", () => {
      if (this.#loading) this.progress(download.downloaded);
    });
  }

  loading(): void {
    this.#show("busy", say("loading"));
    this.#loading = true;
    this.progress(download.downloaded);
  }

  working(stop: () => void): void {
    this.#show("busy", say("working"), say("stop"), stop);
    this.progress(null);
  }

  /** From 0 to 1, or null where the end is not known. */
  progress(fraction: number | null): void {
    const bar = one<HTMLProgressElement>(this.#strip, "progress");
    if (fraction && fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  ready(announcement: string, state = "ready"): void {
    this.#show(state, "");
    this.announce(announcement);
  }

  failed(message: string, retry: () => void): void {
    this.#show("error", message, say("retry"), retry);
    this.announce(message);
  }

  /** Puts the message beside the field, or under the widget if the field has no place for it. */
  badInput(field: string, message: string): void {
    const control = this.#root.querySelector(`[name="${CSS.escape(field)}"][aria-describedby]`);
    const place = document.getElementById(control?.getAttribute("aria-describedby") ?? "");
    this.#show("error", place ? "" : message);
    control?.setAttribute("aria-invalid", "true");
    place?.append(message);
    // An option that was folded away may be refused because of a choice made far above it.
    const fold = place?.closest("details");
    fold?.setAttribute("open", "");
    if (fold) place?.scrollIntoView({ block: "nearest" });
    this.announce(message);
  }

  announce(text: string): void {
    one(this.#root, ":scope > [data-announcer]").textContent = text;
  }

  #show(state: string, message: string, action = "", act?: () => void): void {
    this.#loading = false;
    this.#root.dataset.state = state;
    one(this.#strip, "span").textContent = message;
    const button = one(this.#strip, "button");
    Object.assign(button, { textContent: action, hidden: !action, onclick: act });
    this.#strip.hidden = !message;
    // An error stays while its correction is worked on, so that the form does not jump.
    if (state === "busy") return;
    for (const place of all(this.#root, "[data-error]")) place.replaceChildren();
    for (const field of all(this.#root, "[aria-invalid]")) field.removeAttribute("aria-invalid");
    for (const answer of all(this.#root, "[data-answer], [data-square]"))
      answer.inert = state === "error";
  }
}
