/** Export, import and erase, with a question before anything that could lose work. */

import { all, around, one } from "../../browser/page/dom";
import { site } from "../../browser/page/site";
import { download, readText } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";
import { showSaid } from "../../components/findings/said";
import { pack, unpack } from "../../components/work/archive";
import { bringBack, setAside } from "../../components/work/aside";
import {
  eraseAll,
  follow,
  isDenied,
  isKeptApart,
  readAll,
  type Work,
} from "../../components/work/store";
import { conflicts, merge } from "./merging";

type Texts = Record<string, string>;
type WorkData = { titles: Texts; sentences: Texts; filename: string };

// Several times what a browser's local storage holds.
const LARGEST_FILE = 32 * 2 ** 20;
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

export default function attach({ root, data }: Widget): void {
  const { titles, sentences, filename } = data as WorkData;
  const chooser = one<HTMLInputElement>(root, "[type=file]");
  const versions = one<HTMLSelectElement>(root, "[data-aside] select");
  const title = (page: string) =>
    titles[page.replace(/^exercises\/own-[0-9a-f]{12}$/, "own")] ?? page;
  let pending: Work = {};

  function listVersions(): void {
    const options = setAside().map(([time, pages]) => {
      const when = new Date(Number(time)).toLocaleString(site.language, WHEN);
      return new Option([when, ...pages.map(title)].join(" · "), time);
    });
    // Otherwise a mere return to the window would undo the reader's choice.
    const times = (listed: Iterable<HTMLOptionElement>) =>
      [...listed].map(({ value }) => value).join();
    if (times(options) !== times(versions.options)) versions.replaceChildren(...options);
    one(root, "[data-aside]").hidden = !options.length;
  }

  /** Closes any question, and says how things went. */
  function tell(key: string, outcome = ""): void {
    for (const panel of all(root, "[data-question]")) {
      if (panel.contains(document.activeElement))
        one(root, `[data-do="${panel.dataset.question}"]`).focus();
      panel.hidden = true;
    }
    showSaid(root, sentences[key], outcome);
  }

  function question(name: string): void {
    tell("");
    const panel = one(root, `[data-question="${name}"]`);
    panel.hidden = false;
    one(panel, "button").focus();
  }

  function take(replacing: boolean): void {
    if (merge(pending, replacing)) tell(replacing ? "replaced" : "imported", "right");
    else tell("no-storage", "wrong");
  }

  async function open(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) return tell("large-file", "wrong");
    const opened = unpack(await readText(file).catch(() => ""));
    if (typeof opened === "string") return tell(opened, "wrong");
    pending = opened.work;
    const items = conflicts(pending).map((page) =>
      Object.assign(document.createElement("li"), { textContent: title(page) }),
    );
    if (!items.length) return take(false);
    one(root, "[data-question] ul").replaceChildren(...items);
    question("import");
  }

  const actions: Record<string, () => void> = {
    export() {
      if (!Object.keys(readAll()).length) return tell(isDenied() ? "no-storage" : "nothing");
      download(new Blob([pack()], { type: "application/json" }), filename);
      tell("exported", "right");
    },
    import: () => chooser.click(),
    "keep-mine": () => take(false),
    "take-file": () => take(true),
    "bring-back"() {
      if (bringBack(versions.value)) tell("brought-back", "right");
      else tell("no-storage", "wrong");
    },
    erase: () => question("erase"),
    "erase-all"() {
      eraseAll();
      tell("erased", "right");
    },
    cancel: () => tell(""),
  };
  root.addEventListener("click", (event) =>
    actions[around(event, "[data-do]")?.dataset.do ?? ""]?.(),
  );
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) open(file);
    chooser.value = "";
  });
  follow(listVersions);
  if (isKeptApart) {
    for (const button of all<HTMLButtonElement>(root, "[data-do]")) button.disabled = true;
    tell("kept-apart", "warning");
  }
}
