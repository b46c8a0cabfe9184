/** The script of a sealed frame: see sealed.ts. It makes one worker, and carries its messages. */
import type { FromWorker } from "./protocol";
import { startThread, type Thread } from "./thread";

/** A reader's code can post anything at all. Only a known kind and its text go on to the page. */
function vetted(posted: unknown): FromWorker {
  const { kind, json, message } = Object(posted);
  if (kind === "started" || kind === "needs-rest") return { kind };
  if ((kind === "news" || kind === "result") && typeof json === "string") return { kind, json };
  return { kind: "failed", message: typeof message === "string" ? message : "Not a message" };
}

function start(replies: MessagePort): Thread {
  // A port is slow in Firefox, so messages gather until the page has taken the batch before.
  const batch: FromWorker[] = [];
  let isAwaited = true;
  const deliver = () => {
    isAwaited = !batch.length;
    if (batch.length) replies.postMessage(batch.splice(0));
  };
  const reply = (posted: unknown) => {
    batch.push(vetted(posted));
    if (isAwaited) deliver();
  };
  replies.onmessage = deliver;
  // Another script may clear the page of what it does not know.
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) return;
    reply({ message: "Python's frame was removed" });
    deliver();
  });
  return startThread(reply);
}

let thread: Thread | undefined;

addEventListener("message", ({ source, data, ports: [replies] }) => {
  if (source !== parent) return;
  if (replies) thread ??= start(replies);
  else thread?.post(data);
});
