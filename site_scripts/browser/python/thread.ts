/** A worker as its maker holds it. The page makes the trusted ones, and frame.ts the others. */
import type { FromWorker, ToWorker } from "./protocol";

/** The source of browser/workers/python.ts, put here by the bundler. */
declare const PYTHON_WORKER: string;

export interface Thread {
  /** Gives away the message's bytes. */
  post(message: ToWorker): void;
  end(): void;
}

/** What to transfer with a message, which would otherwise be cloned. */
export function bytesOf(message: ToWorker): ArrayBuffer[] {
  if (message.kind === "file") return [message.bytes];
  return message.kind === "start" && message.snapshot ? [message.snapshot] : [];
}

/** The worker is bound by the content security policy of the document that calls this. */
export function startThread(hear: (message: FromWorker) => void): Thread {
  // In the folder edition, the theme's search puts a stand-in in the place of `Worker`.
  const { NativeWorker = Worker } = window as { NativeWorker?: typeof Worker };
  const url = `data:text/javascript,${encodeURIComponent(PYTHON_WORKER)}`;
  const worker = new NativeWorker(url, { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "failed", message: event.message });
  };
  return {
    post: (message) => worker.postMessage(message, bytesOf(message)),
    end: () => worker.terminate(),
  };
}
