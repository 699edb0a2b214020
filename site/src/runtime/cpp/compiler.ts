// The page's side of the compiler: one worker, one source at a time, replaced when it must be.
import type { Attempt, Plan } from "../../api/check";
import { problemOf, problems } from "../problems";
import type { Bytes } from "../protocol";
import { Remote } from "../remote";
import type { CompilerCalls } from "./protocol";
import type { Toolchain } from "./toolchain";

/** `final` says that no other standard is worth trying. */
export type Compiled =
  { program: Bytes } | { program?: undefined; errors: string; crashed: boolean; final: boolean };

const NO_MATTER_OF_STANDARD = /^wasm-ld: error|fatal error: .* file not found/m;

/** Of several programs, usually only one has changed since the last run. */
const MOST_KEPT = 6;
const kept = new Map<string, Bytes>();

let worker: Remote<CompilerCalls> | undefined;
let turn: Promise<unknown> = Promise.resolve();

export function compile(
  toolchain: Toolchain,
  plan: Plan,
  attempt: Attempt,
  checked: boolean,
  signal: AbortSignal,
): Promise<Compiled> {
  const work = async (): Promise<Compiled> => {
    signal.throwIfAborted();
    const key = JSON.stringify([plan, attempt, checked]);
    const known = kept.get(key);
    if (known) return { program: known };
    const isNew = !worker || worker.ended;
    const current = worker && !isNew ? worker : new Remote<CompilerCalls>(toolchain.compiler);
    worker = current;
    const stop = () => current.end();
    signal.addEventListener("abort", stop);
    try {
      if (isNew) await current.call("load", toolchain.clang, toolchain.system);
      const deadline = { milliseconds: plan.compileSeconds * 1000, problem: problems.late };
      const made = await current.within(deadline, current.call("compile", plan, attempt, checked));
      if (typeof made === "string")
        return { errors: made, crashed: false, final: NO_MATTER_OF_STANDARD.test(made) };
      kept.set(key, made);
      for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
      return { program: made };
    } catch (error) {
      current.end();
      signal.throwIfAborted();
      const late = problemOf(error) === problems.late;
      return { errors: late ? plan.tooSlow : String(error), crashed: !late, final: true };
    } finally {
      signal.removeEventListener("abort", stop);
    }
  };
  const compiled = turn.then(work);
  turn = compiled.catch(() => {});
  return compiled;
}
