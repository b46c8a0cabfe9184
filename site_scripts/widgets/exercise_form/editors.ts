/** CodeMirror in front of each box of code. The box stays in the form, unseen, and is the truth. */
import { all } from "../../browser/page/dom";
import { editorLoaded } from "../../components/editor/loading";

function upgrade(box: HTMLTextAreaElement, root: HTMLElement): void {
  const label = box.labels[0];
  const shown = document.createElement("textarea");
  shown.value = box.value;
  shown.setSelectionRange(box.selectionStart, box.selectionEnd);
  shown.setAttribute("aria-label", label?.textContent ?? "");
  shown.setAttribute("aria-describedby", box.getAttribute("aria-describedby") ?? "");
  box.after(shown);
  if (document.activeElement === box) shown.focus();
  box.hidden = true;

  let text = box.value;
  const editor = window.createEditor(shown, (edited) => {
    text = box.value = edited;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const follow = () => {
    if (box.value === text) return;
    text = box.value;
    editor.load(text);
  };
  // Whatever fills the form also sets the widget's state.
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-state"] });
  label?.addEventListener("click", () => editor.goTo(1));
  // Ctrl+Z is the editor's own, and not the widget's.
  box.parentElement?.addEventListener("keydown", (event) => event.stopPropagation());
}

export function upgradeEditors(root: HTMLElement): void {
  editorLoaded(root).then(() => {
    for (const box of all<HTMLTextAreaElement>(root, "[data-editor] textarea")) upgrade(box, root);
  }, console.warn);
}
