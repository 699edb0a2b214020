// The page's side of the solver: a queue of requests in front of one worker that can be replaced.
import { build } from "../build";
import { Observable } from "../state/observable";
import { loadAsset } from "./assets";
import { launch } from "./launch";
import { problemOf, problems } from "./problems";
import type { Problem, Reply, Request, SolverCalls } from "./protocol";
import type { Remote } from "./remote";

export type Status =
  { phase: "starting" | "idle" | "working" } | { phase: "failed"; problem: Problem };

interface Job {
  request: Request;
  signal?: AbortSignal;
  settle(reply: Reply<never>): void;
}

/** A restart takes about this long, so an unwanted job gets as long to finish by itself. */
const GRACE_MILLISECONDS = 1000;

export const status = new Observable<Status>({ phase: "starting" });

const queue: Job[] = [];
let worker: Remote<SolverCalls> | undefined;
let hasLibrary = false;

/** Start Python; after a failure, try again. Requests made meanwhile wait. */
export async function boot(): Promise<void> {
  status.set({ phase: "starting" });
  hasLibrary = false;
  try {
    worker = await launch<SolverCalls>(build.workers.solver);
  } catch (error) {
    return status.set({ phase: "failed", problem: problemOf(error) });
  }
  return drain(worker);
}

/** Ask Python. Once `signal` aborts, the reply is not wanted and may never come. */
export function ask<T>(request: Request, signal?: AbortSignal): Promise<Reply<T>> {
  return new Promise((settle) => {
    queue.push({ request, signal, settle });
    if (worker && status.value.phase === "idle") void drain(worker);
  });
}

/** Settles once Python has started and has nothing to do: the time for work that can wait. */
export function whenIdle(): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (status.value.phase !== "idle") return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = status.subscribe(check);
    check();
  });
}

export function stop(): void {
  for (const job of queue.splice(0)) job.settle({ error: problems.stopped });
  if (status.value.phase === "working") worker?.end();
}

async function drain(current: Remote<SolverCalls>): Promise<void> {
  status.set({ phase: "working" });
  for (let job = queue.shift(); job; job = queue.shift()) {
    if (!job.signal?.aborted) job.settle(await perform(current, job));
    if (current.ended) return boot();
  }
  status.set({ phase: "idle" });
}

async function perform(
  current: Remote<SolverCalls>,
  { request, signal }: Job,
): Promise<Reply<never>> {
  let timer: number | undefined;
  const abandon = () => {
    timer = setTimeout(() => current.end(), GRACE_MILLISECONDS);
  };
  signal?.addEventListener("abort", abandon);
  try {
    if (request.view.startsWith("check.") && !hasLibrary) {
      await current.call("addLibrary", await loadAsset("library"));
      hasLibrary = true;
    }
    return JSON.parse(await current.call("handle", JSON.stringify(request)));
  } catch (error) {
    const problem = problemOf(error);
    // After an error that the bridge did not expect, the interpreter may be past saving.
    if (problem.code === "crashed") current.end();
    return { error: problem };
  } finally {
    signal?.removeEventListener("abort", abandon);
    clearTimeout(timer);
  }
}
