/**
 * The class, as records.py describes it. It has a database of its own, so it shares neither a key
 * nor local storage's small quota with the teacher's own work. Each text has its own key, so two
 * tabs do not undo each other's comments.
 */
import { storageName } from "../../browser/page/site";
import { askToPersist } from "../../browser/page/storage";

const DATABASE = storageName("class:1");
const STORE = "records";

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Fires `unsaved` if storage is denied or full, and `erased` if another tab erases the class. */
export class Records extends EventTarget {
  readonly texts = new Map<string, string>();
  #database?: Promise<IDBDatabase>;

  /** Reads what an earlier visit left. A mere visit creates no database. */
  async load(): Promise<void> {
    try {
      const store = (await this.#open(false)).transaction(STORE).objectStore(STORE);
      const [keys, texts] = await Promise.all([
        settled(store.getAllKeys()),
        settled(store.getAll()),
      ]);
      for (const [rank, key] of keys.entries()) this.texts.set(String(key), texts[rank]);
    } catch {
      this.#database = undefined;
    }
  }

  get files(): number {
    return [...this.texts.keys()].filter((key) => key.startsWith("file:")).length;
  }

  /** An empty text removes its key. */
  write(...entries: [key: string, text: string][]): void {
    for (const [key, text] of entries) text ? this.texts.set(key, text) : this.texts.delete(key);
    const unsaved = () => this.dispatchEvent(new Event("unsaved"));
    this.#open(true)
      .then((database) => {
        const transaction = database.transaction(STORE, "readwrite");
        const store = transaction.objectStore(STORE);
        for (const [key, text] of entries) text ? store.put(text, key) : store.delete(key);
        transaction.onabort = unsaved;
        // Without waiting for the page, which may be about to reload.
        transaction.commit();
        if (entries.some(([key]) => key.startsWith("comment:"))) askToPersist();
      })
      .catch(unsaved);
  }

  async erase(): Promise<void> {
    const opened = this.#database;
    this.#forget();
    try {
      (await opened?.catch(() => undefined))?.close();
      await settled(indexedDB.deleteDatabase(DATABASE));
    } catch {
      // Where storage is denied, nothing was kept.
    }
  }

  #forget(): void {
    this.texts.clear();
    this.#database = undefined;
  }

  #open(creates: boolean): Promise<IDBDatabase> {
    const open = async () => {
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () =>
        creates ? request.result.createObjectStore(STORE) : request.transaction?.abort();
      const database = await settled(request);
      database.onversionchange = () => {
        database.close();
        this.#forget();
        this.dispatchEvent(new Event("erased"));
      };
      return database;
    };
    this.#database ??= open();
    return this.#database;
  }
}
