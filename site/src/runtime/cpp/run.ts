// One run of a program in C or C++, in a new instance, within the limits.
import type { Execute, Executed } from "../../api/hosts";
import { ended } from "../jobs/program";
import { Files } from "./files";
import { linux } from "./linux";
import { MEGABYTE, MOST_MEMORY } from "./protocol";
import { CALLS_PER_STACK } from "./rewriting/chained";
import { Pages } from "./rewriting/counting";

type Exports = {
  memory: WebAssembly.Memory;
  start(): void;
  halt(): never;
} & Record<number, () => void>;

/** Not in every browser. `promising` also gives a call stack twice as deep as a worker's own. */
const { promising = (start) => start, Suspending } = WebAssembly as {
  promising?(start?: () => void): (() => unknown) | undefined;
  Suspending?: new (work: (entry: number) => Promise<void>) => () => void;
};

/** The far end of the stack, which a write through a null pointer lands in. */
const NULL_BYTES = 1024;
const MOST_CALLS = 2 ** 21;
/** In a longer gap between two ticks, the processor may have been doing other work. */
const LONGEST_STEP_MILLISECONDS = 2;

/** The import that chained.ts calls. */
function onNewStacks(entry: (number: number) => (() => void) | undefined) {
  let calls = 0;
  const onNewStack = async (number: number) => {
    if (calls > MOST_CALLS) throw new RangeError("call stack");
    calls += CALLS_PER_STACK;
    try {
      // The caller is suspended first, or the stacks would nest in the worker's own.
      await undefined;
      await promising(entry(number))?.();
    } finally {
      calls -= CALLS_PER_STACK;
    }
  };
  return Suspending ? new Suspending(onNewStack) : onNewStack;
}

function crashedBy(error: unknown): Executed {
  const message = error instanceof Error ? error.message : "abort";
  if (/call stack|recursion/i.test(message)) return ended("stack");
  return ended("crash", message);
}

/** `program` has been rewritten as the order asks. Its memory begins with `stackBytes` of stack. */
export async function run(
  program: WebAssembly.Module,
  stackBytes: number,
  order: Execute,
  report: (text: string) => void,
): Promise<Executed> {
  if (order.is_deep && !Suspending) return ended("stack");
  const mostBytes = order.megabytes * MEGABYTE;
  let outcome: Executed | undefined;
  let [deadline, firstBytes] = [Infinity, 0];
  let [lastTick, seenRunning] = [0, 0];

  function end(ending: Executed["ending"], status = 0): never {
    outcome ??= { ...ended(ending), status };
    return exports.halt();
  }
  function tick(): void {
    const now = performance.now();
    if (now - lastTick <= LONGEST_STEP_MILLISECONDS) seenRunning += now - lastTick;
    lastTick = now;
    if (now > deadline) end("time_limit");
  }
  function growTo(last: number): void {
    const used = order.is_counting ? pages.count() : last - firstBytes;
    if (used > mostBytes || last >= MOST_MEMORY) end("memory_limit");
  }
  function giveBack(start: number, bytes: number): void {
    if (!order.is_counting) return;
    pages.count();
    pages.mark(start, bytes, false);
  }

  const files = new Files(order);
  const memory = () => exports.memory.buffer;
  const machine = { memory, end, checkTime: tick, report, growTo, giveBack };
  const gridcount = {
    syscall: linux(files, order.most_output, machine),
    deeper: onNewStacks((number) => exports[number]),
    touch: (start: number, bytes: number) => pages.mark(start, bytes, true),
    tick,
  };
  const exports = (await WebAssembly.instantiate(program, { gridcount })).exports as Exports;
  const pages = new Pages(exports.memory);
  firstBytes = memory().byteLength;

  const started = performance.now();
  [lastTick, deadline] = [started, started + order.milliseconds];
  try {
    await promising(exports.start)?.();
  } catch (error) {
    outcome ??= crashedBy(error);
  }
  const milliseconds = Math.round(performance.now() - started);
  const used = order.is_counting ? pages.count() : memory().byteLength - stackBytes;
  if (outcome?.ending === "exit" && !outcome.status) {
    if (new Uint8Array(memory(), 0, NULL_BYTES).some(Boolean))
      outcome = ended("crash", "a write through a null pointer");
    else if (milliseconds > order.milliseconds) outcome = ended("time_limit");
  }
  const megabytes = Math.ceil(used / MEGABYTE);
  const share = Math.floor((100 * seenRunning) / (milliseconds + 1));
  return { ...ended("exit"), ...outcome, ...files.written(), milliseconds, megabytes, share };
}
