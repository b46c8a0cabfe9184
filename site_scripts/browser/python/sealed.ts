/**
 * A worker that can reach no host. One made from a data: URL inherits the content security policy
 * of its maker, and a page's policy is not ours to set on another site: so a hidden frame makes it.
 */
import type { FromWorker } from "./protocol";
import { bytesOf, type Thread } from "./thread";

/** The source of frame.ts, put here by the bundler. */
declare const SEALED_FRAME: string;

// No source here is a host. Pyodide needs `eval`, which covers WebAssembly too.
const POLICY = "default-src 'none'; script-src data: 'unsafe-eval'";

export function startSealedThread(hear: (message: FromWorker) => void): Thread {
  const frame = document.createElement("iframe");
  frame.style.setProperty("display", "none", "important");
  // The page's own policy binds the frame too. It may forbid inline scripts, but not data: ones,
  // without which no Python starts.
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script src="data:text/javascript,${encodeURIComponent(SEALED_FRAME)}"></script>`;
  // Replies have a port of their own, so that the page's other scripts never hear them.
  const { port1: replies, port2 } = new MessageChannel();
  replies.onmessage = ({ data: batch }: MessageEvent<FromWorker[]>) => {
    replies.postMessage("taken");
    for (const message of batch) hear(message);
  };
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  // Inside a sandboxed page, the frame has another origin, and one that has no name.
  const send = (message: unknown, transfer: Transferable[]) =>
    loaded.then(() => frame.contentWindow?.postMessage(message, "*", transfer));
  send(null, [port2]);
  // Outside the body, which some themes replace from page to page.
  document.documentElement.append(frame);
  return {
    post: (message) => send(message, bytesOf(message)),
    end() {
      replies.onmessage = null;
      replies.close();
      // A worker ends with its document, and so do those that it made.
      frame.remove();
    },
  };
}
