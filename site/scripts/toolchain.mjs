// The C++ compiler as the page gets it: Clang, the files that it needs, and a precompiled header.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesUnder, headers } from "./headers.mjs";
import { hash, kept } from "./kept.mjs";
import { libraries, PLATFORM } from "./libraries.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const packaged = (name) => read(`../node_modules/@yowasp/clang/gen/${name}`);
const hashOf = (files) => hash(...Object.entries(files).flat());

const SMALL_MODULES = ["llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const RUNTIME = read("../../py/gridcount/programs/cpp/runtime.c");
const FLAGS = JSON.parse(read("../src/runtime/cpp/flags.json"));

function keptLibraries(zig, included) {
  const recipe = [
    read("libraries.mjs"),
    ...FLAGS.any,
    read("../../py/tooling/requirements-zig.txt"),
  ];
  const version = hash(hashOf(included), hashOf(filesUnder(PLATFORM)), ...recipe);
  return kept(`libraries-${version}.a`, () => libraries(zig, included, FLAGS.any));
}

/** With what only the page's own compiler can make. `script` is src/runtime/cpp/clang.ts. */
async function completed(files, script) {
  const named = `${script}\n//# sourceURL=clang.js`;
  const clang = await import(`data:text/javascript,${encodeURIComponent(named)}`);
  await clang.load(new WebAssembly.Module(packaged("llvm.core.wasm")), files);
  const made = ({ made, messages }) => {
    if (!made) throw new Error(messages);
    return made;
  };
  const runtime = { language: "c", standard: "gnu17", flags: [], files: { "solution.c": RUNTIME } };
  return {
    ...files,
    "lib/runtime.o": made(await clang.objectFrom(runtime)),
    "shipped.pch": made(await clang.precompile(FLAGS.shipped.standard, FLAGS.shipped.headers)),
  };
}

/** The two large assets, each under the 25 MiB that some hosts allow a file. */
export async function toolchain(zig, script) {
  const included = headers(join(zig, "lib"));
  const files = {
    ...included,
    ...Object.fromEntries(SMALL_MODULES.map((name) => [name, packaged(name)])),
    "lib/libraries.a": await keptLibraries(zig, included),
  };
  const version = hash(hashOf(files), RUNTIME, script, read("toolchain.mjs"));
  // Stored, not deflated: the whole is gzipped later, which comes out smaller.
  const zipped = async () =>
    zipSync(await completed(files, script), { level: 0, mtime: "2020-01-01T00:00:00" });
  return { clang: packaged("llvm.core.wasm"), system: await kept(`system-${version}.zip`, zipped) };
}
