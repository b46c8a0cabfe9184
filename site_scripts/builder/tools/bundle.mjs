// Bundles the scripts and styles into the folder given, under names that change with their content.
// Each NAME.bundle.ts or NAME.bundle.css, wherever it is, gives the bundle NAME.
// Scripts are classic ones, since a page opened from a folder cannot load modules.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, posix } from "node:path";
import { build } from "esbuild";

const [outdir = ""] = process.argv.slice(2);
// Pyodide's own list, except that it needs a module worker, which Firefox 112 lacks.
const target = ["chrome112", "firefox115", "safari16.4"];
const shared = { bundle: true, minify: true, target };
const sources = readdirSync(".", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .sort();
const { info } = createRequire(import.meta.url)("pyodide/pyodide-lock.json");

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function asText(entry, define = {}) {
  const { outputFiles } = await build({ ...shared, entryPoints: [entry], write: false, define });
  return outputFiles[0]?.text ?? "";
}

/** @param {string} pattern A path from browser/styles, in which `*` is any name. */
function importsFor(pattern) {
  const fits = new RegExp(`^${posix.join("browser/styles", pattern).replaceAll("*", "[^/]+")}$`);
  return sources.map((path) => (fits.test(path) ? `@import "../../${path}";` : "")).join("");
}

/** @type {import("esbuild").Plugin} */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /widgets\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/@import "(.*\*.*)";/g, (_, pattern) =>
        importsFor(pattern),
      ),
      loader: "css",
    }));
    // Every browser that can run Pyodide reads WOFF2.
    bundler.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/,\s*url\([^)]+\.(woff|ttf)\)[^,;]+/g, ""),
      loader: "css",
    }));
  },
};

const entries = sources
  .filter((path) => path.includes(".bundle."))
  .map((path) => ({ in: `./${path}`, out: basename(path).split(".")[0] ?? "" }));

const PYODIDE_INFO = JSON.stringify(info);
const PYTHON_WORKER = JSON.stringify(await asText("./browser/workers/python.ts", { PYODIDE_INFO }));
const SEALED_FRAME = JSON.stringify(await asText("./browser/python/frame.ts", { PYTHON_WORKER }));

const { metafile } = await build({
  ...shared,
  entryPoints: entries,
  entryNames: "[name]-[hash]",
  outdir,
  metafile: true,
  loader: { ".woff2": "file" },
  plugins: [styles],
  define: { PYTHON_WORKER, SEALED_FRAME },
});

const bundles = Object.fromEntries(
  Object.entries(metafile.outputs).flatMap(([path, { entryPoint }]) =>
    entryPoint ? [[basename(entryPoint).split(".")[0], basename(path)]] : [],
  ),
);
const serviceWorker = await asText("./browser/workers/offline.ts");
writeFileSync(join(outdir, "bundles.json"), JSON.stringify({ bundles, serviceWorker }));
