/** The controls of a film: play, pause, step, scrub, speed. */
import { around, one } from "../../browser/page/dom";
import { calm, say } from "../../browser/page/site";
import { Stage } from "./stage";
import { writer } from "./writing";

// Faster than this, captions would flood a screen reader.
const READABLE_PACE = 900;
const STEP_DURATION = 900;

export type Progress = { position: number; end: number; playing: boolean; speed: string };

export class Player {
  readonly script: string;
  #bar: HTMLElement;
  #announce: (text: string) => void;
  #stage: Stage;
  #speed: HTMLSelectElement;
  #position = 0;
  #playing = false;
  #animation = 0;
  #life = new AbortController();
  #watcher?: IntersectionObserver;

  constructor(bar: HTMLElement, announce: (text: string) => void) {
    this.#bar = bar;
    this.#announce = announce;
    this.#speed = one(bar, "select");
    const json = (name: string) =>
      one<HTMLTemplateElement>(bar, `[data-${name}]`).content.textContent;
    this.script = json("frames");
    const write = writer(JSON.parse(json("markup")));
    const stage = bar.closest<HTMLElement>("[data-stage]") ?? bar;
    const [before, totals] = [JSON.parse(json("before")), JSON.parse(json("totals"))];
    this.#stage = new Stage(stage, JSON.parse(this.script), before, totals, write);
    this.#listen();
  }

  /** Goes on from where another player of this film stood, or else starts as the film says. */
  start(earlier?: Progress): void {
    if (earlier) this.#speed.value = earlier.speed;
    if (earlier?.end === this.#end && earlier.position < this.#end) {
      this.#seek(earlier.position);
      if (earlier.playing) this.#play();
      return;
    }
    const { start } = this.#bar.dataset;
    this.#seek(start === "beginning" && earlier?.position !== this.#end ? 0 : this.#end);
    if (start === "play" && !calm()) this.#playOnceInView();
  }

  progress(): Progress {
    const [position, playing] = [this.#position, this.#playing];
    return { position, playing, end: this.#end, speed: this.#speed.value };
  }

  dispose(): void {
    this.#life.abort();
    this.#watcher?.disconnect();
    cancelAnimationFrame(this.#animation);
  }

  get #end(): number {
    return this.#stage.frames.length;
  }

  get #pace(): number {
    return Number(this.#bar.dataset.pace) / Number(this.#speed.value);
  }

  #listen(): void {
    const { signal } = this.#life;
    const actions: Record<string, () => void> = {
      first: () => this.#jump(0),
      back: () => this.#jump(this.#position - 1),
      play: () => (this.#playing ? this.#jump(this.#position) : this.#play()),
      forward: () => this.#jump(this.#position + 1, STEP_DURATION),
      last: () => this.#jump(this.#end),
    };
    const act = (event: Event) => actions[around(event, "[data-action]")?.dataset.action ?? ""]?.();
    const scrubber = one<HTMLInputElement>(this.#bar, "[data-scrubber]");
    this.#bar.addEventListener("click", act, { signal });
    scrubber.addEventListener("input", () => this.#jump(scrubber.valueAsNumber), { signal });
    // A film cannot run on under a copy. It stops on a whole square: this one, or its last.
    const hold = () =>
      this.#playing && this.#jump(this.#stage.isWhole ? this.#position : this.#end);
    this.#stage.root.addEventListener("hold", hold, { signal });
    // Before its first step, a film has nothing to print.
    addEventListener("beforeprint", () => (this.#position ? hold() : this.#jump(this.#end)), {
      signal,
    });
  }

  #playOnceInView(): void {
    this.#watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#play(),
      { threshold: 0.3 },
    );
    this.#watcher.observe(one(this.#stage.root, '[data-board=""]'));
  }

  #play(): void {
    this.#setPlaying(true);
    if (this.#position === this.#end) this.#seek(0);
    let last: number | undefined;
    let owed = 0.6;
    const tick = (now: number) => {
      // A hidden tab gets no ticks, and should not make up for them on its return.
      owed += Math.min(now - (last ?? now), 100) / this.#pace;
      last = now;
      if (owed >= 1) {
        const caption = this.#seek(this.#position + Math.floor(owed), this.#pace);
        if (this.#pace >= READABLE_PACE) this.#announce(caption);
        owed %= 1;
      }
      if (this.#position === this.#end) this.#setPlaying(false);
      else this.#animation = requestAnimationFrame(tick);
    };
    this.#animation = requestAnimationFrame(tick);
  }

  #jump(position: number, duration = 0): void {
    this.#setPlaying(false);
    this.#announce(this.#seek(position, duration));
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#watcher?.disconnect();
    cancelAnimationFrame(this.#animation);
    const button = one(this.#bar, '[data-action="play"]');
    button.dataset.icon = playing ? "pause" : "play";
    button.title = say(button.dataset.icon);
    button.setAttribute("aria-label", button.title);
  }

  /** Shows a position, and returns its caption. */
  #seek(position: number, duration = 0): string {
    this.#position = Math.max(0, Math.min(position, this.#end));
    this.#stage.show(this.#position, duration);
    const caption = one(this.#bar, "[data-caption]");
    const text = this.#stage.frames[this.#position - 1]?.caption ?? caption.dataset.opening ?? "";
    this.#stage.write(one(caption, "span"), text);
    const scrubber = one<HTMLInputElement>(this.#bar, "[data-scrubber]");
    scrubber.valueAsNumber = this.#position;
    scrubber.setAttribute("aria-valuetext", text);
    return text;
  }
}
