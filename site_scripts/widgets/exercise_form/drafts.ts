/** Saves the exercise at each edit, and wires the buttons that put another in the form. */

import { around, one } from "../../browser/page/dom";
import { download, readText } from "../../browser/page/transfer";
import type { Fields } from "../../browser/widget/fields";
import type { Widget } from "../../browser/widget/widget";
import { showSaid } from "../../components/findings/said";
import { homeworkParameters } from "../../components/homework_link/link";
import { follow } from "../../components/work/store";
import { BLANK, newId, pack, shelf, shelve, shelved, unpack, unshelve } from "./keeping";

// Several times what the form takes.
const LARGEST_FILE = 2 ** 20;

export function keepDrafts(widget: Widget, said: (key: string) => string): void {
  const { root } = widget;
  const chooser = one<HTMLInputElement>(root, "[type=file]");
  const drafts = one<HTMLSelectElement>(root, "[data-shelf] select");
  const titleOf = (fields: Fields) => fields.title?.trim() || said("untitled");

  function tell(key = "", outcome = ""): void {
    showSaid(root, key && said(key), outcome);
  }

  function list(): void {
    const { id = "" } = widget.fields();
    const others = shelf().filter((fields) => fields.id !== id);
    const chosen = drafts.value;
    const options = others.map(
      (fields) => new Option(titleOf(fields), fields.id, false, fields.id === chosen),
    );
    drafts.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text)));
    one(root, "[data-shelf]").hidden = !others.length;
    one<HTMLButtonElement>(root, '[data-do="erase"]').disabled = !id;
  }

  function save(): void {
    if (widget.fields().id && !shelve(widget.fields())) tell("unsaved", "warning");
    list();
  }

  /** The built example is the same for every teacher, so it has no id until it is used. */
  function identify(): void {
    const field = one<HTMLInputElement>(root, '[name="id"]');
    if (field.value) return;
    field.value = newId();
    widget.take({ kind: "choose", fields: { id: field.value } });
  }

  function load(fields: Fields): void {
    tell();
    widget.press({ ...fields, trial: "" });
  }

  async function open(file: File): Promise<void> {
    const text = file.size > LARGEST_FILE ? "" : await readText(file).catch(() => "");
    const fields = unpack(text);
    if (typeof fields === "string") return tell(fields, "wrong");
    const here = shelved(fields.id ?? "");
    const replaces = here && pack(here) !== pack(fields);
    // So that Undo brings back the browser's own version, which may be the newer.
    if (replaces) load(here);
    load(fields);
    if (replaces) tell("replaced", "warning");
  }

  const actions: Record<string, () => void> = {
    new() {
      load(BLANK);
      one(root, '[name="title"]').focus();
    },
    take() {
      load(shelved(drafts.value) ?? BLANK);
      one(root, '[name="title"]').focus();
    },
    open: () => chooser.click(),
    save() {
      identify();
      const fields = widget.fields();
      download(new Blob([pack(fields)], { type: "application/json" }), `${titleOf(fields)}.json`);
      tell("saved", "right");
    },
    erase() {
      unshelve(widget.fields().id);
      load(BLANK);
      tell("erased");
      one(root, "[data-undo]").focus();
    },
  };
  root.addEventListener("click", (event) =>
    actions[around(event, "[data-do]")?.dataset.do ?? ""]?.(),
  );
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) open(chooser.files[0]);
    chooser.value = "";
  });
  const edited = (event: Event) => {
    if (!around(event, "[name]")) return;
    identify();
    save();
  };
  root.addEventListener("input", edited, { capture: true });
  root.addEventListener("click", (event) => around(event, '[name="run"]') && edited(event));
  widget.addEventListener("answer", () => (widget.behind ? list() : save()));
  follow(list);

  const { exercise } = Object.fromEntries(homeworkParameters());
  if (exercise) load(shelved(exercise) ?? BLANK);
  if (exercise && !shelved(exercise)) tell("elsewhere", "warning");
}
