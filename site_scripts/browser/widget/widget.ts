/** Carries the reader's turns to Python, one by one, and each answer into the page. */
import { all, one } from "../page/dom";
import { say, site } from "../page/site";
import { LoadError } from "../python/python";
import { Address } from "./address";
import { Ahead, confirm } from "./ahead";
import { areSame, CONTROLS, type Control, type Fields, fieldsOf, fill, only } from "./fields";
import { keepingCaret, morph } from "./morph";
import { type Drawn, put, type Question } from "./question";
import { Status } from "./status";
import { editsOf, isEdit, outdates, supersedes, type Turn } from "./turns";
import { UndoSteps } from "./undo";

/** All that the reader has done to a widget. */
export type Memory = { turns: Turn[]; locals: Fields; undo: Fields[] };

const TYPING_PAUSE = 150;

/** Fires `answer` each time that new HTML is in the page. */
export class Widget extends EventTarget {
  readonly form: HTMLFormElement;
  readonly status: Status;
  readonly address: Address;
  /** The last answer's `data`. */
  data: unknown;
  /** Sent with every request, under the form's own fields. */
  options: Fields;
  /** The turn that the last answer was for. */
  lastTurn?: Turn;
  #built: Fields;
  /** The fields of the answer on show, written so that any language reads them alike. */
  #answered: Fields;
  /** The form as Python last saw it or drew it. */
  #seen: Fields;
  /** Edits that were refused or stopped. They are still in the form, and still count. */
  #unanswered: Fields = {};
  #locals: Fields = {};
  /** The first is being answered. */
  #turns: Turn[] = [];
  #asking?: AbortController;
  #undo = new UndoSteps();
  #ahead: Ahead;

  constructor(readonly root: HTMLElement) {
    super();
    this.form = one<HTMLFormElement>(root, "form");
    this.status = new Status(root);
    ({ options: this.options, data: this.data } = JSON.parse(root.dataset.built ?? ""));
    this.address = new Address(root);
    this.#ahead = new Ahead(root);
    this.#built = this.#answered = this.#seen = this.#shared();
  }

  /** Whether the reader has done something that has yet to be answered. */
  get behind(): boolean {
    return this.#turns.some(outdates);
  }

  get memory(): Memory | undefined {
    const kept = this.#turns.filter((turn) => outdates(turn) && turn.kind !== "click");
    const earlier: Turn[] = [];
    if (!areSame(this.#answered, this.#built))
      earlier.push({ kind: "restore", fields: this.#answered });
    for (const [name, value] of Object.entries(this.#unanswered))
      earlier.push({ kind: "choose", fields: { [name]: value }, language: site.language });
    const memory = { turns: [...earlier, ...kept], locals: this.#locals, undo: this.#undo.steps };
    return memory.turns.length || Object.keys(memory.locals).length ? memory : undefined;
  }

  /** Starts from an earlier visit's memory, or else from the address. */
  start(memory?: Memory): void {
    this.setLocals(memory?.locals ?? {});
    this.#undo.steps = memory?.undo ?? [];
    if (!memory?.turns.length) this.followAddress();
    for (const turn of memory?.turns ?? []) this.take(turn);
  }

  followAddress(): void {
    const given = this.address.read();
    if (given.size) this.take({ kind: "link", fields: Object.fromEntries(given) });
  }

  fields(): Fields {
    return fieldsOf(all<Control>(this.form, CONTROLS));
  }

  /** A control with `data-local` acts through CSS alone, and no answer changes it. */
  setLocals(fields: Fields): void {
    Object.assign(this.#locals, fields);
    fill(this.form, fields);
    for (const name in fields) this.root.style.setProperty(`--${name}`, fields[name] ?? "");
  }

  /** Draws the widget again with `extra` fields, in place of such a question that is still open. */
  ask(extra: Fields = {}): void {
    this.take({ kind: "ask", fields: extra });
  }

  /** Does as a button with these fields would. */
  press(fields: Fields): void {
    this.take({ kind: "press", fields });
  }

  take(turn: Turn, delay = turn.kind === "type" ? TYPING_PAUSE : 0): void {
    const last = this.#turns.at(-1);
    if (last && supersedes(turn, last)) {
      this.#turns.pop();
      if (!this.#turns.length) this.#halt();
      if (!this.#turns.length && last.kind === "aside") this.status.ready("");
    }
    this.#turns.push({ language: site.language, ...turn });
    if (this.#asking) this.#reflect();
    else this.#next(delay);
  }

  /** Drops every turn. Stopping an aside leaves the answer that it would have improved. */
  stop(sentence = "stopped"): void {
    this.#halt();
    const turns = this.#turns.splice(0);
    this.#leave(editsOf(turns));
    const retry = () => {
      for (const turn of turns) this.take(turn);
    };
    if (sentence === "stopped" && turns[0]?.kind === "aside") this.status.ready(say(sentence));
    else this.status.failed(say(sentence), retry);
    this.#reflect();
  }

  /** Writes the address. By default, it is that of the answer on show. */
  remember(fields = this.#answered): void {
    const isMeant = (name: string) => fields[name] || this.#built[name];
    this.address.writeFields(fields, isMeant);
  }

  #shared(): Fields {
    return fieldsOf(all<Control>(this.form, `${CONTROLS}:not([data-local])`));
  }

  #halt(): void {
    this.#asking?.abort();
    this.#asking = undefined;
  }

  #next(delay = 0): void {
    while (this.#turns[0] && !this.#begin(this.#turns[0])) this.#turns.shift();
    const [turn] = this.#turns;
    if (turn) {
      const asking = new AbortController();
      this.#asking = asking;
      this.status.loading();
      setTimeout(() => asking.signal.aborted || this.#send(turn, asking.signal), delay);
    }
    this.#reflect();
  }

  /** Sets a turn against the form as it now stands. Returns whether Python has to be asked. */
  #begin(turn: Turn): boolean {
    // A theme may put a button of its own beside the widget.
    const wrapper = this.root.parentElement;
    const button = turn.button ? wrapper?.querySelector<HTMLButtonElement>(turn.button) : null;
    if (turn.kind === "click") {
      const waiting = this.#turns.splice(0);
      if (button && this.root.dataset.state !== "error") {
        this.remember();
        button.click();
      }
      this.#turns = waiting;
      return false;
    }
    if (button?.disabled) return false;
    if (button) turn.fields = { [button.name]: button.value };
    if (turn.kind === "undo") {
      const refused = this.root.dataset.state === "error";
      const fields = refused ? this.#answered : this.#undo.back();
      if (!fields) return false;
      Object.assign(turn, { kind: "restore", fields });
    }
    if (turn.kind === "restore" || turn.kind === "link") this.#unanswered = {};
    if (turn.kind === "link") {
      const unnamed = this.address.names.map((name) => [name, this.#built[name] ?? ""]);
      this.#set(Object.fromEntries(unnamed));
    }
    if (turn.kind === "link" || (turn.kind === "restore" && this.#answered === this.#built))
      this.root.dataset.linked = "";
    // A cell may have gone with its row.
    if (isEdit(turn) && !Object.keys(turn.fields).every((name) => name in this.fields()))
      return false;
    this.#set(turn.fields);
    return true;
  }

  #set(fields: Fields): void {
    const own = only(fields, (name) => name in this.#seen);
    this.#seen = { ...this.#seen, ...own };
    fill(this.form, { ...own, ...editsOf(this.#turns.slice(1)) });
  }

  /** Leaves these fields unanswered, as the latest to have changed. */
  #leave(fields: Fields): void {
    const own = only(fields, (name) => name in this.#seen);
    this.#unanswered = { ...only(this.#unanswered, (name) => !(name in own)), ...own };
    this.#seen = { ...this.#seen, ...own };
  }

  async #send(turn: Turn, signal: AbortSignal): Promise<void> {
    const question: Question = {
      fields: { ...this.options, ...this.fields(), ...this.#seen, ...turn.fields },
      changed: turn.kind === "restore" ? [] : [this.#unanswered, turn.fields].flatMap(Object.keys),
      linked: turn.kind === "link",
      typed_in: turn.language,
    };
    try {
      const early = await this.#ahead.answer(question, signal);
      const reply = early ?? (await put(this, question, signal));
      if (signal.aborted) return;
      this.#turns.shift();
      if ("error" in reply) {
        this.#leave(turn.fields);
        this.status.badInput(reply.field, reply.error);
      } else this.#show(turn, reply, Boolean(early));
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      if (!(error instanceof LoadError)) return this.stop("call-failed");
      // The turns wait for another try, or for one more turn.
      this.#halt();
      return this.status.failed(say("load-failed"), () => this.#next());
    }
    // A listener to the answer may have started a turn of its own.
    if (signal.aborted) return;
    this.#asking = undefined;
    this.#next();
  }

  #show(turn: Turn, { html, data, unambiguous, announce }: Drawn, early: boolean): void {
    // What a button replaces may be a text that was refused.
    const before =
      turn.kind === "press" ? { ...this.#answered, ...this.#unanswered } : this.#answered;
    const later = editsOf(this.#turns);
    keepingCaret(() => {
      fill(
        this.form,
        only(this.#seen, (name) => name in later),
      );
      morph(this.form, html, isEdit(turn) ? Object.keys(turn.fields) : []);
      if (turn.language !== site.language) fill(this.form, unambiguous);
      this.#seen = this.#shared();
      fill(this.form, { ...later, ...this.#locals });
    });
    this.#answered = { ...this.#seen, ...unambiguous };
    const isStep = turn.kind !== "restore" && !(turn.kind === "link" && before === this.#built);
    if (isStep && this.form.querySelector("[data-undo]"))
      this.#undo.record(turn, before, this.#answered);
    this.#unanswered = {};
    this.data = data;
    this.lastTurn = turn;
    delete this.root.dataset.linked;
    this.remember();
    this.status.ready(announce, early ? "static" : "ready");
    if (early) confirm(this, this.#answered, html);
    this.dispatchEvent(new Event("answer"));
  }

  /** Makes the address, the printed page and Undo follow the turns. */
  #reflect(): void {
    const stale = this.behind || this.root.dataset.state === "error";
    this.root.toggleAttribute("data-stale", stale);
    for (const undo of all(this.form, "[data-undo]"))
      undo.setAttribute("aria-disabled", String(!stale && !this.#undo.steps.length));
    const edits = { ...this.#unanswered, ...editsOf(this.#turns) };
    // A link is left as it came, until it is answered.
    if (Object.keys(edits).length && !("linked" in this.root.dataset))
      this.remember({ ...this.#answered, ...edits });
  }
}
