// The throwaway worker that runs a visitor's C++, in a new instance each time, within the limits.
import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Execute, Executed } from "../../api/hosts";
import { ended, endedBadly } from "../jobs/program";
import type { Bytes } from "../protocol";
import { serve, tell } from "../workers/serve";
import { CALLS_PER_STACK, withChainedStacks } from "./chained";
import { surroundings } from "./files";
import { MEGABYTE, type ProgramCalls } from "./protocol";
import { STEPS_PER_TICK, withTicks } from "./ticking";

type Exports = { memory: WebAssembly.Memory; _start(): void } & Record<number, () => void>;

/** Not in every browser. `promising` also gives a call stack twice as deep as a worker's own. */
const { promising = (start) => start, Suspending } = WebAssembly as {
  promising?(start?: () => void): (() => unknown) | undefined;
  Suspending?: new (work: (entry: number) => Promise<void>) => () => void;
};

/** The far end of the stack, which a write through a null pointer lands in. */
const NULL_BYTES = 1024;
const SAMPLE_BYTES = 2 ** 18;
const TIME_OF_DAY = 0;
const MOST_CALLS = 2 ** 21;

class LimitPassed extends Error {}

let bytes: Bytes;
let program: WebAssembly.Module;
let chained: WebAssembly.Module | undefined;
let stackBytes = 0;
let mostBytes = 0;
let deadline = 0;
let latest = 0n;

const imports = () => WebAssembly.Module.imports(program).map(({ name }) => name);

function tick(): number {
  if (performance.now() > deadline) throw new LimitPassed("time_limit");
  return STEPS_PER_TICK;
}

function flood(): never {
  throw new LimitPassed("output_limit");
}

function withFineClock(wasi: WASI): WASI {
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
  return wasi;
}

async function instantiate(module: WebAssembly.Module, wasi: WASI): Promise<Exports> {
  let heap = 0;
  const grow = (bytes: number) => {
    heap += bytes >>> 0;
    if (heap > mostBytes) throw new LimitPassed("memory_limit");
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

/** How a run went that `error` ended. */
function endedBy(error: unknown): Executed {
  if (error instanceof LimitPassed) return ended(error.message as Executed["ending"]);
  if (error instanceof WASIProcExit) return { ...ended("exit"), status: error.code & 0xff };
  const { message } = error as Error;
  if (/call stack|recursion/i.test(message)) return ended("stack");
  return ended("crash", /unreachable/i.test(message) ? "abort" : message);
}

/** A judge counts the memory that was touched. All that shows here is what is no longer zero. */
function usesTooMuch(memory: Uint32Array): boolean {
  if (memory.byteLength - stackBytes <= mostBytes) return false;
  let used = 0;
  for (let at = 0; at < memory.length; at += SAMPLE_BYTES / 4) {
    if (memory[at] || memory[at + 1]) used += SAMPLE_BYTES;
  }
  return used > mostBytes;
}

async function run(order: Execute): Promise<Executed> {
  if (order.is_deep && !Suspending) return ended("stack");
  if (order.is_deep) chained ??= await WebAssembly.compile(withChainedStacks(bytes, imports()));
  const { wasi, written } = surroundings(order, {
    onWrite: tick,
    onReport: tell,
    onFlood: flood,
  });
  mostBytes = order.megabytes * MEGABYTE;
  const module = (order.is_deep && chained) || program;
  const { memory, _start } = await instantiate(module, withFineClock(wasi));
  let end = ended("exit");
  const started = performance.now();
  deadline = started + order.milliseconds;
  try {
    await promising(_start)?.();
  } catch (error) {
    end = endedBy(error);
  }
  const milliseconds = Math.round(performance.now() - started);
  const words = new Uint32Array(memory.buffer);
  if (end.ending === "exit" && !end.status) {
    if (words.subarray(0, NULL_BYTES / 4).some(Boolean))
      end = ended("crash", "a write through a null pointer");
    else if (usesTooMuch(words)) end = ended("memory_limit");
    else if (milliseconds > order.milliseconds) end = ended("time_limit");
  }
  const megabytes = Math.ceil((words.byteLength - stackBytes) / MEGABYTE);
  return { ...end, ...written(), milliseconds, megabytes };
}

serve({
  async load(built, stackMegabytes, ticking) {
    [bytes, stackBytes] = [built, stackMegabytes * MEGABYTE];
    program = await WebAssembly.compile(bytes);
    if (ticking) {
      bytes = withTicks(bytes, imports());
      program = await WebAssembly.compile(bytes);
    }
    const { memory } = await instantiate(program, new WASI([], [], []));
    return Math.floor((memory.buffer.byteLength - stackBytes) / MEGABYTE);
  },

  async runEach(orders) {
    for (const order of orders) {
      const executed = await run(order);
      tell(executed);
      if (endedBadly(executed)) return;
    }
  },
} satisfies ProgramCalls);
