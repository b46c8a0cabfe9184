/** The ways into the bare view: `embed` in the address, and two buttons on each tool's edge. */
import {
  addressToShare,
  embedded,
  embedParameter,
  embedValue,
  isBare,
  isEmbedded,
} from "../../browser/page/bare";
import { all, around, one, onLinkUse } from "../../browser/page/dom";
import { canRunPython, onDisk, say } from "../../browser/page/site";
import { notePresses, toast } from "../../browser/page/toast";
import { copy } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";
import { embedCode } from "./embed-code";
import { liveInFrame } from "./frame";
import { showOnFullScreen } from "./full-screen";
import { addressedWidget, partOf, showAlone, showable } from "./view";

const PRESENTER: Record<string, string> = { PageDown: "forward", PageUp: "back" };

function keyPressed(event: KeyboardEvent): void {
  // Material would take "n", "p", "," and "." as orders to change page. Presenters send the last.
  if (event.key.length === 1) event.stopPropagation();
  const action = PRESENTER[event.key];
  if (!action || around(event, "dialog, textarea, select")) return;
  const buttons = all(document, `[data-split] [data-alone] [data-action="${action}"]`);
  const button = buttons.find(({ offsetParent }) => offsetParent);
  if (button) event.preventDefault();
  button?.click();
}

/** Must run before the widgets, which rewrite the address. */
export function startBareView(): void {
  notePresses();
  document.addEventListener("keydown", (event) => isBare() && keyPressed(event));
  if (isEmbedded) embed();
  // An address that gains it after "#" loads no page by itself.
  else if (embedValue() === null)
    addEventListener("hashchange", () => embedValue() !== null && location.reload());
}

function embed(): void {
  // In the query, it outlasts whatever becomes of the rest.
  history.replaceState(null, "", embedded(addressToShare(), embedParameter));
  // A browser that cannot run Python is told so at the top of the article.
  const part = partOf(canRunPython ? addressedWidget() : undefined);
  showAlone(part);
  if (top !== self) liveInFrame();
  onLinkUse((event) => around(event, "[data-show=page]")?.setAttribute("href", addressToShare()));
  const enlarge = one(document, ".bare-bar [data-show=screen]");
  enlarge.hidden = !document.fullscreenEnabled;
  enlarge.addEventListener("click", () => showOnFullScreen(part, enlarge));
}

function copyEmbedCode(root: HTMLElement, widget?: Widget): void {
  if (onDisk) toast(say("embed-from-disk"));
  else if (widget?.behind) widget.take({ kind: "click", fields: {}, button: "[data-show=code]" });
  else {
    // The built example has no address yet. A refused link keeps its own.
    if (root.dataset.state !== "error") widget?.remember();
    copy(embedCode(root));
  }
}

export function offerBareView(widgets: Widget[]): void {
  const template = one<HTMLTemplateElement>(document, "#magic-squares-ways-to-show");
  for (const root of isEmbedded ? [] : showable()) {
    const ways = one(template.content, "div").cloneNode(true) as HTMLElement;
    const [enlarge, code] = [one(ways, "[data-show=screen]"), one(ways, "[data-show=code]")];
    const widget = widgets.find((each) => each.root === root);
    enlarge.addEventListener("click", () => showOnFullScreen(partOf(root), enlarge));
    code.addEventListener("click", () => copyEmbedCode(root, widget));
    root.after(ways);
  }
}
