/** How a file's work joins what is here. */

import { settingAside } from "../../components/work/aside";
import {
  type Entry,
  PARTS,
  type Part,
  read,
  type Work,
  WRITTEN,
  write,
} from "../../components/work/store";

function differs(work: Work, page: string, part: Part): boolean {
  const [mine, theirs] = [read(page, part), work[page]?.[part]];
  return mine !== null && theirs !== undefined && mine !== theirs;
}

/** The pages on which the file would replace something that the student wrote here. */
export function conflicts(work: Work): string[] {
  return Object.keys(work).filter((page) => WRITTEN.some((part) => differs(work, page, part)));
}

/** Adds what is missing here. If `replacing`, the file wins conflicts too. All of it, or nothing. */
export function merge(work: Work, replacing: boolean): boolean {
  const contested = conflicts(work);
  const entries = Object.entries(work).flatMap(([page, theirs]): Entry[] => {
    const isTaken = (part: Part) => {
      if (part === "passed") return replacing || !contested.includes(page);
      return read(page, part) === null || (replacing && WRITTEN.includes(part));
    };
    const taken = PARTS.filter((part) => part in theirs && isTaken(part)).map(
      (part): Entry => [page, part, theirs[part] ?? null],
    );
    if (!replacing || !differs(work, page, "code")) return taken;
    // A mark goes with the code that earned it.
    const mark: Entry = [page, "passed", theirs.passed ?? null];
    return [...taken, mark, [page, "previous", read(page, "code")]];
  });
  return write(...settingAside(replacing ? contested : []), ...entries);
}
