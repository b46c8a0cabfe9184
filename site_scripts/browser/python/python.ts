/** Python as the page sees it: calls run in turn, and a worker that ends is replaced. */
import { withPriority } from "./priority";
import { type PythonWorker, startWorker } from "./worker";

/** Python did not start. Any other failure of a call means that it started and then died. */
export class LoadError extends Error {}

export interface CallOptions<News> {
  /** Aborting drops a call that waits, and ends the worker of one that runs on. */
  signal?: AbortSignal;
  /** Called when Python is there and the call begins. */
  onBegin?: () => void;
  /** Called with whatever the function passes to `emit`. */
  onNews?: (news: News) => void;
  /** The longest silence, in milliseconds, before the worker counts as dead. */
  patience?: number;
}

const PATIENCE = 20_000;
// Letting a short call finish is cheaper than a new worker.
const GRACE = 400;

export class Python {
  /** Whether it has started at least once, so that no download stands before an answer. */
  started = false;
  #trusted: boolean;
  #worker?: Promise<PythonWorker>;
  #queue: Promise<unknown> = Promise.resolve();

  /** Unless it is `trusted`, it may run a reader's code, and so can reach no host. */
  constructor({ trusted = false } = {}) {
    this.#trusted = trusted;
  }

  start(): Promise<PythonWorker> {
    if (this.#worker) return this.#worker;
    const starting = withPriority(startWorker(this.#trusted)).catch((cause) => {
      this.#forget(starting);
      throw new LoadError("Python could not load", { cause });
    });
    starting.then(() => (this.started = true)).catch(() => undefined);
    this.#worker = starting;
    return starting;
  }

  /** Unless another has taken its place, which nothing could then end. */
  #forget(worker: Promise<PythonWorker>): void {
    if (this.#worker === worker) this.#worker = undefined;
  }

  /** Frees the worker. A later call starts another. */
  end(): void {
    this.#worker?.then((worker) => worker.end()).catch(() => undefined);
    this.#worker = undefined;
  }

  /** Runs `module:function(argument, emit)`; see engine/bridge.py. */
  call<Result, News = never>(target: string, argument: unknown, options: CallOptions<News> = {}) {
    const result = this.#queue.then(() => this.#run(target, JSON.stringify(argument), options));
    this.#queue = result.catch(() => undefined);
    return result as Promise<Result>;
  }

  async #run<News>(target: string, json: string, options: CallOptions<News>): Promise<unknown> {
    const { signal, onBegin, onNews, patience = PATIENCE } = options;
    signal?.throwIfAborted();
    const starting = this.start();
    const worker = await starting;
    signal?.throwIfAborted();
    let timer = 0;
    const abandon = () => {
      timer = window.setTimeout(() => worker.end(), GRACE);
    };
    signal?.addEventListener("abort", abandon);
    onBegin?.();
    const ask = () =>
      worker.exchange({ kind: "call", target, json }, patience, (news) => {
        if (!signal?.aborted) onNews?.(JSON.parse(news));
      });
    try {
      let reply = await ask();
      if (reply.kind === "needs-rest" && !worker.has("rest")) {
        await worker.supply("rest").catch((cause) => {
          throw new LoadError("Python's modules could not load", { cause });
        });
        reply = await ask();
      }
      if (reply.kind !== "result") throw new Error(`Python replied "${reply.kind}" to a call`);
      return JSON.parse(reply.json);
    } catch (error) {
      worker.end();
      this.#forget(starting);
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    }
  }
}

/** The one that draws every widget of the page. */
export const sitePython = new Python({ trusted: true });
