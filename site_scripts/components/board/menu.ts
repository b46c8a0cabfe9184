/** Every square's buttons. The export dialog is a widget, made when it is first wanted. */

import { mount } from "../../browser/mount";
import { addressToShare } from "../../browser/page/bare";
import { around, one, onLinkUse } from "../../browser/page/dom";
import { copy } from "../../browser/page/transfer";
import type { Fields } from "../../browser/widget/fields";
import type { Widget } from "../../browser/widget/widget";
import { type Shown, shownBy } from "./shown";

let exporter: Promise<Widget> | undefined;

async function openExport(
  menu: HTMLElement,
  source: Fields,
  { grid, ...look }: Shown,
): Promise<void> {
  // A grid too large to repeat in the menu is taken from its text box.
  const box = source.field && menu.closest("form")?.elements.namedItem(source.field);
  const square = box instanceof HTMLTextAreaElement ? { grid: box.value } : source;
  // A tool's own address brings its square back; any other square is linked in the verifier.
  const link = !grid && menu.closest("[data-address]") ? addressToShare() : "";
  if (!exporter) {
    document.body.prepend(one<HTMLTemplateElement>(document, "#magic-squares-export").content);
    exporter = mount(one(document, '[data-widget="export"]'));
  }
  const widget = await exporter;
  widget.options = { ...square, ...(grid && { grid }), ...look };
  widget.root.dataset.link = link;
  widget.root.dataset.linked = "";
  widget.root.closest("dialog")?.showModal();
  widget.ask();
}

function used(event: Event): void {
  const menu = around(event, "[data-square] > *")?.parentElement;
  if (!menu) return;
  const source: Fields = JSON.parse(menu.dataset.square ?? "");
  const shown = shownBy(menu);
  const verify = around<HTMLAnchorElement>(event, "[data-verify]");
  if (verify) {
    const grid = new URLSearchParams({ grid: shown.grid ?? source.grid ?? "" }).toString();
    verify.href = verify.href.replace(/grid=[^&#]*/, grid);
  }
  if (event.type !== "click") return;
  if (around(event, "[data-copy]")) copy(shown.grid ?? source.copy ?? source.grid ?? "");
  if (around(event, "[data-share]")) openExport(menu, source, shown);
}

export function followMenus(): void {
  onLinkUse(used);
}
