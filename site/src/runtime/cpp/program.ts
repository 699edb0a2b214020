// A program in C or C++, in a worker that is replaced whenever a run outstays its time.
import type { Compile, Execute, Executed } from "../../api/hosts";
import { isWebKit } from "../build";
import { type Building, ended, endedBadly, made, type Program } from "../jobs/program";
import type { Bytes } from "../protocol";
import { troubleOf, troubles } from "../troubles";
import { Remote } from "../workers/remote";
import { compile } from "./compiler";
import { type ProgramCalls, type Rewriting, stackBytesOf } from "./protocol";
import { loadToolchain } from "./toolchain";

/** A program that is still writing stops itself at the limit, and so keeps what it wrote. */
const GRACE_MILLISECONDS = 100;
/** For handing over a large test, which is no part of the run. */
const BYTES_A_MILLISECOND = 100_000;

type Worker = Remote<ProgramCalls>;

interface Listener {
  onDownload(share: number): void;
  onCompile(): void;
}

export async function compiledProgram(
  order: Compile,
  signal: AbortSignal,
  listener: Listener,
): Promise<Building> {
  const toolchain = await loadToolchain(signal, listener.onDownload);
  listener.onCompile();
  try {
    const { messages, made: linked } = await compile(toolchain, order, signal);
    if (!linked) return { made: made("refused", messages) };
    const program = runnable(linked, stackBytesOf(order), toolchain.program, signal);
    return { made: made("built", messages), program };
  } catch (error) {
    signal.throwIfAborted();
    const isLate = troubleOf(error) === troubles.late;
    return { made: isLate ? made("late") : made("crashed", String(error)) };
  }
}

/** In WebKit nothing else can stop a run: see rewriting/ticking.ts. */
function rewritingFor({ is_ticking, is_deep, is_counting }: Execute): Rewriting {
  return { is_ticking: is_ticking || isWebKit, is_deep, is_counting };
}

const nameOf = (order: Execute) => JSON.stringify(rewritingFor(order));

function runnable(linked: Bytes, stackBytes: number, script: string, signal: AbortSignal): Program {
  /** Held here, so that what the browser has optimised outlasts a worker. */
  const modules = new Map<string, WebAssembly.Module>();
  const idle: Worker[] = [];

  /** Runs that are made side by side have a worker each. */
  function takeWorker(): Worker {
    signal.throwIfAborted();
    const rested = idle.pop();
    if (rested) return rested;
    const worker = new Remote<ProgramCalls>(script);
    signal.addEventListener("abort", () => worker.end());
    return worker;
  }

  async function moduleFor(order: Execute, worker: Worker): Promise<WebAssembly.Module> {
    const module =
      modules.get(nameOf(order)) ??
      (await WebAssembly.compile(await worker.call("rewrite", linked, rewritingFor(order))));
    modules.set(nameOf(order), module);
    return module;
  }

  /** Adds to `done` the outcome of each of `orders`, which all need the same rewriting. */
  async function runAlike(
    worker: Worker,
    module: WebAssembly.Module,
    orders: Execute[],
    done: Executed[],
  ) {
    const waiting = [...orders];
    let reports = "";
    let timer: number | undefined;
    const watchNext = () => {
      clearTimeout(timer);
      const [next] = waiting;
      if (next) timer = setTimeout(() => worker.end(troubles.late), patienceWith(next));
    };
    const note = (executed: Executed) => {
      done.push({ ...executed, errors: reports + executed.errors });
      reports = "";
      waiting.shift();
      watchNext();
    };
    worker.onNotice = (notice) => {
      if (typeof notice === "string") reports += notice;
      else note(notice as Executed);
    };
    try {
      await worker.call("use", module, stackBytes);
      watchNext();
      await worker.call("runEach", orders);
    } catch (error) {
      worker.end();
      if (!waiting[0] || done.some(endedBadly)) return;
      if (troubleOf(error) !== troubles.late) throw error;
      note({ ...ended("time_limit"), milliseconds: waiting[0].milliseconds });
    } finally {
      clearTimeout(timer);
    }
  }

  async function runEach(orders: Execute[]): Promise<Executed[]> {
    const done: Executed[] = [];
    let failedAt = -1;
    for (let next = orders[0]; next && !done.some(endedBadly); next = orders[done.length]) {
      const [name, rest] = [nameOf(next), orders.slice(done.length)];
      const other = rest.findIndex((order) => nameOf(order) !== name);
      const worker = takeWorker();
      try {
        const module = await moduleFor(next, worker);
        await runAlike(worker, module, other < 0 ? rest : rest.slice(0, other), done);
        if (!worker.ended) idle.push(worker);
      } catch (error) {
        worker.end();
        // Browsers are slow to free the memory of earlier runs. A new worker holds none of it.
        if (signal.aborted || failedAt === done.length) throw error;
        failedAt = done.length;
      }
    }
    return done;
  }

  return { runEach };
}

function patienceWith({ files, milliseconds }: Execute): number {
  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return milliseconds + GRACE_MILLISECONDS + bytes / BYTES_A_MILLISECOND;
}
