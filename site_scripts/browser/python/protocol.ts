/** The messages between a page and its Python worker. */

/** `rest` is the standard modules that our code does not import. Python starts without it. */
export type RuntimeFile = "loader" | "module" | "wasm" | "stdlib" | "site" | "rest";

export type ToWorker =
  | { kind: "refuse-wasm-gc" }
  | { kind: "file"; name: RuntimeFile; bytes: ArrayBuffer }
  | { kind: "start"; snapshot?: ArrayBuffer; makeSnapshot: boolean; sealed: boolean }
  | { kind: "call"; target: string; json: string };

export type FromWorker =
  | { kind: "started"; snapshot?: ArrayBuffer }
  | { kind: "news"; json: string }
  | { kind: "needs-rest" }
  | { kind: "result"; json: string }
  | { kind: "failed"; message: string };
