// The page's side of the compiler: one worker, one source at a time, replaced when it must be.
import type { Compile } from "../../api/hosts";
import { onTheProcessor } from "../jobs/load";
import { troubles } from "../troubles";
import { Remote } from "../workers/remote";
import flags from "./flags.json";
import type { Compiled, CompilerCalls } from "./protocol";
import { shelved } from "./shelf";
import type { Toolchain } from "./toolchain";

type Clang = Remote<CompilerCalls>;

let worker: Clang | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** It fails if the compiler crashes, or with `troubles.late` if it takes too long. */
export function compile(toolchain: Toolchain, order: Compile, signal: AbortSignal) {
  const { standard, headers, seconds } = order;
  const ask = (call: (clang: Clang) => Promise<Compiled>) =>
    onTheProcessor(false, () => withClang(toolchain, seconds, signal, call));

  async function precompiled() {
    const isShipped = standard === flags.shipped.standard && headers === flags.shipped.headers;
    if (!headers || isShipped) return { headers };
    const make = () => ask((clang) => clang.call("precompile", standard, headers));
    const { made } = await shelved("headers", [standard, headers], make);
    // If they do not compile, the source's own #include will say why.
    return { headers: made ? headers : "", made };
  }

  const compiled = turn.then(() =>
    shelved("programs", { ...order, program: "" }, async () => {
      const { headers, made } = await precompiled();
      return ask((clang) => clang.call("compile", { ...order, headers }, made));
    }),
  );
  turn = compiled.catch(() => {});
  return compiled;
}

async function withClang(
  toolchain: Toolchain,
  seconds: number,
  signal: AbortSignal,
  call: (clang: Clang) => Promise<Compiled>,
): Promise<Compiled> {
  signal.throwIfAborted();
  const isNew = !worker || worker.ended;
  const current = worker && !isNew ? worker : new Remote<CompilerCalls>(toolchain.compiler);
  worker = current;
  const stop = () => current.end();
  signal.addEventListener("abort", stop);
  try {
    if (isNew) await current.call("load", toolchain.clang, toolchain.system);
    const deadline = { milliseconds: seconds * 1000, trouble: troubles.late };
    return await current.within(deadline, call(current));
  } catch (error) {
    current.end();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
