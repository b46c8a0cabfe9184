/** What an import or a link replaces is set aside, a whole page at a time, and can always be brought back. */

import { isWork } from "./archive";
import { ASIDE, type Entry, PARTS, read, readAll, storedNames, type Work, write } from "./store";

function setAsideAt(time: string): Work {
  try {
    const work = JSON.parse(read(time, ASIDE) ?? "");
    return isWork(work) ? work : {};
  } catch {
    return {};
  }
}

/** Each time at which work was set aside, the latest first, with its pages. */
export function setAside(): [time: string, pages: string[]][] {
  return storedNames()
    .filter(([, part]) => part === ASIDE)
    .map(([time = ""]): [string, string[]] => [time, Object.keys(setAsideAt(time))])
    .filter(([, pages]) => pages.length)
    .reverse();
}

/** What to write so as to keep these pages as they now stand. */
export function settingAside(pages: string[]): Entry[] {
  const kept = Object.entries(readAll()).filter(([page]) => pages.includes(page));
  let time = Date.now();
  // A clock may be coarse, or have been put back.
  while (read(String(time), ASIDE) !== null) time++;
  return kept.length ? [[String(time), ASIDE, JSON.stringify(Object.fromEntries(kept))]] : [];
}

/** Puts its pages back as they were, and sets aside what they hold now. All of it, or nothing. */
export function bringBack(time: string): boolean {
  const work = setAsideAt(time);
  const entries = Object.entries(work).flatMap(([page, parts]) =>
    PARTS.map((part): Entry => [page, part, parts[part] ?? null]),
  );
  return write(...settingAside(Object.keys(work)), [time, ASIDE, null], ...entries);
}
