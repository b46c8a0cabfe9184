/** CodeMirror, set up for Python. Its colours are in style.css. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/** `wrong` is a line that failed or left the method. */
export type Light = "current" | "wrong";
export type Editor = ReturnType<typeof createEditor>;

// Any other key ends it sooner.
const TAB_LEAVES_FOR = 60_000;

const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "code-keyword" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "code-function" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

const relight = StateEffect.define<DecorationSet>();
const lit = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(relight))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(TAB_LEAVES_FOR);
  return true;
}

/** Takes the place of a text box, with its text, its caret and its labels. */
function createEditor(box: HTMLTextAreaElement, edited: (text: string) => void) {
  const extensions = [
    pythonLanguage,
    syntaxHighlighting(highlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    lineNumbers(),
    history(),
    lit,
    keymap.of([
      { key: "Escape", run: letTabLeave },
      // The workbench takes this one, to run the code.
      { key: "Mod-Enter", run: () => true },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      "aria-label": box.getAttribute("aria-label") ?? "",
      "aria-describedby": box.getAttribute("aria-describedby") ?? "",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) edited(state.doc.toString());
    }),
  ];
  const selection = { anchor: box.selectionStart, head: box.selectionEnd };
  const view = new EditorView({ doc: box.value, selection, extensions });
  const hadFocus = document.activeElement === box;
  box.replaceWith(view.dom);
  if (hadFocus) view.focus();

  const lineAt = (number: number) =>
    number >= 1 && number <= view.state.doc.lines ? view.state.doc.line(number) : undefined;

  return {
    /** Starts over with this text, and no history. */
    load(doc: string): void {
      view.setState(EditorState.create({ doc, extensions }));
    },

    /** Edits the whole text into this one, which Ctrl+Z undoes. */
    replace(insert: string): void {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },

    /** Lights one line, or none for 0, and shades its trail. Only the editor scrolls to it. */
    light(number: number, kind: Light, trail: number[]): void {
      const marks = [number, ...trail].flatMap((each) => {
        const mark = Decoration.line({
          attributes: { "data-lit": each === number ? kind : "trail" },
        });
        const start = lineAt(each)?.from;
        return start === undefined ? [] : mark.range(start);
      });
      view.dispatch({ effects: relight.of(Decoration.set(marks, true)) });
      const line = lineAt(number);
      if (!line) return;
      const { top, bottom } = view.lineBlockAt(line.from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },

    goTo(number: number): void {
      view.dispatch({ selection: { anchor: lineAt(number)?.to ?? 0 }, scrollIntoView: true });
      view.focus();
    },

    /** For the keys that a phone lacks or hides: "indent", "outdent", or a character. */
    press(key: string): void {
      if (key === "indent") indentMore(view);
      else if (key === "outdent") indentLess(view);
      else view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type" });
      view.focus();
    },
  };
}

declare global {
  interface Window {
    createEditor: typeof createEditor;
  }
}

window.createEditor = createEditor;
