// The page's side of the solver: a queue of requests in front of one worker that can be replaced.

import { loadAsset } from "../assets/assets";
import { build } from "../build";
import { Observable } from "../observable";
import type { Attached, Library, Reply, SolverCalls, Trouble } from "../protocol";
import { launch } from "../python/launch";
import { Failure, troubleOf, troubles } from "../troubles";
import type { Remote } from "../workers/remote";
import { legible, needsOrigin } from "./files";
import {
  type Args,
  parsed,
  type Request,
  requestFor,
  type Value,
  type ViewName,
  written,
} from "./requests";

export type Status =
  { phase: "starting" | "idle" | "working" } | { phase: "failed"; trouble: Trouble };

interface Waiting {
  request: Request;
  signal?: AbortSignal;
  settle(reply: Reply<never>): void;
}

/** A restart takes about this long, so an unwanted request gets as long to finish by itself. */
const GRACE_MILLISECONDS = 1000;

export const status = new Observable<Status>({ phase: "starting" });

const queue: Waiting[] = [];
let worker: Remote<SolverCalls> | undefined;
const libraries = new Set<Library>();

/** Start Python; after a failure, try again. Requests made meanwhile wait. */
export async function boot(): Promise<void> {
  status.set({ phase: "starting" });
  libraries.clear();
  try {
    worker = await launch<SolverCalls>(build.workers.solver, { sharesOrigin: needsOrigin });
  } catch (error) {
    return status.set({ phase: "failed", trouble: troubleOf(error) });
  }
  return drain(worker);
}

/** Ask Python. Once `signal` aborts, the reply is not wanted and may never come. */
export function ask<Name extends ViewName>(
  name: Name,
  args: Args<Name>,
  signal?: AbortSignal,
): Promise<Reply<Value<Name>>> {
  return send(requestFor(name, args), signal);
}

/** As `ask`, for a request whose reply the caller knows the type of. */
export function send<T>(request: Request, signal?: AbortSignal): Promise<Reply<T>> {
  return new Promise((settle) => {
    queue.push({ request, signal, settle });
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
  for (const each of queue.splice(0)) each.settle({ error: troubles.stopped });
  if (status.value.phase === "working") worker?.end();
}

async function drain(current: Remote<SolverCalls>): Promise<void> {
  status.set({ phase: "working" });
  for (let next = queue.shift(); next; next = queue.shift()) {
    if (!next.signal?.aborted) next.settle(await perform(current, next));
    if (current.ended) return boot();
  }
  status.set({ phase: "idle" });
}

function librariesFor(view: string, given: Attached[]): Library[] {
  if (view.startsWith("hosts.")) return ["library"];
  if (given.length) return ["library", "detector"];
  return /^(jobs|classes|problem|explore)\./.test(view) ? ["library"] : [];
}

async function perform(
  current: Remote<SolverCalls>,
  { request, signal }: Waiting,
): Promise<Reply<never>> {
  let timer: number | undefined;
  const abandon = () => {
    timer = setTimeout(() => current.end(), GRACE_MILLISECONDS);
  };
  signal?.addEventListener("abort", abandon);
  try {
    const [json, given] = written(request);
    for (const name of librariesFor(request.view, given).filter((name) => !libraries.has(name))) {
      await current.call("addLibrary", name, await loadAsset(name));
      libraries.add(name);
    }
    return parsed(...(await current.call("handle", json, await legible(given))));
  } catch (error) {
    const trouble = troubleOf(error);
    // After an error that the bridge did not expect, the interpreter may be past saving.
    if (trouble.code === "crashed") current.end();
    return { error: trouble };
  } finally {
    signal?.removeEventListener("abort", abandon);
    clearTimeout(timer);
  }
}
