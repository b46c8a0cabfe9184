/** Code in a link, `#code=TEXT`. Opening one runs nothing, and asks before it replaces any work. */

import { all, one } from "../../browser/page/dom";
import { afterHash, dropAfterHash } from "../../browser/page/hash";
import { toast } from "../../browser/page/toast";
import { copy } from "../../browser/page/transfer";
import { homeworkParameters } from "../../components/homework_link/link";
import type { Code } from "./code";

export class Sharing {
  #offer: HTMLElement;
  #note: HTMLElement;
  /** Where a page has several editors, the later ones put their id first. */
  #name: string;

  constructor(
    readonly root: HTMLElement,
    readonly code: Code,
    readonly longest: number,
    readonly said: (key: string) => string,
  ) {
    this.#offer = one(root, "[data-linked-code]");
    this.#note = one(root, "[data-link-note]");
    const isFirst = all(document, '[data-widget="workbench"]')[0] === root;
    this.#name = isFirst ? "code" : `${root.id}.code`;
    code.addEventListener("change", () => this.#tell(""));
    addEventListener("hashchange", () => root.isConnected && this.#follow());
    this.#follow();
  }

  copyLink(): void {
    if (this.code.text.length > this.longest) {
      toast(this.said("link-too-long"));
      return;
    }
    const parameters = new URLSearchParams([...homeworkParameters(), [this.#name, this.code.text]]);
    copy(`${location.href.replace(/[?#].*/, "")}#${parameters}`);
  }

  /** Has the embed code carry the editor's. An exercise's does not, since that is an answer. */
  embedToo(): void {
    const note = () => {
      const isCarried = this.code.isWritten && this.code.text.length <= this.longest;
      const parameters = new URLSearchParams(isCarried ? { [this.#name]: this.code.text } : {});
      this.root.dataset.embeds = String(parameters);
    };
    this.code.addEventListener("change", note);
    note();
  }

  accept(): void {
    const hadWork = this.code.isWritten;
    const isSaved = this.code.adopt(one(this.#offer, "code").textContent);
    this.#offer.hidden = true;
    this.#tell(hadWork ? "link-taken" : "link-opened");
    // Where nothing is saved, the address is the only way back to that code.
    if (isSaved) this.decline();
  }

  /** Takes the code out of the address, so that a reload does not offer it again. */
  decline(): void {
    this.#offer.hidden = true;
    dropAfterHash(this.#name);
  }

  #follow(): void {
    const linked = afterHash().get(this.#name);
    this.#offer.hidden = true;
    if (!linked) return;
    const text = linked.replace(/\r\n?/g, "\n");
    if (text.length > this.longest) this.#tell("link-too-long");
    else if (text === this.code.text) this.decline();
    else {
      one(this.#offer, "code").textContent = text;
      if (this.code.isWritten) this.#offer.hidden = false;
      else this.accept();
    }
    // The page has yet to settle, and the theme to choose where it opens.
    requestAnimationFrame(() => this.root.scrollIntoView({ block: "nearest" }));
  }

  #tell(key: string): void {
    this.#note.textContent = key && this.said(key);
  }
}
