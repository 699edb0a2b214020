// The page's side of a visitor's Python: each check gets workers of its own, which it then ends.

import type { PageBuild, PageRun, Plan } from "../api/check";
import { loadAsset } from "./assets";
import { build } from "./build";
import { launch } from "./launch";
import { allowingForLoad } from "./load";
import { problemOf, problems } from "./problems";
import type { SandboxCalls } from "./protocol";
import { BOOT_DEADLINE, type Remote } from "./remote";
import { BUILT, EMPTY_RUN, type Runner } from "./runner";

/** The judge's one second, times three: Pyodide is about that much slower than native Python. */
export const TIME_LIMIT_SECONDS = 3;

// The interrupt misses loops in C, and code can catch it. Behind it stands the end of the worker.
const BACKSTOP_SECONDS = TIME_LIMIT_SECONDS + 1;

type Worker = Remote<SandboxCalls>;
let spare: Promise<Worker> | undefined;

async function spawn(): Promise<Worker> {
  const library = await loadAsset("library");
  const worker = await launch<SandboxCalls>(build.workers.sandbox);
  await worker.within(BOOT_DEADLINE, worker.call("addLibrary", "library", library));
  await worker.within(BOOT_DEADLINE, worker.call("confine"));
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

export function pythonRunner(plan: Plan, signal: AbortSignal): Runner {
  let worker: Worker;
  signal.addEventListener("abort", () => worker?.end());

  async function build(): Promise<PageBuild> {
    // Taken before it is awaited, since another check may want one too.
    const taken = warmUp();
    spare = undefined;
    worker = await taken;
    if (signal.aborted) worker.end();
    const failure = await worker.within(BOOT_DEADLINE, worker.call("build", plan));
    return failure ? { ...BUILT, errors: [failure.detail], line: failure.line } : BUILT;
  }

  async function run(input: string, argument: string, stretch: number): Promise<PageRun> {
    if (worker.ended && !signal.aborted) await build();
    const started = performance.now();
    const elapsed = () => Math.round(performance.now() - started);
    let passed = "time_limit";
    worker.onNotice = (limit) => {
      passed = limit;
    };
    try {
      const call = worker.call("run", input, argument, TIME_LIMIT_SECONDS * 1000 * stretch);
      const backstop = { milliseconds: BACKSTOP_SECONDS * 1000 * stretch, problem: problems.late };
      const { spent, ...run } = await worker.within(backstop, call);
      if (spent) worker.end();
      return { ...EMPTY_RUN, ...run, milliseconds: elapsed() };
    } catch (error) {
      if (signal.aborted) throw error;
      worker.end();
      const late = problemOf(error) === problems.late;
      const [fault, detail] = late ? [passed, ""] : ["runtime_error", String(error)];
      return { ...EMPTY_RUN, fault, detail, milliseconds: elapsed() };
    }
  }

  return {
    build,
    run: (input, argument = "") =>
      allowingForLoad((stretch) => run(input, argument, stretch * plan.patience)),
  };
}
