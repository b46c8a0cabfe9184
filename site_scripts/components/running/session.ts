/**
 * Runs a student's code, each time in a Python that has never run any. So nothing that one run does
 * to a module or to the memory reaches the next. A spare starts meanwhile, to hide the wait.
 */
import { site } from "../../browser/page/site";
import { type CallOptions, Python, sitePython } from "../../browser/python/python";

const WORKER = "site_scripts.exercises.worker";

let spare: Promise<Python> | undefined;

async function startPython(): Promise<Python> {
  // The site's own Python leaves the snapshot from which this one starts.
  await sitePython.start();
  const python = new Python();
  await python.call(`${WORKER}:warm_up`, {});
  return python;
}

/** Has a Python ready for the next session. */
export function prepare(): Promise<Python> {
  if (!spare) {
    spare = startPython();
    // The session that needs it reports the failure, and the next one tries again.
    spare.catch(() => {
      spare = undefined;
    });
  }
  return spare;
}

/** One press of a button. A run that waits for input stays in its session. */
export class Session {
  #life = new AbortController();
  #python?: Python;

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** See site_scripts/exercises/worker.py. The code may have forged the reply and the news. */
  async ask(request: object, options: CallOptions<unknown> = {}): Promise<Record<string, unknown>> {
    const { signal } = this;
    while (!this.#python) {
      const offered = prepare();
      const python = await offered;
      signal.throwIfAborted();
      // Another editor of the page may have been waiting for the same one.
      if (spare === offered) [this.#python, spare] = [python, undefined];
    }
    const reply = await this.#python.call(
      `${WORKER}:answer`,
      { ...request, language: site.language },
      { ...options, signal, patience: Infinity },
    );
    signal.throwIfAborted();
    return Object(reply);
  }

  end(): void {
    this.#life.abort();
    this.#python?.end();
    prepare();
  }
}
