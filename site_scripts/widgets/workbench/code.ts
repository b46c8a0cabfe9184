/** The student's code: a plain text box at first, CodeMirror once it has loaded, saved either way. */

import { around, one } from "../../browser/page/dom";
import type { Editor, Light } from "../../components/editor/editor.bundle";
import { editorLoaded } from "../../components/editor/loading";
import { settingAside } from "../../components/work/aside";
import { Draft } from "../../components/work/draft";
import { type Entry, follow, read } from "../../components/work/store";

/** Fires `change` when its text does, after `replace` if another text took its place whole. */
export class Code extends EventTarget {
  #draft: Draft;
  #box: HTMLTextAreaElement;
  #restore: HTMLElement;
  #editor?: Editor;
  /** Stands in for the stored previous code while storage refuses it. */
  #unsavedPrevious: string | null = null;

  constructor(root: HTMLElement, page: string) {
    super();
    this.#box = one<HTMLTextAreaElement>(root, "[data-editor] textarea");
    this.#restore = one(root, '[data-do="restore"]');
    this.#draft = new Draft(page, "code", this.#box.defaultValue, one(root, "[data-unsaved]"));
    // Something may have been typed before this script ran.
    if (read(page, "code") === null) this.#edited(this.#box.value);
    this.#draft.follow((text) => {
      this.#box.value = text;
      this.#editor?.load(text);
      this.#replaced();
    });
    follow(() => this.#offerPrevious());
    this.#box.addEventListener("input", () => this.#edited(this.#box.value));
    editorLoaded(root).then(() => this.#upgrade(root), console.warn);
  }

  get text(): string {
    return this.#draft.text;
  }

  get #previous(): string | null {
    return this.#unsavedPrevious ?? read(this.#draft.page, "previous");
  }

  get isWritten(): boolean {
    return this.text !== this.#draft.starter;
  }

  /** Whether a reset would leave two texts to keep, where there is room for one. */
  get hasTwoVersions(): boolean {
    return this.isWritten && (this.#previous ?? this.text) !== this.text;
  }

  /** `kept` is the text that can be restored afterwards. */
  reset(kept: "current" | "previous"): void {
    if (!this.isWritten) return;
    this.#swapFor(this.#draft.starter, kept === "previous" ? this.#previous : this.text);
  }

  restore(): void {
    this.#swapFor(this.#previous ?? this.text, this.isWritten ? this.text : null);
  }

  /** Takes someone else's code, and says whether it is saved. The student's own can be restored. */
  adopt(text: string): boolean {
    const { page } = this.#draft;
    const aside = this.hasTwoVersions ? settingAside([page]) : [];
    const previous = this.isWritten ? this.text : this.#previous;
    return this.#swapFor(text, previous, ...aside);
  }

  light(line: number, kind: Light, trail: number[] = []): void {
    this.#editor?.light(line, kind, trail);
  }

  goTo(line: number): void {
    this.#editor?.goTo(line);
  }

  #swapFor(text: string, previous: string | null, ...others: Entry[]): boolean {
    const saved = this.#draft.save(text, [this.#draft.page, "previous", previous], ...others);
    this.#unsavedPrevious = saved ? null : previous;
    this.#box.value = text;
    this.#editor?.replace(text);
    this.#offerPrevious();
    this.#replaced();
    return saved;
  }

  #replaced(): void {
    for (const type of ["replace", "change"]) this.dispatchEvent(new Event(type));
  }

  #offerPrevious(): void {
    this.#restore.hidden = this.#previous === null;
  }

  #edited(text: string): void {
    if (text === this.text) return;
    this.#draft.save(text);
    this.dispatchEvent(new Event("change"));
  }

  #upgrade(root: HTMLElement): void {
    const editor = window.createEditor(this.#box, (text) => this.#edited(text));
    this.#editor = editor;
    const keys = one(root, "[data-keys]");
    keys.hidden = false;
    // If a key took the focus, a phone would put its keyboard away.
    keys.addEventListener("mousedown", (event) => event.preventDefault());
    keys.addEventListener("click", (event) => {
      const key = around(event, "[data-key]")?.dataset.key;
      if (key) editor.press(key);
    });
  }
}
