// The throwaway worker that runs a visitor's code, and holds it to the limits.
import type { PyodideAPI } from "pyodide";
import type { SandboxCalls } from "./protocol";
import { addLibrary, bootPython, importScripts } from "./python";
import { serve, tell } from "./serve";

const FILE_TOO_LARGE = 22;
const SIGINT = 2;
const STANDARD_OUTPUT = 1;

let python: PyodideAPI;
let sandbox: { build(): string; run(input: string, argument: string): string; clean(): void };
let deadline = Number.POSITIVE_INFINITY;
let isFull = false;
/** The limit that the run in progress has passed, whatever the program made of the error. */
let passed = "";

/** There is no shared memory on file://, so Python's interrupt flag is a getter that reads the clock. */
function limitTime(): void {
  let polls = 0;
  const flag = {
    get 0() {
      if (++polls % 64 || performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      passed ||= "time_limit";
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(flag as unknown as Uint8Array);
}

/** A refusal to grow reaches Python as a MemoryError. */
function limitMemory(bytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  let most: number | undefined;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    most ??= this.buffer.byteLength + bytes;
    const wasFull = isFull;
    isFull = this.buffer.byteLength + pages * 65536 > most;
    if (isFull !== wasFull) tell(isFull ? "memory_limit" : "time_limit");
    if (isFull) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

/** Ends a flood on standard output. A log may go on, but past a size no more of it is kept. */
function limitOutput(bytes: number): void {
  const files = python.FS;
  const { write } = files;
  files.write = (...args: Parameters<typeof write>) => {
    const [{ node, fd }, , , length = 0] = args;
    const { usedBytes = 0 } = node as { usedBytes?: number };
    if (usedBytes <= 2 * bytes) return write(...args);
    if (fd !== STANDARD_OUTPUT) return length;
    passed ||= "output_limit";
    throw new files.ErrnoError(FILE_TOO_LARGE);
  };
}

function execute(input: string, argument: string): ReturnType<SandboxCalls["run"]> {
  try {
    const { output, errors, files, fault, detail, line } = JSON.parse(sandbox.run(input, argument));
    return { output, errors, files, fault, detail, line, spent: false };
  } catch (error) {
    // Recursion through C overflows the browser's own stack, and Pyodide does not survive it.
    const overflow = error instanceof RangeError || /recursion|stack/i.test(String(error));
    const detail = overflow ? "StackOverflow" : (String(error).trim().split("\n").pop() ?? "");
    const fault = detail.startsWith("MemoryError") ? "memory_limit" : "runtime_error";
    return { output: "", errors: "", files: {}, fault, detail, line: 0, spent: true };
  }
}

serve({
  importScripts,
  async boot(runtime) {
    python = await bootPython(runtime);
  },
  addLibrary: (name, archive) => addLibrary(python, name, archive),
  confine() {
    python.runPython(
      [
        "from gridcount.check.browser import interpreter, sandbox",
        "interpreter.adapt_to_contest_code()",
      ].join("\n"),
    );
    // In some browsers a channel reaches the page, and a new worker would have channels again.
    for (const name of ["BroadcastChannel", "Worker"]) Reflect.deleteProperty(self, name);
  },
  build({ text, prelude, megabytes, mostOutput }) {
    limitTime();
    limitMemory(megabytes * 2 ** 20);
    limitOutput(mostOutput);
    sandbox = python.runPython("sandbox.Sandbox")(text, prelude);
    return JSON.parse(sandbox.build());
  },
  run(input, argument, milliseconds) {
    [isFull, passed, deadline] = [false, "", performance.now() + milliseconds];
    const run = execute(input, argument);
    deadline = Number.POSITIVE_INFINITY;
    // Leaving a recursion that has filled the memory can take long, or overflow the stack.
    if (isFull && run.fault) passed = "memory_limit";
    if (passed) Object.assign(run, { fault: passed, detail: "" });
    try {
      sandbox.clean();
    } catch {
      run.spent = true;
    }
    return run;
  },
} satisfies SandboxCalls);
