// Usage: bundle.mjs RUNTIME ZIG DIST [URL]. Writes DIST/site/ and the two offline files.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { asset, hash } from "./kept.mjs";
import { notices } from "./notices.mjs";
import { hostedPage, offlinePage, withAssets } from "./pages.mjs";
import { forThePage, withoutDynamicLinking } from "./patches.mjs";
import { toolchain } from "./toolchain.mjs";

const [runtime, zig, dist, url = ""] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
const read = (...path) => readFileSync(join(...path));
const pyodide = (name) => read(root, "node_modules", "pyodide", name);

const patchedClang = {
  name: "clang",
  setup: ({ onLoad }) =>
    onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, ({ path }) => ({
      contents: forThePage(read(path)),
    })),
};

/** The script made from `entry`, and the style sheet if it imports any. */
async function bundle(entry, format, define = {}) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [join("src", entry)],
    bundle: true,
    minify: true,
    write: false,
    outdir: "unwritten",
    charset: "utf8",
    // Old enough that a browser which cannot run Pyodide can still show the page that says so.
    target: "es2020",
    loader: { ".py": "text", ".cpp": "text" },
    external: ["node:*"],
    plugins: [patchedClang],
    format,
    define: { "import.meta.url": '"embedded://gridcount/"', ...define },
  });
  return outputFiles.map(({ text }) => text);
}

const script = async (entry) => Buffer.from((await bundle(entry, "esm"))[0]);
const packAll = (files) => Promise.all(Object.entries(files).map((file) => asset(...file)));

const wheel = readdirSync(runtime).find((name) => name.endsWith(".whl"));
const assets = await packAll({
  wasm: pyodide("pyodide.asm.wasm"),
  asm: Buffer.from(withoutDynamicLinking(pyodide("pyodide.asm.mjs"))),
  loader: pyodide("pyodide.mjs"),
  stdlib: read(runtime, "stdlib.zip"),
  wheel: read(runtime, wheel),
  library: read(runtime, "library.zip"),
  detector: read(runtime, "detector.zip"),
  editor: await script("tabs/check/codemirror.ts"),
  notices: Buffer.from(notices(root, zig)),
});
// Nobody gets these until they run C++.
const compiler = await packAll({
  ...(await toolchain(zig, await script("runtime/cpp/clang.ts"))),
  compiler: await script("runtime/cpp/compiler.worker.ts"),
  program: await script("runtime/cpp/program.worker.ts"),
});
const described = (list) =>
  Object.fromEntries(
    list.map(({ name, file, size, packed }) => [name, { file, size, sent: packed.length }]),
  );

const [main, style] = await bundle("main.tsx", "iife");
const page = {
  template: read(root, "index.html").toString(),
  icon: read(root, "public", "icon.svg").toString(),
  style,
  script: main,
  build: {
    ...JSON.parse(read(runtime, "data.json")),
    url,
    lockInfo: JSON.parse(pyodide("pyodide-lock.json")).info,
    workers: {
      solver: String(await script("runtime/solver/solver.worker.ts")),
      sandbox: String(await script("runtime/python/sandbox.worker.ts")),
    },
    assets: described([...assets, ...compiler]),
  },
};
page.build.version = hash(JSON.stringify(page));

const site = join(dist, "site");
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });
cpSync(join(root, "public"), site, { recursive: true });
const offline = offlinePage(page, assets);
const release = JSON.stringify({ version: page.build.version, assets: described(assets) });
for (const [name, data] of [
  ["index.html", hostedPage(page)],
  ["gridcount.html", offline],
  ["../gridcount.html", offline],
  ["../gridcount-full.html", withAssets(offline, compiler)],
  ["NOTICES.txt", notices(root, zig)],
  [
    "service-worker.js",
    (await bundle("runtime/assets/service-worker.ts", "iife", { RELEASE: release }))[0],
  ],
  ...[...assets, ...compiler].map(({ file, packed }) => [file, packed]),
]) {
  writeFileSync(join(site, name), data);
}
console.log(
  ["site", "gridcount.html", "gridcount-full.html"].map((name) => join(dist, name)).join("\n"),
);
