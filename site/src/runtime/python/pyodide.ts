// The worker's side: booting Pyodide from posted bytes.
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { importBytes } from "../bytes";
import type { Bytes, Library, Runtime } from "../protocol";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

let scripts: [{ loadPyodide: typeof loadPyodide }, { default: Options["createPyodideModule"] }];

export async function importScripts(...sources: [loader: Bytes, asm: Bytes]): Promise<void> {
  scripts = (await Promise.all(sources.map(importBytes))) as typeof scripts;
}

export async function bootPython(runtime: Runtime): Promise<PyodideAPI> {
  const [loader, asm] = scripts;

  // No option takes the wasm or the library as bytes, so Pyodide's two fetches are answered here.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? runtime.stdlib : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: runtime.module,
    instance: await WebAssembly.instantiate(runtime.module, imports),
  });
  const python = await loader.loadPyodide({
    // A set of strings must come out in the same order on every run.
    env: { PYTHONHASHSEED: "0" },
    indexURL: "embedded://pyodide/",
    // This option is experimental, which is why Pyodide is pinned to an exact version.
    createPyodideModule: asm.default,
    lockFileContents: { info: runtime.lockInfo, packages: {} } as Options["lockFileContents"],
  });
  self.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;

  // Without an interrupt buffer, WebKit keeps a loop running after the worker is terminated.
  python.setInterruptBuffer(new Uint8Array(1));

  unpackOurOwn(python, runtime.wheel);
  python.runPython("import sys; sys.path.append('/wheel')");
  return python;
}

/** Our package comes in two parts and reads files of its own, so it cannot stay in an archive. */
function unpackOurOwn(python: PyodideAPI, archive: Bytes): void {
  const files = unzipSync(archive, { filter: ({ name }) => name.startsWith("gridcount/") });
  // Quicker than unpackArchive, which does the same in Python.
  for (const [name, data] of Object.entries(files)) {
    python.FS.mkdirTree(`/wheel/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/wheel/${name}`, data);
  }
}

export function addLibrary(python: PyodideAPI, name: Library, archive: Bytes): void {
  unpackOurOwn(python, archive);
  python.FS.writeFile(`/${name}.zip`, archive);
  python.runPython(`import sys; sys.path.append('/${name}.zip')`);
}

/** A copy of a Python value, which is then let go. */
export function taken<T>(proxy: PyProxy): T {
  const value = proxy.toJs({ dict_converter: Object.fromEntries });
  proxy.destroy();
  return value;
}
