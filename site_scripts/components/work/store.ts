/**
 * The student's work, in local storage: one key for each part of each page, holding plain text.
 * No key is shared, so no tab can undo what another did on another page.
 * The format's version is in the keys, so an older copy of the site cannot spoil a newer one's.
 */
import { onDisk, storageName } from "../../browser/page/site";
import { askToPersist } from "../../browser/page/storage";

/**
 * `previous` is the code that a reset or an import last replaced. `passed` is "yes" or absent.
 * `predictions` has a line for each guess, such as `[[7]] -> True`.
 */
export const PARTS = ["code", "previous", "explanation", "passed", "predictions"] as const;
export type Part = (typeof PARTS)[number];
/** The parts that the student writes and sees. */
export const WRITTEN: Part[] = ["code", "explanation", "predictions"];
/** By page: `exercises/ID` or `playground`, in either language. */
export type Work = Record<string, Partial<Record<Part, string>>>;
export type Entry = [page: string, part: Part | typeof ASIDE, text: string | null];

/** The key `TIME:aside` holds, as JSON, the `Work` that was replaced at that time, in milliseconds. */
export const ASIDE = "aside";

const ANY_VERSION = storageName("work:");
const PREFIX = `${ANY_VERSION}1:`;
const changes = new EventTarget();

export const pageOf = (exercise?: string) => (exercise ? `exercises/${exercise}` : "playground");
export const isPart = (name: unknown): name is Part => PARTS.includes(name as Part);

/** What `use` returns, or `otherwise` where storage is denied or full. */
export function withStorage<Result>(use: (storage: Storage) => Result, otherwise: Result): Result {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export const isDenied = () => withStorage((storage) => !storage, true);

/** Firefox gives each file its own storage, so from a folder no page sees another's work. */
export const isKeptApart = onDisk && navigator.userAgent.includes("Firefox/");

export function read(page: string, part: Entry[1]): string | null {
  return withStorage((storage) => storage.getItem(`${PREFIX}${page}:${part}`), null);
}

function put([page, part, text]: Entry): boolean {
  return withStorage((storage) => {
    if (text === null) storage.removeItem(`${PREFIX}${page}:${part}`);
    else storage.setItem(`${PREFIX}${page}:${part}`, text);
    return true;
  }, false);
}

/** Writes all the entries or, if one is refused, none. A text of null removes. */
export function write(...entries: Entry[]): boolean {
  const undo: Entry[] = [];
  const written = entries.every((entry) => {
    const [page, part] = entry;
    undo.unshift([page, part, read(page, part)]);
    return put(entry);
  });
  if (written) changes.dispatchEvent(new Event("change"));
  else undo.forEach(put);
  if (written && entries.some(([, , text]) => text)) askToPersist();
  return written;
}

export const keysUnder = (prefix: string): string[] =>
  withStorage(Object.keys, []).filter((key) => key.startsWith(prefix));

/** What follows the prefix in each key, as a page and a part. */
export const storedNames = () =>
  keysUnder(PREFIX)
    .sort()
    .map((key) => key.slice(PREFIX.length).split(":"));

export function readAll(): Work {
  const work: Work = {};
  for (const [page = "", part] of storedNames()) {
    if (isPart(part)) work[page] = { ...work[page], [part]: read(page, part) };
  }
  return work;
}

export function eraseAll(): void {
  for (const key of keysUnder(ANY_VERSION)) localStorage.removeItem(key);
  changes.dispatchEvent(new Event("change"));
}

/** Calls `show` now, and whenever the work may have changed, in this tab or in another. */
export function follow(show: () => void): void {
  // A page that comes back from the history, or from being frozen, has missed its events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, show);
  changes.addEventListener("change", show);
  show();
}
