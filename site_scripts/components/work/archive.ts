/**
 * Work as a file, in two formats.
 *
 * The export has all of it: `{"format": "magic-squares-work", "version": 1, "work": Work}`.
 * Predictions go beside `work`, as `"predictions": {PAGE: TEXT}`. An older copy of the site, such as
 * a school's folder, passes over them there, whereas it would refuse a part that it does not know.
 *
 * A hand-in has one homework's: `{"format": "magic-squares-hand-in", "version": 1, "work": Work}`,
 * with the fields of `HandIn`. Its predictions are in `work`, and it has no `previous` code.
 */
import { isPart, pageOf, readAll, type Work } from "./store";

/** `time` is in ISO 8601, by the pupil's own clock. `exercises` has the id of each. */
export type HandIn = {
  pupil: string;
  time: string;
  homework: { title: string; exercises: string[] };
};
export type Opened = { work: Work; handIn?: HandIn };

const EXPORT = "magic-squares-work";
const HAND_IN = "magic-squares-hand-in";
const VERSION = 1;
const PAGE = /^(playground|exercises\/[\p{L}\p{N}_-]+)$/u;

/** What a decoder leaves for a letter in another encoding. In a sound file it is always escaped. */
const LOST_LETTER = "\ufffd";

/** The text of a file of the site's own, whatever its format. */
export const asJson = (content: object) =>
  JSON.stringify(content, null, 2).replaceAll(LOST_LETTER, "\\ufffd");

export const hasLostLetters = (text: string) => text.includes(LOST_LETTER);

export function pack(): string {
  const work: Work = {};
  let predictions: Record<string, string> | undefined;
  for (const [page, { predictions: guesses, ...parts }] of Object.entries(readAll())) {
    work[page] = parts;
    if (guesses) predictions = { ...predictions, [page]: guesses };
  }
  return asJson({ format: EXPORT, version: VERSION, work, predictions });
}

export function packHandIn(handIn: HandIn): string {
  const pages = handIn.homework.exercises.map(pageOf);
  const work: Work = {};
  for (const [page, { previous: _, ...parts }] of Object.entries(readAll())) {
    if (pages.includes(page) && Object.keys(parts).length) work[page] = parts;
  }
  return asJson({ format: HAND_IN, version: VERSION, ...handIn, work });
}

const isText = (value: unknown) => typeof value === "string";
const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isWork(work: unknown): work is Work {
  const isSound = (parts: unknown) =>
    isTable(parts) && Object.entries(parts).every(([part, text]) => isPart(part) && isText(text));
  return (
    isTable(work) &&
    Object.entries(work).every(([page, parts]) => PAGE.test(page) && isSound(parts))
  );
}

/** Throws if a field is missing or is not a text. */
function handInOf({ pupil, time, homework: { title, exercises } }: HandIn): HandIn {
  if (![pupil, time, title].every(isText) || !exercises.every(isText)) throw new TypeError();
  return { pupil, time, homework: { title, exercises } };
}

/** What a file of either format holds, or the reason to refuse it. */
export function unpack(text: string): Opened | "bad-file" | "newer-file" | "lost-accents" {
  try {
    const file = JSON.parse(text);
    const { format, version, work, predictions = {} } = file;
    if (format !== EXPORT && format !== HAND_IN) return "bad-file";
    if (version > VERSION) return "newer-file";
    if (version !== VERSION || !isWork(work) || !isTable(predictions)) return "bad-file";
    const guessed = Object.entries(predictions).map(([page, guesses]) => [
      page,
      { ...work[page], predictions: guesses },
    ]);
    const whole = { ...work, ...Object.fromEntries(guessed) };
    if (!isWork(whole)) return "bad-file";
    const handIn = format === HAND_IN ? handInOf(file) : undefined;
    return hasLostLetters(text) ? "lost-accents" : { work: whole, handIn };
  } catch {
    return "bad-file";
  }
}
