// A program in C or C++, in a worker that is replaced whenever a run outstays its time.
import type { Compile, Execute, Executed } from "../../api/hosts";
import { isWebKit } from "../build";
import { type Building, ended, made } from "../jobs/program";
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

  async function run(order: Execute, mayRetry = true): Promise<Executed> {
    const wasTicking = isTicking;
    isTicking = isWebKit || order.is_ticking;
    if (worker.ended || isTicking !== wasTicking) await load();
    let reports = "";
    worker.onNotice = (notice) => {
      reports += notice;
    };
    const bytes = Object.values(order.files).reduce((sum, { length }) => sum + length, 0);
    const milliseconds = order.milliseconds + GRACE_MILLISECONDS + bytes / BYTES_A_MILLISECOND;
    try {
      const deadline = { milliseconds, trouble: troubles.late };
      const executed = await worker.within(deadline, worker.call("run", order));
      return { ...executed, errors: reports + executed.errors };
    } catch (error) {
      worker.end();
      if (troubleOf(error) === troubles.late)
        return { ...ended("time_limit"), errors: reports, milliseconds: order.milliseconds };
      // Browsers are slow to free the memory of earlier runs. A new worker holds none of it.
      if (mayRetry && !signal.aborted) return run(order, false);
      throw error;
    }
  }

  return { made: { ...made("built"), static_megabytes: await load() }, program: { run } };
}
