/** The state of the marking, and the one loop that draws it and deals out what is left to mark. */

import { all, one } from "../../browser/page/dom";
import { say, site } from "../../browser/page/site";
import { LoadError, sitePython } from "../../browser/python/python";
import { morph } from "../../browser/widget/morph";
import { type Drawn, put } from "../../browser/widget/question";
import type { Widget } from "../../browser/widget/widget";
import { showSaid } from "../../components/findings/said";
import { type Chosen, documentsOf, type Limits, pastLimit } from "./files";
import { Markers, type Task } from "./markers";
import { Records } from "./records";

export type MarkingData = {
  sentences: Record<string, string>;
  limits: Limits;
  deadlines: [usual: number, long: number];
  homework: string;
  toDo: Task[];
  csv: { name: string; text: string } | null;
};

// Drawing takes a core from the marking.
const REDRAW_EVERY = 800;
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** Fires `drawn` after each drawing. */
export class Desk extends EventTarget {
  readonly records = new Records();
  data: MarkingData;
  /** See the widget's fields. */
  homework = "";
  open = "";
  wanted = "";
  #stopped = false;
  /** The marks that get the long deadline. */
  #patient = new Set<string>();
  #markers: Markers;
  /** Reading the stored class, then each choice of files, in turn. */
  #intake: Promise<unknown>;
  #reading = 0;
  /** Drops the files that are being read. */
  #choices = new AbortController();
  #drawing?: Promise<boolean>;
  #behind = false;
  #timer = 0;
  #announced = "";

  constructor(readonly widget: Widget) {
    super();
    this.data = widget.data as MarkingData;
    const { records } = this;
    this.#markers = new Markers(
      (key) => records.texts.has(key),
      (key, json) => {
        records.write([key, json]);
        if (this.data.toDo.every((task) => records.texts.has(task.key))) this.draw();
        else this.drawSoon();
      },
      () => this.stop().then(() => this.tell("no-worker", "wrong")),
    );
    this.#intake = records.load();
    records.addEventListener("erased", () => this.#erased());
  }

  /** Settles once the stored class, and the files chosen so far, are in the records. */
  get loaded(): Promise<unknown> {
    return this.#intake;
  }

  /** Whether what is on show is what the records hold. */
  get isCurrent(): boolean {
    return !this.#drawing && !this.#timer;
  }

  tell(key: string, outcome = ""): void {
    showSaid(this.widget.root, this.data.sentences[key], outcome);
  }

  add(chosen: Chosen[]): void {
    if (!chosen.length) return;
    const refusal = pastLimit(chosen, this.records.files, this.data.limits);
    this.tell(refusal, "wrong");
    if (refusal) return;
    const { signal } = this.#choices;
    this.#reading++;
    this.#wait();
    this.#intake = this.#intake
      .then(() => this.#read(chosen, signal))
      .finally(() => this.#reading--)
      .then(
        () => void this.draw(),
        (error) =>
          signal.aborted ? void this.draw() : this.#failed(error, () => this.add(chosen)),
      );
  }

  async #read(chosen: Chosen[], signal: AbortSignal): Promise<void> {
    const documents = await documentsOf(chosen, this.records.files, this.data.limits, signal);
    if (signal.aborted) return;
    if (typeof documents === "string") return this.tell(documents, "wrong");
    const time = Date.now();
    const entries = documents.map((document, rank): [string, string] => [
      `file:${time}:${String(rank).padStart(4, "0")}`,
      JSON.stringify(document),
    ]);
    if (entries.length) this.records.write(["homework", this.homework], ...entries);
    this.#stopped = false;
  }

  #stopReading(): void {
    this.#choices.abort();
    this.#choices = new AbortController();
  }

  setHomework(link: string): void {
    this.homework = link;
    this.#stopped = false;
    if (this.records.files) this.records.write(["homework", link]);
    this.#wait();
    this.draw();
  }

  stop(): Promise<boolean> {
    this.#stopped = true;
    this.#markers.stop();
    return this.draw();
  }

  resume(): void {
    this.#stopped = false;
    this.tell("");
    this.draw();
  }

  markAgain(key: string): void {
    this.#patient.add(key);
    this.records.write([key, ""]);
    this.resume();
  }

  async erase(): Promise<void> {
    this.#markers.stop();
    this.#stopReading();
    await this.records.erase();
    this.#erased();
  }

  #erased(): void {
    this.#markers.stop();
    this.#stopReading();
    this.open = "";
    this.tell("erased", "right");
    this.draw();
  }

  drawSoon(delay = REDRAW_EVERY): void {
    // On a slow device, a drawing that was always overtaken would never show.
    const draw = async () => {
      await this.#drawing;
      if (this.#timer) this.draw();
    };
    this.#timer ||= window.setTimeout(draw, delay);
  }

  /** Settles once the present state is on show, or with false if Python has failed. */
  draw(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#behind = true;
    one(this.widget.root, "[data-kept]").hidden = !this.records.texts.size;
    if (!sitePython.started) this.#wait();
    this.#drawing ??= this.#catchUp();
    return this.#drawing;
  }

  async #catchUp(): Promise<boolean> {
    try {
      let drawn: Drawn;
      do {
        this.#behind = false;
        drawn = (await put(this.widget, this.#question())) as Drawn;
      } while (this.#behind);
      this.#show(drawn);
      return true;
    } catch (error) {
      this.#failed(error, () => this.draw());
      return false;
    } finally {
      this.#drawing = undefined;
    }
  }

  #question() {
    const { homework, open, wanted } = this;
    const records = JSON.stringify(Object.fromEntries(this.records.texts));
    const phase = this.#stopped ? "stopped" : "running";
    const fields = { records, homework, open, wanted, phase, edition: site.runtime.key };
    return { fields, changed: [], linked: false };
  }

  #show({ html, data, announce }: Drawn): void {
    const { form, status } = this.widget;
    this.data = data as MarkingData;
    morph(form, html, []);
    for (const time of all<HTMLTimeElement>(form, "time")) {
      const date = new Date(time.dateTime);
      time.textContent = Number.isNaN(+date) ? "?" : date.toLocaleString(site.language, WHEN);
    }
    const { toDo, homework, deadlines } = this.data;
    const seconds = ({ key }: Task) => deadlines[this.#patient.has(key) ? 1 : 0];
    const tasks = this.#stopped ? [] : toDo;
    this.#markers.assign(tasks.map((task) => ({ ...task, homework, seconds: seconds(task) })));
    // A screen reader hears that the marking starts and that it ends, and not each drawing.
    const said = tasks.length ? (this.data.sentences.running ?? "") : announce;
    if (this.#reading) this.#wait();
    else status.ready(said === this.#announced ? "" : said, tasks.length ? "busy" : "ready");
    this.#announced = said;
    this.dispatchEvent(new Event("drawn"));
  }

  #wait(): void {
    const { status } = this.widget;
    if (!sitePython.started) status.loading();
    else if (this.#reading) status.working(() => this.#stopReading());
    else status.ready("", "busy");
  }

  #failed(error: unknown, retry: () => void): void {
    console.warn(error);
    this.widget.status.failed(
      say(error instanceof LoadError ? "load-failed" : "call-failed"),
      retry,
    );
  }
}
