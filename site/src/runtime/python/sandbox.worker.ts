// The throwaway worker that runs a visitor's code, and holds it to the limits.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Execute, Executed } from "../../api/hosts";
import { ended } from "../jobs/program";
import type { SandboxCalls } from "../protocol";
import { serve, tell } from "../workers/serve";
import { addLibrary, bootPython, importScripts, taken } from "./pyodide";

const FILE_TOO_LARGE = 22;
const SIGINT = 2;
const STANDARD_OUTPUT = 1;

let python: PyodideAPI;
let sandbox: { build(): PyProxy; run(...given: unknown[]): PyProxy; clean(): void };
/** Those of the run in progress. */
let [mostMemory, mostOutput] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
let deadline = Number.POSITIVE_INFINITY;
let isFull = false;
/** The limit that the run in progress has passed, whatever the program made of the error. */
let passed: Executed["ending"] | undefined;

/** There is no shared memory on file://, so Python's interrupt flag is a getter that reads the clock. */
function limitTime(): void {
  let polls = 0;
  const flag = {
    get 0() {
      if (++polls % 64 || performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      passed ??= "time_limit";
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(flag as unknown as Uint8Array);
}

/** A refusal to grow reaches Python as a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  let atFirst: number | undefined;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    atFirst ??= this.buffer.byteLength;
    const wasFull = isFull;
    isFull = this.buffer.byteLength + pages * 65536 > atFirst + mostMemory;
    if (isFull !== wasFull) tell(isFull ? "memory_limit" : "time_limit");
    if (isFull) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

/** Ends a flood on standard output. A log may go on, but past a size no more of it is kept. */
function limitOutput(): void {
  const files = python.FS;
  const { write } = files;
  files.write = (...args: Parameters<typeof write>) => {
    const [{ node, fd }, , , length = 0] = args;
    const { usedBytes = 0 } = node as { usedBytes?: number };
    if (usedBytes <= 2 * mostOutput) return write(...args);
    if (fd !== STANDARD_OUTPUT) return length;
    passed ??= "output_limit";
    throw new files.ErrnoError(FILE_TOO_LARGE);
  };
}

function execute(order: Execute): ReturnType<SandboxCalls["run"]> {
  try {
    const given: PyProxy[] = [order.input, order.arguments, order.files].map((each) =>
      python.toPy(each),
    );
    const executed = taken<Executed>(sandbox.run(...given, order.most_output));
    for (const each of given) each.destroy();
    return { executed, spent: false };
  } catch (error) {
    // Recursion through C overflows the browser's own stack, and Pyodide does not survive it.
    if (error instanceof RangeError || /recursion|stack/i.test(String(error)))
      return { executed: ended("stack"), spent: true };
    const detail = String(error).trim().split("\n").pop() ?? "";
    const ending = detail.startsWith("MemoryError") ? "memory_limit" : "crash";
    return { executed: ended(ending, detail), spent: true };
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
        "from gridcount.hosts.page import interpreter, sandbox",
        "interpreter.adapt_to_contest_code()",
      ].join("\n"),
    );
    // In some browsers a channel reaches the page, and a new worker would have channels again.
    for (const name of ["BroadcastChannel", "Worker"]) Reflect.deleteProperty(self, name);
  },
  load({ text, prelude }) {
    sandbox = python.runPython("sandbox.Sandbox")(text, prelude);
    limitTime();
    limitMemory();
    limitOutput();
    return taken(sandbox.build());
  },
  run(order) {
    // Our own copies of the input are not the program's.
    const bytes = [order.input, ...Object.values(order.files)].reduce((n, b) => n + b.length, 0);
    [mostMemory, mostOutput] = [order.megabytes * 2 ** 20 + bytes, order.most_output];
    const started = performance.now();
    [isFull, passed, deadline] = [false, undefined, started + order.milliseconds];
    const { executed, spent } = execute(order);
    deadline = Number.POSITIVE_INFINITY;
    executed.milliseconds = Math.round(performance.now() - started);
    // Leaving a recursion that has filled the memory can take long, or overflow the stack.
    if (isFull && executed.ending !== "exit") passed = "memory_limit";
    if (passed) Object.assign(executed, { ending: passed, detail: "" });
    try {
      sandbox.clean();
    } catch {
      return { executed, spent: true };
    }
    return { executed, spent };
  },
} satisfies SandboxCalls);
