// The one loop of the page: Python gives orders, and workers fill them. See hosts/page/views.py.
import type { Compile, Execute, Executed, Load, Made, Turn } from "../../api/hosts";
import type { Jobs } from "../../api/views";
import { compiledProgram } from "../cpp/program";
import { pythonProgram } from "../python/program";
import { requestFor } from "../solver/requests";
import { ask, demand, send } from "../solver/solver";
import { Failure, unlessStopped } from "../troubles";
import { onTheProcessor, processorShare } from "./load";
import type { Program } from "./program";

export type JobName = keyof Jobs;
export type JobArgs<Name extends JobName> = Jobs[Name]["args"];
export type Standing<Name extends JobName> = Jobs[Name]["reply"];

/** News of a job. Each has only what has changed. */
export interface Progress<T> {
  standing?: T;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  /** The standard being tried, while a source is compiled. */
  compiling?: string;
}

type Order = Compile | Load | Execute;
type Tell = (progress: Progress<never>) => void;

const REDRAW_MILLISECONDS = 150;
const LAST_WORD_MILLISECONDS = 500;
/** What a request gets when Solve's Stop, or an abandoned count, has replaced the solver's worker. */
const INTERRUPTED = ["stopped", "check.unknown"];

let jobsBegun = 0;

/** What the job comes to. If it is stopped or fails, `onProgress` first hears how far it had got. */
export async function carryOut<Name extends JobName>(
  name: Name,
  args: JobArgs<Name>,
  signal: AbortSignal,
  onProgress: (progress: Progress<Standing<Name>>) => void = () => {},
): Promise<Standing<Name>> {
  for (;;) {
    const [job, workers] = [String(jobsBegun++), new AbortController()];
    try {
      const first = send<Turn>({ ...requestFor(name, args), job });
      const last = first.then(({ value, error }) => {
        if (error) throw new Failure(error);
        return converse(job, value, workers.signal, onProgress);
      });
      return (await unlessStopped(last, signal)) as Standing<Name>;
    } catch (error) {
      workers.abort();
      const standing = (await drop(job)) as Standing<Name> | undefined;
      if (standing) onProgress({ standing });
      const isInterrupted = error instanceof Failure && INTERRUPTED.includes(error.trouble.code);
      if (signal.aborted || !isInterrupted) throw error;
    } finally {
      workers.abort();
    }
  }
}

/** How far the job had got, if Python says so soon. It may be starting, or deep in a long count. */
function drop(job: string): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, LAST_WORD_MILLISECONDS);
    void ask("hosts.page.drop", { job }).then(({ value }) => resolve(value?.standing));
  });
}

async function converse(job: string, first: Turn, signal: AbortSignal, tell: Tell) {
  const programs = new Map<string, Program>();
  let [turn, toldAt] = [first, 0];
  const show = ({ standing }: Turn) => {
    if (!standing || signal.aborted) return;
    toldAt = performance.now();
    tell({ standing: standing as never });
  };
  const catchUp = async () => {
    const { value } = await ask("hosts.page.standing", { job });
    if (value) show(value);
  };
  while (turn.orders) {
    signal.throwIfAborted();
    show(turn);
    // A slow run must not keep what came just before it from being drawn.
    const slow = turn.standing ? undefined : setTimeout(catchUp, REDRAW_MILLISECONDS);
    const filling = fill(turn.orders, programs, signal, tell);
    const outcomes = await filling.finally(() => clearTimeout(slow));
    signal.throwIfAborted();
    const wants_standing = performance.now() - toldAt > REDRAW_MILLISECONDS;
    turn = await demand("hosts.page.step", { job, outcomes, wants_standing });
  }
  return turn.standing;
}

/** A program's orders are one build, or else runs. Programs go side by side. */
async function fill(
  orders: Order[],
  programs: Map<string, Program>,
  signal: AbortSignal,
  tell: Tell,
): Promise<(Made | Executed | null)[]> {
  const laneOf = (order: Order) =>
    order.kind === "execute" && order.is_apart ? order : order.program;
  const outcomes = new Map<Order | string, (Made | Executed)[]>();
  const fillLane = async (lane: Order | string) => {
    const own = orders.filter((order) => laneOf(order) === lane);
    const first = own[0] as Order;
    const built = programs.get(first.program);
    if (built) return outcomes.set(lane, await execute(own as Execute[], built));
    const { made, program } = await build(first as Compile | Load, signal, tell);
    if (program) programs.set(first.program, program);
    return outcomes.set(lane, [made]);
  };
  await Promise.all([...new Set(orders.map(laneOf))].map(fillLane));
  if (orders.some(({ kind }) => kind === "compile")) tell({ compiling: undefined });
  return orders.map((order) => outcomes.get(laneOf(order))?.shift() ?? null);
}

function build(order: Compile | Load, signal: AbortSignal, tell: Tell) {
  if (order.kind === "load") return onTheProcessor(false, () => pythonProgram(order, signal));
  let shown = -1;
  return compiledProgram(order, signal, {
    onDownload(share) {
      const downloaded = Math.floor(share * 50) / 50;
      if (downloaded !== shown) tell({ downloaded });
      shown = downloaded;
    },
    onCompile: () => tell({ downloaded: undefined, compiling: order.title }),
  });
}

async function execute(orders: Execute[], program: Program): Promise<Executed[]> {
  const isAlone = orders.some(({ is_alone }) => is_alone);
  const done = await onTheProcessor(isAlone, () => program.runEach(orders));
  const last = done[done.length - 1];
  if (last?.ending === "time_limit")
    last.share = orders[done.length - 1]?.measures_load ? await processorShare(last.share) : 0;
  return done;
}
