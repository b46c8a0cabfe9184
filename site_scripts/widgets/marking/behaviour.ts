/** Wires the marking page's files, link, buttons, panel and keys to its desk. */

import { all, around, one } from "../../browser/page/dom";
import { afterHash, dropAfterHash } from "../../browser/page/hash";
import { onDisk } from "../../browser/page/site";
import { copy, download } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";
import { followHandouts, printAlone } from "../../components/handout/handout";
import { Desk } from "./desk";
import { chosenIn, dropped } from "./files";

const TYPING_PAUSE = 300;
const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export default function attach(widget: Widget): void {
  const desk = new Desk(widget);
  const { root } = widget;
  root.classList.toggle("on-disk", onDisk);
  desk.records.addEventListener("unsaved", () => {
    one(root, "[data-unsaved]").hidden = false;
    one(root, "[data-saved]").hidden = true;
  });
  followHandouts(widget);
  followLink(desk);
  followFiles(desk);
  followPanel(desk);
  followButtons(desk);
  root.addEventListener("keydown", moveInTable);
  // Enter in the link's field would have the widget drawn without its class.
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("submit", ignore, { capture: true });
}

/** The link comes from the address, else from the stored class, and then from its field. */
function followLink(desk: Desk): void {
  const field = one<HTMLInputElement>(desk.widget.root, "[data-homework]");
  const use = (link: string) => {
    field.value = link;
    desk.setHomework(link);
  };
  desk.loaded.then(() => {
    const link = field.value || afterHash().get("homework") || desk.records.texts.get("homework");
    if (link || desk.records.texts.size) use(link ?? "");
  });
  addEventListener("hashchange", () => {
    const link = afterHash().get("homework");
    if (link) use(link);
  });
  field.addEventListener("input", () => {
    desk.setHomework(field.value);
    // A reload must not bring back the link that this one replaces.
    dropAfterHash("homework");
  });
}

function followFiles(desk: Desk): void {
  const { root } = desk.widget;
  const chooser = one<HTMLInputElement>(root, "[type=file]");
  const take = () => {
    desk.add(chosenIn(chooser.files));
    chooser.value = "";
  };
  chooser.addEventListener("change", take);
  // Some may have been chosen before this script ran.
  take();
  // On the whole page, since the browser would leave it for a file that misses the widget.
  for (const type of ["dragover", "dragleave", "drop"] as const)
    document.addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files") || !root.isConnected) return;
      event.preventDefault();
      root.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      const unreadable = () => desk.tell("unreadable", "wrong");
      dropped(event.dataTransfer, desk.data.limits.files).then((all) => desk.add(all), unreadable);
    });
}

function followPanel(desk: Desk): void {
  const { root } = desk.widget;
  desk.addEventListener("drawn", () => {
    const dialog = root.querySelector("dialog");
    if (!dialog) desk.open = "";
    else if (!dialog.open) dialog.showModal();
    // The button that had the focus may have gone with what the panel showed before.
    else if (!dialog.contains(document.activeElement)) one(dialog, "h2").focus();
  });
  root.addEventListener("click", (event) => {
    const key = around(event, "[data-open]")?.dataset.open;
    if (!key) return;
    desk.open = key;
    desk.draw();
  });
  const closed = () => {
    // After a walk through the pupils, the table's keys go on from the last.
    if (desk.open) document.getElementById(`${root.id}-${desk.open}`)?.focus();
    desk.open = "";
    desk.draw();
  };
  root.addEventListener("close", closed, { capture: true });
  root.addEventListener("input", (event) => {
    const box = around<HTMLTextAreaElement>(event, "[data-comment]");
    if (!box?.dataset.comment) return;
    desk.records.write([box.dataset.comment, box.value]);
    desk.drawSoon(TYPING_PAUSE);
  });
}

function followButtons(desk: Desk): void {
  const { root } = desk.widget;
  const question = one(root, "[data-question]");
  const close = () => root.querySelector("dialog")?.close();
  const link = () => one<HTMLAnchorElement>(root, "[data-feedback]").href;
  /** Has something made, once however often it is asked for meanwhile, and hands it out. */
  async function make(wanted: string, handOut: () => void): Promise<void> {
    if (desk.wanted === wanted) return;
    while (desk.wanted) await desk.draw();
    desk.wanted = wanted;
    desk.widget.status.ready("", "busy");
    const isDrawn = await desk.draw();
    desk.wanted = "";
    if (isDrawn) handOut();
  }
  const actions: Record<string, (button: HTMLButtonElement) => void> = {
    stop: () => desk.stop(),
    resume: () => desk.resume(),
    again: ({ value }) => desk.markAgain(value),
    close,
    csv: () =>
      make("csv", () => {
        const { name = "", text = "" } = desk.data.csv ?? {};
        download(new Blob([text], { type: "text/csv" }), name);
      }),
    print: () => make("print", () => printAlone(root)),
    async copy() {
      // Safari lets nothing be awaited before a copy, so it waits only for a comment just typed.
      if (desk.isCurrent || (await desk.draw())) copy(link());
    },
    remove({ value }) {
      desk.records.write(...value.split(" ").map((key): [string, string] => [key, ""]));
      close();
    },
    erase() {
      question.hidden = false;
      one(question, "button").focus();
    },
    cancel() {
      question.hidden = true;
      one(root, '[data-do="erase"]').focus();
    },
    "erase-all"() {
      question.hidden = true;
      one(root, "[type=file]").focus();
      desk.erase();
    },
  };
  root.addEventListener("click", async (event) => {
    const button = around<HTMLButtonElement>(event, "[data-do]");
    if (button) actions[button.dataset.do ?? ""]?.(button);
    if (!around(event, "[data-feedback]") || desk.isCurrent) return;
    event.preventDefault();
    if (await desk.draw()) open(link(), "_blank", "noopener");
  });
}

function moveInTable(event: KeyboardEvent): void {
  const [cell, move] = [
    around<HTMLTableCellElement>(event, "tbody :is(td, th)"),
    ARROWS[event.key],
  ];
  if (!cell?.closest(".marking-table") || !move || event.altKey || event.metaKey) return;
  const rows = all<HTMLTableRowElement>(cell.closest("tbody") as HTMLElement, "tr");
  const row = rows[rows.indexOf(cell.parentElement as HTMLTableRowElement) + move[0]];
  row?.cells[cell.cellIndex + move[1]]?.querySelector("button")?.focus();
  event.preventDefault();
}
