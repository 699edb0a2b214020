// A program in C or C++, in a worker that is replaced whenever a run outstays its time.
import type { Compile, Execute, Executed } from "../../api/hosts";
import { isWebKit } from "../build";
import { type Building, ended, endedBadly, made } from "../jobs/program";
import { troubleOf, troubles } from "../troubles";
import { Remote } from "../workers/remote";
import { compile } from "./compiler";
import type { ProgramCalls } from "./protocol";
import { loadToolchain } from "./toolchain";

/** A program that is still writing stops itself at the limit, and so keeps what it wrote. */
const GRACE_MILLISECONDS = 100;
/** For handing over a large test, which is no part of the run. */
const BYTES_A_MILLISECOND = 100_000;

interface Listener {
  onDownload(share: number): void;
  onCompile(): void;
}

export async function compiledProgram(
  source: Compile,
  signal: AbortSignal,
  listener: Listener,
): Promise<Building> {
  const toolchain = await loadToolchain(signal, listener.onDownload);
  listener.onCompile();
  const compiled = await compile(toolchain, source, signal);
  if (!(compiled instanceof Uint8Array)) return { made: compiled };

  let worker: Remote<ProgramCalls>;
  // Ticking costs time, so it is only for where it is needed: see ticking.ts.
  let isTicking = isWebKit;
  signal.addEventListener("abort", () => worker?.end());

  const load = () => {
    signal.throwIfAborted();
    worker?.end();
    worker = new Remote<ProgramCalls>(toolchain.program);
    return worker.call("load", compiled, source.megabytes, isTicking);
  };

  async function runEach(orders: Execute[], mayRetry = true): Promise<Executed[]> {
    const wasTicking = isTicking;
    isTicking = isWebKit || orders.some(({ is_ticking }) => is_ticking);
    if (worker.ended || isTicking !== wasTicking) await load();
    const done: Executed[] = [];
    let reports = "";
    let timer: number | undefined;
    const watchNext = () => {
      clearTimeout(timer);
      const next = orders[done.length];
      if (next) timer = setTimeout(() => worker.end(troubles.late), patienceWith(next));
    };
    worker.onNotice = (notice) => {
      if (typeof notice === "string") reports += notice;
      else {
        const executed = notice as Executed;
        done.push({ ...executed, errors: reports + executed.errors });
        reports = "";
        watchNext();
      }
    };
    try {
      watchNext();
      await worker.call("runEach", orders).finally(() => clearTimeout(timer));
      return done;
    } catch (error) {
      worker.end();
      const rest = orders.slice(done.length);
      if (!rest[0] || done.some(endedBadly)) return done;
      const { milliseconds } = rest[0];
      if (troubleOf(error) === troubles.late)
        return [...done, { ...ended("time_limit"), errors: reports, milliseconds }];
      // Browsers are slow to free the memory of earlier runs. A new worker holds none of it.
      if (signal.aborted || !(mayRetry || done.length)) throw error;
      return [...done, ...(await runEach(rest, false))];
    }
  }

  return { made: { ...made("built"), static_megabytes: await load() }, program: { runEach } };
}

function patienceWith({ files, milliseconds }: Execute): number {
  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return milliseconds + GRACE_MILLISECONDS + bytes / BYTES_A_MILLISECOND;
}
