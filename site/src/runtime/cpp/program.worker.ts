// The throwaway worker that runs a visitor's C++, in a new instance each time, within the limits.
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import type { Plan } from "../../api/check";
import type { Bytes } from "../protocol";
import { EMPTY_RUN } from "../runner";
import { serve, tell } from "../serve";
import { CALLS_PER_STACK, withChainedStacks } from "./chained";
import { type ProgramCalls, STACK_OVERFLOW, stackBytes } from "./protocol";
import { STEPS_PER_TICK, withTicks } from "./ticking";

type Exports = { memory: WebAssembly.Memory; _start(): void } & Record<number, () => void>;

/** Not in every browser. `promising` also gives a call stack twice as deep as a worker's own. */
const { promising = (start) => start, Suspending } = WebAssembly as {
  promising?(start?: () => void): (() => unknown) | undefined;
  Suspending?: new (work: (entry: number) => Promise<void>) => () => void;
};

/** The name that runtime.c opens in place of any file that is not there. */
const INPUT = "game.in";
const MEGABYTE = 2 ** 20;
/** The far end of the stack, which a write through a null pointer lands in. */
const NULL_BYTES = 1024;
const SAMPLE_BYTES = 2 ** 18;
const TIME_OF_DAY = 0;
const MOST_CALLS = 2 ** 21;

class LimitPassed extends Error {}

let bytes: Bytes;
let program: WebAssembly.Module;
let chained: WebAssembly.Module | undefined;
let plan: Plan;
let deadline = 0;
let latest = 0n;

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const imports = () => WebAssembly.Module.imports(program).map(({ name }) => name);

function tick(): number {
  if (performance.now() > deadline) throw new LimitPassed("time_limit");
  return STEPS_PER_TICK;
}

/** One run's streams and files. */
function surroundings(input: string, argument = "") {
  const given = new TextEncoder().encode(input);
  const folder = new PreopenDirectory("/", new Map([[INPUT, new File(given)]]));
  const streams = { output: "", errors: "" };
  const stream = (name: keyof typeof streams) => {
    const decoder = new TextDecoder();
    let written = 0;
    return new ConsoleStdout((bytes) => {
      const isHazard = name === "errors" && bytes[0] === plan.hazardMark.charCodeAt(0);
      if (isHazard) return tell(decode(bytes));
      written += bytes.length;
      if (written <= plan.mostOutput) streams[name] += decoder.decode(bytes, { stream: true });
      else if (name === "output") throw new LimitPassed("output_limit");
    });
  };
  const descriptors = [new OpenFile(new File(given)), stream("output"), stream("errors"), folder];
  const wasi = new WASI(argument ? ["solution", argument] : ["solution"], [], descriptors, {
    debug: false,
  });

  const files = () =>
    [...folder.dir.contents].flatMap(([name, file]) =>
      file instanceof File ? [{ name, data: file.data }] : [],
    );
  const write = wasi.wasiImport.fd_write;
  wasi.wasiImport.fd_write = (descriptor: number, ...rest: unknown[]) => {
    tick();
    const open = wasi.fds[descriptor];
    // A log may go on, but no more of it is kept. If the file is the answer, it is too long already.
    if (open instanceof OpenFile && open.file.data.length > plan.mostOutput)
      open.fd_write = ({ length }) => ({ ret: 0, nwritten: length });
    return write?.(descriptor, ...rest);
  };
  const readClock = wasi.wasiImport.clock_time_get;
  wasi.wasiImport.clock_time_get = (clock: number, precision: bigint, at: number) => {
    const status = readClock?.(clock, precision, at);
    // The browser's clock stops at milliseconds. A program that draws on the rest must not get zeros.
    const memory = new DataView(wasi.inst.exports.memory.buffer);
    const nanoseconds = memory.getBigUint64(at, true) + BigInt(Math.floor(Math.random() * 1e6));
    if (clock === TIME_OF_DAY) {
      latest = nanoseconds > latest ? nanoseconds : latest + 1n;
      memory.setBigUint64(at, latest, true);
    }
    return status;
  };
  const written = () => {
    const texts = files().map(({ name, data }) => [name, decode(data)]);
    const changed = texts.filter(([name, text]) => name !== INPUT || text !== input);
    return { ...streams, files: Object.fromEntries(changed) };
  };
  return { wasi, written };
}

async function instantiate(module: WebAssembly.Module, wasi: WASI): Promise<Exports> {
  let heap = 0;
  const grow = (bytes: number) => {
    heap += bytes >>> 0;
    if (heap > plan.megabytes * MEGABYTE) throw new LimitPassed("memory_limit");
  };
  let calls = 0;
  const onNewStack = async (entry: number) => {
    calls += CALLS_PER_STACK;
    if (calls > MOST_CALLS) throw new RangeError("call stack");
    // The caller is suspended first, or the stacks would nest in the worker's own.
    await undefined;
    await promising(exports[entry])?.();
    calls -= CALLS_PER_STACK;
  };
  const deeper = Suspending ? new Suspending(onNewStack) : onNewStack;
  const given = { wasi_snapshot_preview1: wasi.wasiImport, gridcount: { grow, deeper, tick } };
  const exports = (await WebAssembly.instantiate(module, given)).exports as Exports;
  wasi.inst = { exports };
  return exports;
}

/** The verdict on a run that `error` ended, and what to show of it. */
function ending(error: unknown): [fault: string, detail: string] {
  if (error instanceof LimitPassed) return [error.message, ""];
  if (error instanceof WASIProcExit) return ["runtime_error", `exit status ${error.code}`];
  const { message } = error as Error;
  if (/call stack|recursion/i.test(message)) return ["runtime_error", STACK_OVERFLOW];
  return ["runtime_error", /unreachable/i.test(message) ? "abort" : message];
}

/** A judge counts the memory that was touched. All that shows here is what is no longer zero. */
function usesTooMuch(memory: Uint32Array): boolean {
  const most = plan.megabytes * MEGABYTE;
  if (memory.byteLength - stackBytes(plan) <= most) return false;
  let used = 0;
  for (let at = 0; at < memory.length; at += SAMPLE_BYTES / 4) {
    if (memory[at] || memory[at + 1]) used += SAMPLE_BYTES;
  }
  return used > most;
}

serve({
  async load(built, planned, ticking) {
    [bytes, plan] = [built, planned];
    program = await WebAssembly.compile(bytes);
    if (ticking) {
      bytes = withTicks(bytes, imports());
      program = await WebAssembly.compile(bytes);
    }
    const { memory } = await instantiate(program, surroundings("").wasi);
    return Math.floor((memory.buffer.byteLength - stackBytes(plan)) / MEGABYTE);
  },

  async run(input, argument, allowed, deep) {
    if (deep && !Suspending)
      return { ...EMPTY_RUN, fault: "runtime_error", detail: STACK_OVERFLOW };
    if (deep) chained ??= await WebAssembly.compile(withChainedStacks(bytes, imports()));
    const { wasi, written } = surroundings(input, argument);
    const { memory, _start } = await instantiate((deep && chained) || program, wasi);
    let [fault, detail] = ["", ""];
    const started = performance.now();
    deadline = started + allowed;
    try {
      await promising(_start)?.();
    } catch (error) {
      if (!(error instanceof WASIProcExit && error.code === 0)) [fault, detail] = ending(error);
    }
    const milliseconds = Math.round(performance.now() - started);
    const words = new Uint32Array(memory.buffer);
    if (!fault && words.subarray(0, NULL_BYTES / 4).some(Boolean))
      [fault, detail] = ["runtime_error", "a write through a null pointer"];
    if (!fault && usesTooMuch(words)) fault = "memory_limit";
    const megabytes = Math.ceil((words.byteLength - stackBytes(plan)) / MEGABYTE);
    return { ...EMPTY_RUN, ...written(), fault, detail, milliseconds, megabytes };
  },
} satisfies ProgramCalls);
