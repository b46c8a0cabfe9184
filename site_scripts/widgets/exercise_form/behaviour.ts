/** Has another worker run the teacher's solution, and hands out the folder. */
import { one } from "../../browser/page/dom";
import { say } from "../../browser/page/site";
import { download, fromBase64 } from "../../browser/page/transfer";
import { LoadError } from "../../browser/python/python";
import type { Widget } from "../../browser/widget/widget";
import { followCopies, joinHomework } from "../../components/homework_link/link";
import { Session } from "../../components/running/session";
import { keepDrafts } from "./drafts";
import { upgradeEditors } from "./editors";

type Job = { stamp: number };
type FormData = {
  sentences: Record<string, string>;
  seconds: number;
  job: Job | null;
  folder: { name: string; zip: string } | null;
};

export default function attach(widget: Widget): void {
  const { root, status } = widget;
  const { sentences, seconds } = widget.data as FormData;
  const said = (key: string) => sentences[key] ?? say(key);
  let running: Session | undefined;

  async function run(job: Job): Promise<void> {
    running?.end();
    const session = new Session();
    running = session;
    const stop = (reason: string) => {
      if (session.signal.aborted) return;
      session.end();
      status.failed(said(reason), () => one(root, '[name="run"]').click());
    };
    const onBegin = () => setTimeout(() => stop("slow"), seconds * 1000);
    status.working(() => stop("stopped"));
    try {
      const reply = await session.ask({ action: "trial", ...job }, { onBegin });
      session.end();
      widget.ask({ trial: JSON.stringify({ ...reply, stamp: job.stamp }) });
    } catch (error) {
      stop(error instanceof LoadError ? "load-failed" : "died");
    }
  }

  widget.addEventListener("answer", () => {
    const { job, folder } = widget.data as FormData;
    if (job) run(job);
    if (folder) download(fromBase64(folder.zip, "application/zip"), folder.name);
    if (widget.lastTurn?.kind === "ask")
      root.querySelector("[data-outcome-of-run] .verdict")?.scrollIntoView({ block: "nearest" });
  });
  // The field that Run refuses may be far above the button.
  new MutationObserver(() => {
    if (!root.querySelector('[name="run"]:focus')) return;
    root.querySelector("[data-error]:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }).observe(root, { attributeFilter: ["data-state"] });

  joinHomework(widget);
  followCopies(root);
  upgradeEditors(root);
  keepDrafts(widget, said);
}
