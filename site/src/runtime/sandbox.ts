// The page's side of a visitor's code: each check gets workers of its own, which it then ends.
import { build } from "../build";
import { loadAsset } from "./assets";
import { launch } from "./launch";
import { Failure, problems } from "./problems";
import type { Run, SandboxCalls } from "./protocol";
import { BOOT_DEADLINE, type Remote } from "./remote";

/** The judge's one second, times three: Pyodide is about that much slower than native Python. */
export const TIME_LIMIT_SECONDS = 3;

// The interrupt misses loops in C, and code can catch it. Behind it stands the end of the worker.
const BACKSTOP = {
  milliseconds: TIME_LIMIT_SECONDS * 1000 + 1000,
  problem: { ...problems.stopped, code: "time_limit" },
};

type Worker = Remote<SandboxCalls>;
let spare: Promise<Worker> | undefined;

async function spawn(): Promise<Worker> {
  const library = await loadAsset("library");
  const worker = await launch<SandboxCalls>(build.workers.sandbox);
  await worker.within(BOOT_DEADLINE, worker.call("addLibrary", library));
  return worker;
}

/** Boot a worker ahead of need, so that a check starts at once. */
export function warmUp(): Promise<Worker> {
  spare ??= spawn().catch((error) => {
    spare = undefined;
    throw error;
  });
  return spare;
}

export class Sandbox {
  private worker: Worker | undefined;

  constructor(
    private readonly source: string,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.worker?.end());
  }

  async run(input: string): Promise<Run & { milliseconds: number }> {
    const worker = this.worker?.ended === false ? this.worker : await this.replaceWorker();
    const started = performance.now();
    let run: Run;
    try {
      const call = worker.call("run", input, TIME_LIMIT_SECONDS * 1000);
      const { spent, output, fault, detail, line } = await worker.within(BACKSTOP, call);
      if (spent) worker.end();
      run = { output, fault, detail, line };
    } catch (error) {
      if (this.signal.aborted) throw error;
      worker.end();
      const late = error instanceof Failure && error.problem === BACKSTOP.problem;
      run = {
        output: "",
        fault: late ? "time_limit" : "runtime_error",
        detail: late ? "" : String(error),
        line: 0,
      };
    }
    return { ...run, milliseconds: Math.round(performance.now() - started) };
  }

  private async replaceWorker(): Promise<Worker> {
    const worker = await warmUp();
    if (this.signal.aborted) throw new Failure(problems.stopped);
    spare = undefined;
    this.worker = worker;
    await worker.within(BOOT_DEADLINE, worker.call("load", this.source));
    return worker;
  }
}
