// The long-lived worker that runs gridcount itself.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { SolverCalls } from "../protocol";
import { addLibrary, bootPython, importScripts, taken } from "../python/pyodide";
import { serve } from "../workers/serve";

/** Not in the page's own scope, and so not in its types. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const GLUE = `
from gridcount.bridge import handle
from gridcount.core.attachments import Attachment

def attached(given):
    if isinstance(given, memoryview):
        return bytes(given)
    def piece(start, end):
        data = given["piece"](start, end)
        return None if data is None else data.to_bytes()
    return Attachment(given["size"], piece)

def answer(request, given):
    made = []
    # Converted at one go: a proxy for each item would slow a stress test.
    return [handle(request, [*map(attached, given.to_py())], made), *made]

answer`;

let python: PyodideAPI;
let answer: (request: string, given: unknown[]) => PyProxy;

function readable(file: Blob | ArrayBuffer) {
  if (file instanceof ArrayBuffer) {
    const bytes = new Uint8Array(file);
    return {
      size: bytes.length,
      piece: (start: number, end: number) => bytes.subarray(start, end),
    };
  }
  const piece = (start: number, end: number) => {
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, end)));
    } catch {
      // It was changed or removed after it was chosen. Python says which file that is.
      return undefined;
    }
  };
  return { size: file.size, piece };
}

serve({
  importScripts,
  async boot(runtime) {
    python = await bootPython(runtime);
    answer = python.runPython(GLUE);
  },
  addLibrary: (name, archive) => addLibrary(python, name, archive),
  handle(request, given) {
    const attached = given.map((each) => (each instanceof Uint8Array ? each : readable(each)));
    return taken(answer(request, attached));
  },
} satisfies SolverCalls);
