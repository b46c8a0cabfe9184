import { loadScript, savesData, site } from "../../browser/page/site";

/** One for all the editors of a page. */
let script: Promise<void> | undefined;

function wanted(root: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ["focusin", "click"]) root.addEventListener(type, resolve, { once: true });
    if (savesData()) return;
    if (document.readyState === "complete") resolve(null);
    else addEventListener("load", resolve);
  });
}

/** CodeMirror is large. Like Python, it waits for the page or, under a data saver, for the reader. */
export async function editorLoaded(root: HTMLElement): Promise<void> {
  await wanted(root);
  script ??= loadScript(site.bundles.editor ?? "");
  return script;
}
