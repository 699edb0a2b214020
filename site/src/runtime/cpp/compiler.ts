// The page's side of the compiler: one worker, one source at a time, replaced when it must be.
import type { Compile, Made } from "../../api/hosts";
import { onTheProcessor } from "../jobs/load";
import { made } from "../jobs/program";
import type { Bytes } from "../protocol";
import { troubleOf, troubles } from "../troubles";
import { Remote } from "../workers/remote";
import type { CompilerCalls } from "./protocol";
import type { Toolchain } from "./toolchain";

/** Of several programs, usually only one has changed since the last run. */
const MOST_KEPT = 8;
const kept = new Map<string, Bytes>();

let worker: Remote<CompilerCalls> | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** The program, or why there is none. */
export function compile(toolchain: Toolchain, order: Compile, signal: AbortSignal) {
  const compiled = turn.then(async () => {
    signal.throwIfAborted();
    const key = JSON.stringify({ ...order, program: "" });
    const program =
      kept.get(key) ?? (await onTheProcessor(false, () => withClang(toolchain, order, signal)));
    if (program instanceof Uint8Array) {
      // The latest to be used is the last to go.
      kept.delete(key);
      kept.set(key, program);
      for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
    }
    return program;
  });
  turn = compiled.catch(() => {});
  return compiled;
}

async function withClang(
  toolchain: Toolchain,
  order: Compile,
  signal: AbortSignal,
): Promise<Bytes | Made> {
  signal.throwIfAborted();
  const isNew = !worker || worker.ended;
  const current = worker && !isNew ? worker : new Remote<CompilerCalls>(toolchain.compiler);
  worker = current;
  const stop = () => current.end();
  signal.addEventListener("abort", stop);
  try {
    if (isNew) await current.call("load", toolchain.clang, toolchain.system);
    const deadline = { milliseconds: order.seconds * 1000, trouble: troubles.late };
    const program = await current.within(deadline, current.call("compile", order));
    return typeof program === "string" ? made("refused", program) : program;
  } catch (error) {
    current.end();
    signal.throwIfAborted();
    return troubleOf(error) === troubles.late ? made("late") : made("crashed", String(error));
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
