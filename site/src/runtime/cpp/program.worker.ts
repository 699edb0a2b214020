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
import { EMPTY_RUN } from "../runner";
import { serve, tell } from "../serve";
import { type ProgramCalls, stackBytes } from "./protocol";

type Exports = { memory: WebAssembly.Memory; _start(): void };

/** The name that runtime.c opens in place of any file that is not there. */
const INPUT = "game.in";
const MEGABYTE = 2 ** 20;
/** The far end of the stack, which a write through a null pointer lands in. */
const NULL_BYTES = 1024;
const SAMPLE_BYTES = 2 ** 18;

class LimitPassed extends Error {}

let program: WebAssembly.Module;
let plan: Plan;

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** One run's streams and files. */
function surroundings(input: string) {
  const given = new TextEncoder().encode(input);
  const folder = new PreopenDirectory("/", new Map([[INPUT, new File(given)]]));
  const streams = { output: "", errors: "" };
  const stream = (name: keyof typeof streams) => {
    const decoder = new TextDecoder();
    let written = 0;
    return new ConsoleStdout((bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (name === "errors" && text.startsWith(plan.hazardMark)) return tell(text);
      written += bytes.length;
      if (written > plan.mostOutput) throw new LimitPassed("output_limit");
      streams[name] += text;
    });
  };
  const descriptors = [new OpenFile(new File(given)), stream("output"), stream("errors"), folder];
  const wasi = new WASI(["solution"], [], descriptors, { debug: false });

  const files = () =>
    [...folder.dir.contents].flatMap(([name, file]) =>
      file instanceof File ? [{ name, data: file.data }] : [],
    );
  const write = wasi.wasiImport.fd_write;
  wasi.wasiImport.fd_write = (descriptor: number, ...rest: unknown[]) => {
    const status = write?.(descriptor, ...rest);
    if (descriptor > 2 && files().some(({ data }) => data.length > plan.mostOutput))
      throw new LimitPassed("output_limit");
    return status;
  };
  const written = () => {
    const texts = files().map(({ name, data }) => [name, decode(data)]);
    const changed = texts.filter(([name, text]) => name !== INPUT || text !== input);
    return { ...streams, files: Object.fromEntries(changed) };
  };
  return { wasi, written };
}

async function instantiate(wasi: WASI): Promise<Exports> {
  let heap = 0;
  const grow = (bytes: number) => {
    heap += bytes >>> 0;
    if (heap > plan.megabytes * MEGABYTE) throw new LimitPassed("memory_limit");
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, gridcount: { grow } };
  const exports = (await WebAssembly.instantiate(program, imports)).exports as Exports;
  wasi.inst = { exports };
  return exports;
}

/** The verdict on a run that `error` ended, and what to show of it. */
function ending(error: unknown): [fault: string, detail: string] {
  if (error instanceof LimitPassed) return [error.message, ""];
  if (error instanceof WASIProcExit) return ["runtime_error", `exit status ${error.code}`];
  const { message } = error as Error;
  if (/call stack|recursion/i.test(message)) return ["runtime_error", "StackOverflow"];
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
  async load(bytes, given) {
    [program, plan] = [await WebAssembly.compile(bytes), given];
    const { memory } = await instantiate(surroundings("").wasi);
    return Math.floor((memory.buffer.byteLength - stackBytes(plan)) / MEGABYTE);
  },

  async run(input) {
    const { wasi, written } = surroundings(input);
    const { memory, _start } = await instantiate(wasi);
    // Where the browser has it, this gives a call stack twice as deep as a worker's own.
    const { promising = (start) => start } = WebAssembly as {
      promising?(start: () => void): () => unknown;
    };
    let [fault, detail] = ["", ""];
    const started = performance.now();
    try {
      await promising(_start)();
    } catch (error) {
      if (!(error instanceof WASIProcExit && error.code === 0)) [fault, detail] = ending(error);
    }
    const milliseconds = Math.round(performance.now() - started);
    const words = new Uint32Array(memory.buffer);
    if (!fault && words.subarray(0, NULL_BYTES / 4).some(Boolean))
      [fault, detail] = ["runtime_error", "a write through a null pointer"];
    if (!fault && usesTooMuch(words)) fault = "memory_limit";
    return { ...EMPTY_RUN, ...written(), fault, detail, milliseconds };
  },
} satisfies ProgramCalls);
