/** Marks each pupil's answers in a fresh worker, which is given no other pupil's code. */
import { site } from "../../browser/page/site";
import { Python } from "../../browser/python/python";

/** One answer: see `Gradebook.to_do`. */
export type Task = { pupil: string; key: string; exercise: string; source: string };
export type Timed = Task & { homework: string; seconds: number };

const JOB = "site_scripts.widgets.marking.job";
// A true reply has a few small grids and a clipped printout.
const LONGEST_REPLY = 100_000;

/** Each worker holds a whole Python, and one that shares a core would spend its deadline waiting. */
const AT_ONCE = navigator.hardwareConcurrency > 1 ? 2 : 1;

export class Markers {
  #waiting: Timed[] = [];
  /** The pupils who have a worker. */
  #busy = new Map<string, Python>();
  #life = new AbortController();

  constructor(
    readonly isDone: (key: string) => boolean,
    readonly onReply: (key: string, json: string) => void,
    readonly onLoadError: () => void,
  ) {}

  /** These take the place of the tasks that have not begun. */
  assign(tasks: Timed[]): void {
    this.#waiting = tasks;
    for (const { pupil } of tasks.filter(({ key }) => !this.isDone(key)))
      if (this.#busy.size < AT_ONCE && !this.#busy.has(pupil)) this.#serve(pupil);
  }

  stop(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.#waiting = [];
    for (const python of this.#busy.values()) python.end();
    this.#busy.clear();
  }

  async #serve(pupil: string): Promise<void> {
    const [python, { signal }] = [new Python(), this.#life];
    const next = () => this.#waiting.find((task) => task.pupil === pupil && !this.isDone(task.key));
    this.#busy.set(pupil, python);
    try {
      let isWarm = false;
      for (let task = next(); task; task = next()) {
        if (!isWarm) await python.call(`${JOB}:warm_up`, {}, { signal, patience: 90_000 });
        const [json, isAlive] = await mark(python, task, signal);
        signal.throwIfAborted();
        this.onReply(task.key, json);
        isWarm = isAlive;
        if (!isAlive) python.end();
      }
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.stop();
      return this.onLoadError();
    }
    python.end();
    this.#busy.delete(pupil);
    this.assign(this.#waiting);
  }
}

/** The record of one mark, and whether the worker may go on. Nothing that it sends delays the end. */
async function mark(python: Python, task: Timed, signal: AbortSignal): Promise<[string, boolean]> {
  const { exercise, source, homework, seconds } = task;
  let ended = "died";
  const deadline = setTimeout(() => {
    ended = "slow";
    python.end();
  }, seconds * 1000);
  try {
    const question = { exercise, source, homework, language: site.language };
    const reply = await python.call(`${JOB}:mark`, question, { signal, patience: Infinity });
    const json = JSON.stringify(reply ?? null);
    if (json.length <= LONGEST_REPLY) return [json, ended !== "slow"];
    ended = "garbled";
  } catch {
    // The code has killed its worker, or the deadline has.
  } finally {
    clearTimeout(deadline);
  }
  return [JSON.stringify({ ended, seconds }), false];
}
