import { Idiomorph } from "idiomorph";
import { type Control, TYPED } from "./fields";

/**
 * Changes a form into the new HTML, keeping focus, scroll and the field being typed in.
 * `data-keep` leaves an element as it is. `data-replace` swaps its content, which is quicker.
 */
export function morph(form: HTMLFormElement, html: string, edited: string[]): void {
  const active = document.activeElement;
  Idiomorph.morph(form, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: !!active?.matches(TYPED) && edited.includes((active as Control).name),
    callbacks: {
      // What the reader has unfolded stays so.
      beforeAttributeUpdated: (name, _, change) => name !== "open" || change !== "remove",
      beforeNodeMorphed(old, fresh) {
        if (!(old instanceof Element && fresh instanceof Element)) return true;
        if (fresh.hasAttribute("data-keep") && old.id === fresh.id) return false;
        if (fresh.hasAttribute("data-replace")) {
          for (const { name } of [...old.attributes]) old.removeAttribute(name);
          for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
          old.replaceChildren(...fresh.childNodes);
          return false;
        }
        return true;
      },
    },
  });
}

/** Writing a field moves its caret to the end, even if `change` then writes it back as it was. */
export function keepingCaret(change: () => void): void {
  const field = document.activeElement?.closest<HTMLInputElement>(TYPED);
  const [value, start, end] = [field?.value, field?.selectionStart, field?.selectionEnd];
  change();
  if (field && field.value === value && field.selectionStart !== start)
    field.setSelectionRange(start ?? 0, end ?? 0);
}
