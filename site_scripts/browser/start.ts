/** Brings a page's widgets to life, in any theme. */
import { followMenus } from "../components/board/menu";
import { followPointing } from "../components/board/pointing";
import { followZoom } from "../components/board/zoom";
import { mount } from "./mount";
import { all } from "./page/dom";
import { isOnDevice, savesData } from "./page/site";
import { sitePython } from "./python/python";
import type { Widget } from "./widget/widget";

/** Settles just after the page has loaded. */
export const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", () => setTimeout(resolve));
});

/** Listens for what is done to any board, now or later. */
export function followBoards(): void {
  followPointing();
  followMenus();
  followZoom();
}

/** Mounts the widgets. A tool starts Python before anyone waits for it; a page to read does not. */
export async function startWidgets(): Promise<Widget[]> {
  const roots = all(document, "[data-widget]:not(dialog *)");
  // If Python fails to start, the first question tries again.
  const start = () => sitePython.start().catch(() => undefined);
  if (roots.some((root) => "tool" in root.dataset) && !savesData()) {
    if (isOnDevice()) start();
    else loaded.then(start);
  }
  const widgets = await Promise.all(roots.map(mount));
  document.documentElement.classList.remove("magic-squares-linked");
  return widgets;
}
