// Usage: bundle.mjs RUNTIME DIST [URL]. Writes DIST/site/ and DIST/gridcount.html.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { gzip, hash } from "./gzip.mjs";
import { notices } from "./notices.mjs";
import { hostedPage, offlinePage } from "./pages.mjs";
import { withoutDynamicLinking } from "./patches.mjs";

const [runtime, dist, url = ""] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
const read = (...path) => readFileSync(join(...path));
const pyodide = (name) => read(root, "node_modules", "pyodide", name);

/** The script made from `entry`, and the style sheet if it imports any. */
function bundle(entry, format, define = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [join("src", entry)],
    bundle: true,
    minify: true,
    write: false,
    outdir: "unwritten",
    charset: "utf8",
    // Old enough that a browser which cannot run Pyodide can still show the page that says so.
    target: "es2020",
    loader: { ".py": "text" },
    format,
    define,
  });
  return outputFiles.map(({ text }) => text);
}

// Every asset is gzipped here and unpacked by the page, so that no host's habits matter.
const wheel = readdirSync(runtime).find((name) => name.endsWith(".whl"));
const assets = Object.entries({
  wasm: pyodide("pyodide.asm.wasm"),
  asm: Buffer.from(withoutDynamicLinking(pyodide("pyodide.asm.mjs"))),
  loader: pyodide("pyodide.mjs"),
  stdlib: read(runtime, "stdlib.zip"),
  wheel: read(runtime, wheel),
  library: read(runtime, "library.zip"),
  detector: read(runtime, "detector.zip"),
  editor: Buffer.from(bundle("tabs/check/codemirror.ts", "esm")[0]),
  notices: Buffer.from(notices(root)),
}).map(([name, data]) => ({
  name,
  file: `assets/${name}-${hash(data)}.gz`,
  size: data.length,
  packed: gzip(data),
}));

const [script, style] = bundle("main.tsx", "iife");
const page = {
  template: read(root, "index.html").toString(),
  icon: read(root, "public", "icon.svg").toString(),
  style,
  script,
  build: {
    ...JSON.parse(read(runtime, "data.json")),
    url,
    lockInfo: JSON.parse(pyodide("pyodide-lock.json")).info,
    workers: {
      solver: bundle("runtime/solver.worker.ts", "esm")[0],
      sandbox: bundle("runtime/sandbox.worker.ts", "esm")[0],
    },
    assets: Object.fromEntries(
      assets.map(({ name, file, size, packed }) => [name, { file, size, sent: packed.length }]),
    ),
  },
};
page.build.version = hash(JSON.stringify(page));

const site = join(dist, "site");
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });
cpSync(join(root, "public"), site, { recursive: true });
const offline = offlinePage(page, assets);
const release = JSON.stringify({ version: page.build.version, assets: page.build.assets });
for (const [name, data] of [
  ["index.html", hostedPage(page)],
  ["gridcount.html", offline],
  ["../gridcount.html", offline],
  ["NOTICES.txt", notices(root)],
  ["service-worker.js", bundle("runtime/service-worker.ts", "iife", { RELEASE: release })[0]],
  ...assets.map(({ file, packed }) => [file, packed]),
]) {
  writeFileSync(join(site, name), data);
}
console.log(`${site}\n${join(dist, "gridcount.html")}`);
