// The long-lived worker that runs gridcount itself.
import type { PyodideAPI } from "pyodide";
import type { SolverCalls } from "./protocol";
import { addLibrary, bootPython, importScripts } from "./python";
import { serve } from "./serve";

let python: PyodideAPI;
let handle: SolverCalls["handle"];

serve({
  importScripts,
  async boot(runtime) {
    python = await bootPython(runtime);
    handle = python.runPython("from gridcount.bridge import handle; handle");
  },
  addLibrary: (name, archive) => addLibrary(python, name, archive),
  handle: (request) => handle(request),
} satisfies SolverCalls);
