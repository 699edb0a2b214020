// The page's side of the compiler: a worker for each core that is wanted, with one source each.
import type { Compile } from "../../api/hosts";
import { onTheProcessor } from "../jobs/load";
import { troubles } from "../troubles";
import { Remote } from "../workers/remote";
import flags from "./flags.json";
import type { Compiled, CompilerCalls } from "./protocol";
import { shelved } from "./shelf";
import type { Toolchain } from "./toolchain";

type Clang = Remote<CompilerCalls>;

/** A compile holds some 300 MB. */
const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);

/** A place for a worker, which is started when it is first wanted and replaced when it must be. */
interface Seat {
  worker?: Clang;
}

const freeSeats: Seat[] = Array.from({ length: MOST_WORKERS }, () => ({}));
const waiting: ((seat: Seat) => void)[] = [];

/** The seat that was last left is the first to be taken, so a lone job starts only one worker. */
async function seated<T>(work: (seat: Seat) => Promise<T>): Promise<T> {
  const seat = freeSeats.pop() ?? (await new Promise<Seat>((take) => waiting.push(take)));
  try {
    return await work(seat);
  } finally {
    const take = waiting.shift();
    if (take) take(seat);
    else freeSeats.push(seat);
  }
}

/** It fails if the compiler crashes, or with `troubles.late` if it takes too long. */
export function compile(toolchain: Toolchain, order: Compile, signal: AbortSignal) {
  const { standard, headers, seconds } = order;
  const ask = (call: (clang: Clang) => Promise<Compiled>) =>
    seated((seat) =>
      onTheProcessor(false, () => withClang(seat, toolchain, seconds, signal, call)),
    );

  async function precompiled() {
    const isShipped = standard === flags.shipped.standard && headers === flags.shipped.headers;
    if (!headers || isShipped) return { headers };
    const make = () => ask((clang) => clang.call("precompile", standard, headers));
    const { made } = await shelved("headers", [standard, headers], make);
    // If they do not compile, the source's own #include will say why.
    return { headers: made ? headers : "", made };
  }

  return shelved("programs", { ...order, program: "" }, async () => {
    const { headers, made } = await precompiled();
    return ask((clang) => clang.call("compile", { ...order, headers }, made));
  });
}

async function withClang(
  seat: Seat,
  toolchain: Toolchain,
  seconds: number,
  signal: AbortSignal,
  call: (clang: Clang) => Promise<Compiled>,
): Promise<Compiled> {
  signal.throwIfAborted();
  const { worker } = seat;
  const isNew = !worker || worker.ended;
  const current = worker && !isNew ? worker : new Remote<CompilerCalls>(toolchain.compiler);
  seat.worker = current;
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
