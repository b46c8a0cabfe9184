/**
 * A teacher's exercise with its solution, in a file or in this browser, as the same text:
 * `{"format": "magic-squares-exercise", "version": 1, "exercise": {…}}`. That object has a text for
 * each of `KEPT`, the form's fields. The browser keeps each under `own-exercise:1:ID`.
 */
import { storageName } from "../../browser/page/site";
import { type Fields, only } from "../../browser/widget/fields";
import { asJson, hasLostLetters } from "../../components/work/archive";
import { keysUnder, withStorage } from "../../components/work/store";

const FORMAT = "magic-squares-exercise";
const VERSION = 1;
const KEPT = ["id", "title", "statement", "starter", "solution", "inputs", "squares", "ragged"];
/** See `ID` in exercises/linked.py. */
const ID = /^own-[0-9a-f]{12}$/;
const PREFIX = storageName(`own-exercise:${VERSION}:`);

export const BLANK: Fields = Object.fromEntries(KEPT.map((name) => [name, ""]));

export function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  return `own-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

const kept = (fields: Fields) => only(fields, (name) => KEPT.includes(name));

export const pack = (fields: Fields) =>
  asJson({ format: FORMAT, version: VERSION, exercise: kept(fields) });

export function unpack(text: string): Fields | "bad-file" | "newer-file" | "lost-accents" {
  try {
    const { format, version, exercise } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return "newer-file";
    const isSound =
      KEPT.every((name) => typeof exercise[name] === "string") && ID.test(exercise.id);
    if (format !== FORMAT || version !== VERSION || !isSound) return "bad-file";
    return hasLostLetters(text) ? "lost-accents" : kept(exercise);
  } catch {
    return "bad-file";
  }
}

export function shelved(id: string): Fields | undefined {
  const fields = unpack(withStorage((storage) => storage.getItem(PREFIX + id), null) ?? "");
  return typeof fields === "string" ? undefined : fields;
}

export const shelf = (): Fields[] =>
  keysUnder(PREFIX)
    .map((key) => shelved(key.slice(PREFIX.length)))
    .filter((fields) => fields !== undefined);

/** Says whether the browser took it. */
export const shelve = (fields: Fields) =>
  withStorage((storage) => {
    storage.setItem(PREFIX + fields.id, pack(fields));
    return true;
  }, false);

export const unshelve = (id = "") =>
  withStorage((storage) => storage.removeItem(PREFIX + id), undefined);
