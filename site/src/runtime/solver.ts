// The page's side of the solver: a queue of requests in front of one worker that can be replaced.

import { loadAsset } from "./assets";
import { build } from "./build";
import { launch } from "./launch";
import { Observable } from "./observable";
import { Failure, problemOf, problems } from "./problems";
import type { Library, Problem, Reply, SolverCalls } from "./protocol";
import type { Remote } from "./remote";
import { type Args, type Request, requestFor, type Value, type ViewName } from "./requests";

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
const libraries = new Set<Library>();

/** Start Python; after a failure, try again. Requests made meanwhile wait. */
export async function boot(): Promise<void> {
  status.set({ phase: "starting" });
  libraries.clear();
  try {
    worker = await launch<SolverCalls>(build.workers.solver);
  } catch (error) {
    return status.set({ phase: "failed", problem: problemOf(error) });
  }
  return drain(worker);
}

/** Ask Python. Once `signal` aborts, the reply is not wanted and may never come. */
export function ask<Name extends ViewName>(
  name: Name,
  args: Args<Name>,
  signal?: AbortSignal,
): Promise<Reply<Value<Name>>> {
  return new Promise((settle) => {
    queue.push({ request: requestFor(name, args), signal, settle });
    if (worker && status.value.phase === "idle") void drain(worker);
  });
}

/** As `ask`, but an error is thrown as a Failure. */
export async function demand<Name extends ViewName>(
  name: Name,
  args: Args<Name>,
): Promise<Value<Name>> {
  const reply = await ask(name, args);
  if (reply.error) throw new Failure(reply.error);
  return reply.value;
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

function librariesFor(view: string): Library[] {
  const readsFiles: string[] = [
    "decode",
    "open_input",
    "check.packs.grade",
    "grade.roll",
    "grade.tests",
  ] satisfies ViewName[];
  if (readsFiles.includes(view)) return ["library", "detector"];
  return /^(check|own|grade)\./.test(view) ? ["library"] : [];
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
    for (const name of librariesFor(request.view).filter((name) => !libraries.has(name))) {
      await current.call("addLibrary", name, await loadAsset(name));
      libraries.add(name);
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
