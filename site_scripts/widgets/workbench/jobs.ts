/** Run, Check, Watch and Stop: has the student's worker do the job, and the widget draw its reply. */
import { one } from "../../browser/page/dom";
import { say } from "../../browser/page/site";
import { toast } from "../../browser/page/toast";
import { download } from "../../browser/page/transfer";
import { LoadError } from "../../browser/python/python";
import type { Widget } from "../../browser/widget/widget";
import { Session } from "../../components/running/session";
import { pageOf, write } from "../../components/work/store";
import type { Code } from "./code";
import { type Cues, followCues, seek } from "./cues";
import { Output } from "./output";

type Action = "run" | "grade" | "watch";
type Job = { action: Action; source: string; answers: string[]; seed: number; order?: number };
type WorkbenchData = { sentences: Record<string, string>; cues: Cues | null; seconds: number };

export class Jobs {
  #output: Output;
  #exercise?: string;
  #session?: Session;
  #job?: Job;
  #cueing?: AbortController;

  constructor(
    readonly widget: Widget,
    readonly code: Code,
  ) {
    this.#output = new Output(widget.root);
    this.#exercise = widget.options.exercise;
    widget.addEventListener("answer", () => this.#reported());
    code.addEventListener("replace", () => this.#forget());
    code.addEventListener("change", () => {
      this.#cueing?.abort();
      this.#dateReport();
    });
  }

  get #data(): WorkbenchData {
    return this.widget.data as WorkbenchData;
  }

  /** The course's own exercises need no homework, and so work even if its link was cut. */
  get #subject(): object {
    const { linked, homework } = this.widget.options;
    return { exercise: this.#exercise, homework: linked && homework };
  }

  get #report(): HTMLElement {
    return one(this.widget.root, "[data-report]");
  }

  said(key: string): string {
    return this.#data.sentences[key] ?? say(key);
  }

  start(action: Action): void {
    const { root } = this.widget;
    const typed = root.querySelector<HTMLTextAreaElement>("[data-typed] textarea")?.value;
    this.#session?.end();
    this.#cueing?.abort();
    this.#output.clear();
    this.#report.hidden = true;
    this.#session = new Session();
    this.#job = {
      action,
      source: this.code.text,
      answers: typed ? typed.replace(/\n$/, "").split("\n") : [],
      seed: Math.floor(Math.random() * 2 ** 32),
      order: Number(root.querySelector<HTMLSelectElement>("[data-order]")?.value),
    };
    this.#work(this.#session, this.#job, false);
  }

  /** Goes on with a run that waits at `input()`. */
  answer(text: string): void {
    if (!this.#session || !this.#job) return;
    this.#job.answers.push(text);
    one(this.widget.root, "[data-output]").focus();
    this.#work(this.#session, this.#job, true);
  }

  /** Ends the job, and says why. */
  stop(reason = "stopped"): void {
    const action = this.#job?.action ?? "run";
    this.#finish();
    this.widget.status.failed(this.said(reason), () => this.start(action));
  }

  showDeparture(): void {
    seek(this.#report, this.#data.cues?.departure ?? 0);
  }

  async download(): Promise<void> {
    const session = new Session();
    const request = { action: "download", ...this.#subject, source: this.code.text };
    const { text, filename } = await session.ask(request).catch(() => {
      toast(this.said("bare-download"));
      return { text: request.source, filename: `${this.#exercise ?? "playground"}.py` };
    });
    session.end();
    download(new Blob([String(text)], { type: "text/x-python" }), String(filename));
  }

  async #work(session: Session, job: Job, resumes: boolean): Promise<void> {
    const { status } = this.widget;
    let timer = 0;
    const onBegin = () => {
      status.working(() => this.stop());
      if (job.action === "run") return;
      const giveUp = () => session.signal.aborted || this.stop("slow");
      timer = window.setTimeout(giveUp, this.#data.seconds * 1000);
    };
    this.#output.prompt(false);
    this.#allowStop(true);
    status.loading();
    try {
      const request = { ...job, ...this.#subject, resumes };
      const onNews = (news: unknown) => this.#output.add(news);
      this.#replied(job, await session.ask(request, { onBegin, onNews }));
    } catch (error) {
      if (!session.signal.aborted) this.stop(error instanceof LoadError ? "load-failed" : "died");
    } finally {
      clearTimeout(timer);
    }
  }

  #replied({ action }: Job, reply: Record<string, unknown>): void {
    if (action === "run" && reply.status === "input") {
      this.#output.flush();
      this.#output.prompt(true);
      this.widget.status.ready(this.said("waiting"));
      return;
    }
    // The course remembers a pass, but a homework is marked on the code as it stands.
    if (action === "grade" && (reply.passed === true || this.widget.options.homework))
      write([pageOf(this.#exercise), "passed", reply.passed === true ? "yes" : null]);
    this.#finish();
    const silent = this.#output.isEmpty ? "yes" : "";
    this.widget.ask({ action, reply: JSON.stringify(reply), silent });
  }

  #finish(): void {
    this.#session?.end();
    this.#session = undefined;
    this.#output.flush();
    this.#output.prompt(false);
    this.#allowStop(false);
  }

  /** Drops the job and all that it showed, since its code has gone. */
  #forget(): void {
    if (!this.#job) return;
    this.#finish();
    this.#job = undefined;
    this.#output.clear();
    this.#report.hidden = true;
    this.widget.status.ready("");
  }

  /** A report helps while its code is being mended, but must not pass for one on the new code. */
  #dateReport(): void {
    const isOutdated = this.#job?.source !== this.code.text;
    this.#report.toggleAttribute("data-outdated", isOutdated);
  }

  #allowStop(allowed: boolean): void {
    const stop = one<HTMLButtonElement>(this.widget.root, '[data-do="stop"]');
    if (!allowed && document.activeElement === stop)
      one(this.widget.root, '[data-do="run"]').focus();
    stop.disabled = !allowed;
  }

  #reported(): void {
    const { cues } = this.#data;
    if (this.#session || !this.#job) {
      // This is the report on the job before, which came late.
      this.#report.hidden = true;
      if (this.#session) this.widget.status.working(() => this.stop());
      else this.widget.status.announce("");
      return;
    }
    this.#dateReport();
    this.#report.scrollIntoView({ block: "nearest" });
    // After an edit, its line numbers would point at other lines.
    if (!cues || this.#job.source !== this.code.text) return;
    this.#cueing = new AbortController();
    const verdict = one(this.widget.root, "[data-announcer]").textContent;
    followCues(this.#report, this.code, cues, this.#cueing.signal);
    // The player has just announced its caption over it.
    this.widget.status.announce(verdict);
  }
}
