/** Reads the files that were chosen or dropped, and has intake.py make documents of them. */
import { sitePython } from "../../browser/python/python";
import { unpack } from "../../components/work/archive";

export type Chosen = { path: string; file: File };
export type Limits = { files: number; bytes: number; kinds: string[] };
type Taken = { refused: string } | { documents: { json?: string }[] };

export const chosenIn = (files: FileList | null): Chosen[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** With the files of any folder, up to just past `most`. Safari unpacks a zip as it downloads it. */
export async function dropped({ items, files }: DataTransfer, most: number): Promise<Chosen[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenIn(files);
  const found: Chosen[] = [];
  // The list grows as folders are opened.
  for (const entry of entries) {
    if (found.length > most) break;
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) entries.push(...(await inside(entry as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return found;
}

async function inside(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return entries;
    entries.push(...some);
  }
}

/** The limit that these files pass even before any is unpacked. */
export function pastLimit(chosen: Chosen[], held: number, limits: Limits): string {
  if (held + chosen.length > limits.files) return "too-many";
  return chosen.reduce((sum, { file }) => sum + file.size, 0) > limits.bytes ? "too-large" : "";
}

function base64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice());
  });
}

/** The documents, or the limit that they pass. */
export async function documentsOf(
  chosen: Chosen[],
  held: number,
  { kinds }: Limits,
  signal: AbortSignal,
) {
  const byAge = [...chosen].sort((one, other) => one.file.lastModified - other.file.lastModified);
  const files = await Promise.all(
    byAge.map(async ({ path, file }) => {
      const isRead = kinds.some((kind) => path.toLowerCase().endsWith(kind));
      return { path, size: file.size, base64: isRead ? await base64(file) : null };
    }),
  );
  const taken = await sitePython.call<Taken>(
    "site_scripts.widgets.marking.intake:take_in",
    { files, held },
    { signal, patience: 120_000 },
  );
  if ("refused" in taken) return taken.refused;
  return taken.documents.map(({ json, ...document }) => {
    const opened = json === undefined ? {} : unpack(json);
    return { ...document, ...(typeof opened === "string" ? { refused: opened } : opened) };
  });
}
