// The page's side of a visitor's Python: each program gets workers of its own, which it then ends.
import type { Execute, Executed, Load, Made } from "../../api/hosts";
import { loadAsset } from "../assets/assets";
import { build } from "../build";
import { type Building, ended, endedBadly } from "../jobs/program";
import type { SandboxCalls } from "../protocol";
import { troubleOf, troubles } from "../troubles";
import { BOOT_DEADLINE, type Remote } from "../workers/remote";
import { launch } from "./launch";

/** The interrupt misses loops in C, and code can catch it. Behind it stands the end of the worker. */
const BACKSTOP = 4 / 3;
/** For handing over a large test, which is no part of the run. */
const BYTES_A_MILLISECOND = 20_000;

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

export async function pythonProgram(order: Load, signal: AbortSignal): Promise<Building> {
  let worker: Worker;
  signal.addEventListener("abort", () => worker?.end());

  async function load(): Promise<Made> {
    signal.throwIfAborted();
    // Taken before it is awaited, since another program may want one too.
    const taken = warmUp();
    spare = undefined;
    worker = await taken;
    if (signal.aborted) worker.end();
    return worker.within(BOOT_DEADLINE, worker.call("load", order));
  }

  async function run(order: Execute): Promise<Executed> {
    if (worker.ended) await load();
    let passed: Executed["ending"] = "time_limit";
    worker.onNotice = (limit) => {
      passed = limit as Executed["ending"];
    };
    const bytes = Object.values(order.files).reduce((sum, { length }) => sum + length, 0);
    const milliseconds = BACKSTOP * order.milliseconds + bytes / BYTES_A_MILLISECOND;
    try {
      const backstop = { milliseconds, trouble: troubles.late };
      const { executed, spent } = await worker.within(backstop, worker.call("run", order));
      if (spent) worker.end();
      return executed;
    } catch (error) {
      signal.throwIfAborted();
      worker.end();
      const isLate = troubleOf(error) === troubles.late;
      return {
        ...(isLate ? ended(passed) : ended("crash", String(error))),
        milliseconds: order.milliseconds,
      };
    }
  }

  async function runEach(orders: Execute[]): Promise<Executed[]> {
    const done: Executed[] = [];
    for (const order of orders) {
      done.push(await run(order));
      if (done.some(endedBadly)) break;
    }
    return done;
  }

  return { made: await load(), program: { runEach } };
}
