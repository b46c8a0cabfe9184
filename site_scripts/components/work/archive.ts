/**
 * All the work as one file: `{"format": "magic-squares-work", "version": 1, "work": Work}`.
 * Predictions go beside `work`, as `"predictions": {PAGE: TEXT}`. An older copy of the site, such as
 * a school's folder, passes over them there, whereas it would refuse a part that it does not know.
 */
import { isPart, readAll, type Work } from "../../components/work/store";

const FORMAT = "magic-squares-work";
const VERSION = 1;
const PAGE = /^(playground|exercises\/[\p{L}\p{N}_-]+)$/u;

/** What a decoder leaves for a letter in another encoding. In a sound file it is always escaped. */
const LOST_LETTER = "\ufffd";

export function pack(): string {
  const work: Work = {};
  let predictions: Record<string, string> | undefined;
  for (const [page, { predictions: guesses, ...parts }] of Object.entries(readAll())) {
    work[page] = parts;
    if (guesses) predictions = { ...predictions, [page]: guesses };
  }
  const json = JSON.stringify({ format: FORMAT, version: VERSION, work, predictions }, null, 2);
  return json.replaceAll(LOST_LETTER, "\\ufffd");
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isWork(work: unknown): work is Work {
  const isSound = (parts: unknown) =>
    isTable(parts) &&
    Object.entries(parts).every(([part, text]) => isPart(part) && typeof text === "string");
  return (
    isTable(work) &&
    Object.entries(work).every(([page, parts]) => PAGE.test(page) && isSound(parts))
  );
}

/** The work in a file, or the reason to refuse it. */
export function unpack(text: string): Work | "bad-file" | "newer-file" | "lost-accents" {
  try {
    const { format, version, work, predictions = {} } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return "newer-file";
    if (format !== FORMAT || version !== VERSION) return "bad-file";
    if (!isWork(work) || !isTable(predictions)) return "bad-file";
    const guessed = Object.entries(predictions).map(([page, guesses]) => [
      page,
      { ...work[page], predictions: guesses },
    ]);
    const whole = { ...work, ...Object.fromEntries(guessed) };
    if (!isWork(whole)) return "bad-file";
    return text.includes(LOST_LETTER) ? "lost-accents" : whole;
  } catch {
    return "bad-file";
  }
}
