/** One worker with Python in it: start it, exchange one message at a time, end it. */
import type { FromWorker, RuntimeFile, ToWorker } from "./protocol";
import { RUNTIME_FILES, runtimeFile } from "./runtime";
import { startSealedThread } from "./sealed";
import { distrustSnapshot, savedSnapshot, saveSnapshot } from "./snapshot";
import { startThread, type Thread } from "./thread";
import { mayUseWasmGc } from "./wasm-gc";

// Pyodide hangs without a word on some failures, so silence counts as one.
const START_PATIENCE = 90_000;
const RESTORE_PATIENCE = 20_000;

export class PythonWorker {
  #thread: Thread;
  /** These two belong to the exchange that is under way. */
  #hear?: (message: FromWorker) => void;
  #fail?: (reason: Error) => void;
  #ended?: Error;
  #supplied = new Set<RuntimeFile>();

  constructor(trusted: boolean) {
    this.#thread = (trusted ? startThread : startSealedThread)((message) => {
      try {
        if (message.kind === "failed") throw new Error(message.message);
        this.#hear?.(message);
      } catch (cause) {
        // This is also where forged news ends, if it cannot be read.
        this.end(new Error(`Python failed: ${cause}`, { cause }));
      }
    });
    if (!mayUseWasmGc()) this.#thread.post({ kind: "refuse-wasm-gc" });
  }

  has(name: RuntimeFile): boolean {
    return this.#supplied.has(name);
  }

  /** The worker unpacks each file as it comes, while the page waits for the others. */
  async supply(name: RuntimeFile): Promise<void> {
    // Copying and then transferring is quicker than having the message cloned.
    const bytes = (await runtimeFile(name)).slice(0);
    this.#thread.post({ kind: "file", name, bytes });
    this.#supplied.add(name);
  }

  /** Sends a message and waits for its reply. `patience` is the longest silence, in milliseconds. */
  exchange(message: ToWorker, patience: number, onNews?: (json: string) => void) {
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      if (patience === Infinity) return;
      timer = window.setTimeout(() => this.end(new Error("Python fell silent")), patience);
    };
    return new Promise<FromWorker>((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#fail = reject;
      this.#hear = (heard) => {
        wait();
        if (heard.kind === "news") return onNews?.(heard.json);
        this.#hear = undefined;
        resolve(heard);
      };
      wait();
      this.#thread.post(message);
    }).finally(() => clearTimeout(timer));
  }

  end(reason = new Error("Python was stopped")): void {
    this.#thread.end();
    this.#hear = undefined;
    this.#ended = reason;
    this.#fail?.(reason);
  }
}

/** A started worker. A trusted one, which never runs a reader's code, may supply the snapshot. */
export async function startWorker(trusted: boolean): Promise<PythonWorker> {
  const worker = new PythonWorker(trusted);
  const supplied = RUNTIME_FILES.map((name) => worker.supply(name));
  const [snapshot] = await Promise.all([savedSnapshot(), ...supplied]).catch((error) => {
    worker.end();
    throw error;
  });
  const makeSnapshot = trusted && !snapshot;
  try {
    const patience = snapshot ? RESTORE_PATIENCE : START_PATIENCE;
    const start: ToWorker = { kind: "start", snapshot, makeSnapshot, sealed: !trusted };
    const reply = await worker.exchange(start, patience);
    if (makeSnapshot && reply.kind === "started" && reply.snapshot) saveSnapshot(reply.snapshot);
    return worker;
  } catch (error) {
    if (!snapshot) throw error;
    distrustSnapshot();
    return startWorker(trusted);
  }
}
