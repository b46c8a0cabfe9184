/**
 * Python's worker. It starts from a data: URL, so it has no origin: it can reach neither the
 * site's storage nor, from a folder, its files. The page hands it the runtime as bytes.
 * One that may run a reader's code has no network either: see python/sealed.ts.
 */
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { gunzip } from "../python/gunzip";
import type { FromWorker, RuntimeFile, ToWorker } from "../python/protocol";
import { refuseWasmGc } from "../python/wasm-gc";

/** The head of Pyodide's lock file, put here by the bundler. The site uses none of its packages. */
declare const PYODIDE_INFO: object;

type Start = Extract<ToWorker, { kind: "start" }>;
type Call = (target: string, json: string, post: (json: string) => void) => string | undefined;

const WARM_UP = `
import sitecustomize, sys
sys.path.append("/site.zip")
from site_scripts.engine.rendering import warm_up
warm_up()
sitecustomize.started()`;

// A snapshot holds the generator's state too, so every visit would draw the same numbers.
const RESEED = "import random; random.seed()";

const ADD_REST = `
from site_scripts.engine.standard_library import add_rest
add_rest("/rest.bin")`;

// In a worker, Firefox 115 lets the first two past the policy. A nested worker would have them anew.
const UNPOLICED = "EventSource FontFace Worker";

// Taken before `refuseWasmGc` replaces it.
const { compile } = WebAssembly;
const files = new Map<RuntimeFile, Promise<unknown>>();
let pyodide: PyodideAPI;
let call: Call;

const send = (message: FromWorker, transfer: ArrayBuffer[] = []) => postMessage(message, transfer);

function importBytes(source: ArrayBuffer) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(source))}`);
}

/**
 * Pyodide's large module, which is one function. Imported, it would have megabytes of data: URL
 * for an address, and reading that again and again takes longer than running it.
 */
function evaluate(source: ArrayBuffer): unknown {
  const text = new TextDecoder().decode(source).replaceAll("import.meta.url", '"file:///"');
  return new Function(`"use strict"; return (${text.replace(/export default \w+;\s*$/, "")})`)();
}

async function unpack(name: RuntimeFile, bytes: ArrayBuffer): Promise<unknown> {
  if (name === "loader") return importBytes(bytes);
  if (name === "module") return evaluate(bytes);
  if (name === "wasm") return compile(bytes);
  const content = await gunzip(bytes).arrayBuffer();
  if (name !== "rest") return content;
  pyodide.FS.writeFile("/rest.bin", new Uint8Array(content));
  return pyodide.runPython(ADD_REST);
}

const file = <Content = ArrayBuffer>(name: RuntimeFile) => files.get(name) as Promise<Content>;

/** Answers Pyodide's two downloads from what is already here. A true response would copy it twice. */
function standInForNetwork(stdlib: ArrayBuffer, module: WebAssembly.Module): void {
  self.fetch = async (url) => {
    if (!/(python_stdlib\.zip|pyodide\.asm\.wasm)$/.test(String(url)))
      throw new TypeError("Python has no network here.");
    return Object.assign(new Response(), { arrayBuffer: async () => stdlib });
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}

/**
 * No Python starts in a browser that has not passed the frame's policy on to its worker. The policy
 * forbids even this address, which asks nothing of any host. The console notes the refusal.
 */
async function requireSeal(): Promise<void> {
  const answer = await fetch("data:,this-must-be-refused").catch(() => undefined);
  if (answer) throw new Error("This worker could reach the network");
  for (const name of UNPOLICED.split(" ")) Reflect.deleteProperty(self, name);
}

async function start({ snapshot, makeSnapshot, sealed }: Start): Promise<void> {
  if (sealed) await requireSeal();
  standInForNetwork(await file("stdlib"), await file<WebAssembly.Module>("wasm"));
  const loader = await file<{ loadPyodide: typeof loadPyodide }>("loader");
  pyodide = await loader.loadPyodide({
    indexURL: "file:///runtime/",
    createPyodideModule: await file<PyodideConfig["createPyodideModule"]>("module"),
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    // These two options are private, which is why Pyodide's version is pinned.
    ...{ _loadSnapshot: snapshot, _makeSnapshot: makeSnapshot },
  });
  pyodide.FS.writeFile("/site.zip", new Uint8Array(await file("site")));
  pyodide.runPython(snapshot ? RESEED : WARM_UP);
  const made = makeSnapshot ? trySnapshot(pyodide) : undefined;
  call = pyodide.pyimport("site_scripts.engine.bridge").call;
  send({ kind: "started", snapshot: made }, made ? [made] : []);
}

function trySnapshot(pyodide: object): ArrayBuffer | undefined {
  try {
    return (pyodide as { makeMemorySnapshot(): Uint8Array<ArrayBuffer> }).makeMemorySnapshot()
      .buffer;
  } catch (error) {
    console.warn("Later pages will start Python from scratch:", error);
    return undefined;
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "refuse-wasm-gc") refuseWasmGc();
    else if (data.kind === "file") files.set(data.name, unpack(data.name, data.bytes));
    else if (data.kind === "start") await start(data);
    else {
      await file("rest");
      const json = call(data.target, data.json, (news) => send({ kind: "news", json: news }));
      send(json === undefined ? { kind: "needs-rest" } : { kind: "result", json });
    }
  } catch (error) {
    send({ kind: "failed", message: String(error) });
  }
};
