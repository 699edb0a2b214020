// The C++ compiler as the page gets it: Clang, the files that it needs, and a precompiled header.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { hash, kept } from "./kept.mjs";
import { forThePage, withCheckedIndex, withLaxComparisons } from "./patches.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const packaged = (name) => read(`../node_modules/@yowasp/clang/gen/${name}`);

const SMALL_MODULES = ["llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
/** Most of the package's files are for other processors, languages or ways to link. */
const WANTED = [
  /^include\/c\+\+\/v1\/(?!__cxx03|experimental|ext\/)/,
  /^include\/wasm32-wasip1\/(?!net|arpa)/,
  /^include\/(std\w+|__std\w+|__float\w+|float|limits|inttypes|iso646|tgmath|unwind)\.h$/,
  /^lib\/.*(?<!profile|no-floating-point)\.[ao]$/,
];
const PATCHED = {
  "include/c++/v1/__vector/vector.h": withCheckedIndex,
  "include/c++/v1/__algorithm/comp.h": withLaxComparisons,
};
const OURS = {
  "include/prelude.h": "../toolchain/prelude.h",
  "include/c++/v1/bits/stdc++.h": "../../py/gridcount/programs/cpp/include/bits/stdc++.h",
};
const RUNTIME = "../../py/gridcount/programs/cpp/runtime.c";
const FLAGS = "../src/runtime/cpp/flags.json";

export const clangScript = () => forThePage(packaged("bundle.js"));

/** The files of a tar archive, by path. */
function untar(archive) {
  const files = {};
  for (let at = 0; archive[at]; ) {
    const field = (start, end) => archive.toString("utf8", at + start, at + end).split("\0")[0];
    const size = Number.parseInt(field(124, 136), 8);
    if (field(156, 157) === "0") files[field(0, 100)] = archive.subarray(at + 512, at + 512 + size);
    at += 512 + Math.ceil(size / 512) * 512;
  }
  return files;
}

function systemFiles() {
  const all = Object.entries(untar(packaged("llvm-resources.tar")));
  const files = Object.fromEntries(all.filter(([path]) => WANTED.some((kind) => kind.test(path))));
  for (const [path, patch] of Object.entries(PATCHED))
    files[path] = Buffer.from(patch(files[path]));
  for (const [path, source] of Object.entries(OURS)) files[path] = read(source);
  return files;
}

/** Runs the page's own compiler on `files`, and gives what it writes as "out". */
async function compiler(system) {
  const usr = {};
  for (const [path, data] of Object.entries(system)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((above, name) => {
      above[name] ??= {};
      return above[name];
    }, usr);
    folder[names.at(-1)] = data;
  }
  const compiled = (name) => [name, new WebAssembly.Module(packaged(name))];
  const modules = Object.fromEntries(["llvm.core.wasm", ...SMALL_MODULES].map(compiled));
  globalThis.llvmFiles = { modules: () => modules, filesystem: () => ({ usr }) };
  const script = `${clangScript()}\n//# sourceURL=clang.js`;
  const { runClang } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  const options = { decodeASCII: false, fetchProgress() {} };
  await runClang(null, {}, options);
  return async (words, files) => (await runClang([...words, "-o", "out"], files, options)).out;
}

async function makeFiles() {
  const flags = JSON.parse(read(FLAGS));
  const system = systemFiles();
  const compile = await compiler(system);
  const runtime = await compile(["clang", ...flags.any, "-c", "runtime.c"], {
    "runtime.c": read(RUNTIME),
  });
  const header = await compile([
    ...["clang++", ...flags.any, ...flags.cpp, `-std=${flags.precompiledStandard}`],
    ...["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"],
    ...["-x", "c++-header", "/usr/include/c++/v1/bits/stdc++.h"],
  ]);
  const files = { ...system, "lib/runtime.o": runtime, "include/stdc++.pch": header };
  for (const name of SMALL_MODULES) files[name] = packaged(name);
  // Stored, not deflated: the whole is gzipped later, which comes out smaller.
  return zipSync(files, { level: 0, mtime: "2020-01-01T00:00:00" });
}

/** The two large assets, each well under the 25 MiB that some hosts allow a file. */
export async function toolchain() {
  const sources = [...Object.values(OURS), RUNTIME, FLAGS, "toolchain.mjs", "patches.mjs"];
  const version = hash(...sources.map(read), packaged("../package.json"));
  return {
    clang: packaged("llvm.core.wasm"),
    system: await kept(`system-${version}.zip`, makeFiles),
  };
}
