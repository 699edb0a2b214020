// A runner for C and C++. As on the command line, a run has the checks first: see hazards.py.
import type { Attempt, PageBuild, PageRun, Plan } from "../../api/check";
import { allowingForLoad } from "../load";
import { problemOf, problems } from "../problems";
import type { Bytes } from "../protocol";
import { Remote } from "../remote";
import { BUILT, EMPTY_RUN, type Runner } from "../runner";
import { compile } from "./compiler";
import { type ProgramCalls, STACK_OVERFLOW } from "./protocol";
import { loadToolchain, type Toolchain } from "./toolchain";

/** The judge's one second, times two: WebAssembly is slower, and the clock is all that it has. */
export const TIME_LIMIT_SECONDS = 2;
/** A program that is still writing stops itself at the limit, and so keeps what it wrote. */
const GRACE_MILLISECONDS = 100;
/** No feature shows whether a busy worker can be ended, and ticking costs time: see ticking.ts. */
const IS_WEBKIT = navigator.vendor === "Apple Computer, Inc.";

/** A program that has run out of time this often, and has finished no run, is taken to be looping. */
const TIMEOUTS_OF_A_LOOP = 2;
const JUDGES_SHARE = 1 / TIME_LIMIT_SECONDS;

export interface BuildListener {
  onDownload(share: number): void;
  /** `failed` holds the messages of the attempts before this one. */
  onAttempt(attempt: Attempt, failed: PageBuild): void;
}

/** One build of a program, in a worker that is replaced whenever a run outstays its time. */
function hosted(toolchain: Toolchain, plan: Plan, bytes: Bytes, signal: AbortSignal) {
  let worker: Remote<ProgramCalls> | undefined;
  let ticking = IS_WEBKIT;
  signal.addEventListener("abort", () => worker?.end());

  function load(): Promise<number> {
    signal.throwIfAborted();
    worker = new Remote<ProgramCalls>(toolchain.program);
    return worker.call("load", bytes, plan, ticking);
  }

  async function run(
    input: string,
    argument: string,
    stretch: number,
    deep: boolean,
    mayRetry = true,
  ): Promise<PageRun> {
    if (!worker || worker.ended) await load();
    const current = worker as Remote<ProgramCalls>;
    const milliseconds = Math.round(TIME_LIMIT_SECONDS * 1000 * stretch * plan.patience);
    let hazards = "";
    current.onNotice = (notice) => {
      hazards += notice;
    };
    try {
      const made = await current.within(
        { milliseconds: milliseconds + GRACE_MILLISECONDS, problem: problems.late },
        current.call("run", input, argument, milliseconds, deep),
      );
      return { ...made, errors: hazards + made.errors };
    } catch (error) {
      current.end();
      if (problemOf(error) === problems.late)
        return { ...EMPTY_RUN, errors: hazards, fault: "time_limit", milliseconds };
      // Browsers are slow to free the memory of earlier runs. A new worker holds none of it.
      if (mayRetry && !signal.aborted) return run(input, argument, stretch, deep, false);
      throw error;
    }
  }

  /**
   * A program that is `looping` gets only the judge's own second, and stops itself: Chromium lets a
   * worker that was ended spin on for two seconds. Otherwise five of them would hold up a class.
   */
  async function runAtAnyDepth(
    input: string,
    argument: string,
    looping: boolean,
  ): Promise<PageRun> {
    if (ticking !== (IS_WEBKIT || looping)) worker?.end();
    ticking = IS_WEBKIT || looping;
    const timed = (deep: boolean) =>
      looping
        ? run(input, argument, JUDGES_SHARE, deep)
        : allowingForLoad((stretch) => run(input, argument, stretch, deep));
    const first = await timed(false);
    const deep = first.detail === STACK_OVERFLOW && (await timed(true));
    // Changing stacks takes time, so a deep run that is out of time proves nothing.
    return deep && deep.fault !== "time_limit" && deep.detail !== STACK_OVERFLOW ? deep : first;
  }

  return { load, run: runAtAnyDepth };
}

export function cppRunner(plan: Plan, signal: AbortSignal, listener: BuildListener): Runner {
  type Program = ReturnType<typeof hosted>;
  let program: Program;
  let withoutChecks: () => Promise<Program | undefined>;

  async function build(): Promise<PageBuild> {
    const toolchain = await loadToolchain(signal, listener.onDownload);
    let failed = BUILT;
    for (const attempt of plan.attempts) {
      listener.onAttempt(attempt, failed);
      const made = await compile(toolchain, plan, attempt, true, signal);
      if (made.program) {
        program = hosted(toolchain, plan, made.program, signal);
        let plain: Promise<Program | undefined> | undefined;
        withoutChecks = () => {
          plain ??= compile(toolchain, plan, attempt, false, signal).then(
            (again) => again.program && hosted(toolchain, plan, again.program, signal),
          );
          return plain;
        };
        return { ...BUILT, standard: attempt.standard, staticMegabytes: await program.load() };
      }
      // What an earlier attempt found in the source still stands if this one found nothing.
      if (made.final && failed.errors.length) break;
      failed = { ...BUILT, errors: [...failed.errors, made.errors], crashed: made.crashed };
      if (made.final) break;
    }
    return failed;
  }

  let timeouts = 0;
  let hasFinished = false;
  async function runOn(build: Program, input: string, argument: string): Promise<PageRun> {
    const made = await build.run(input, argument, !hasFinished && timeouts >= TIMEOUTS_OF_A_LOOP);
    if (made.fault === "time_limit") timeouts++;
    else hasFinished = true;
    return made;
  }

  async function run(input: string, argument = ""): Promise<PageRun> {
    const first = await runOn(program, input, argument);
    const plain = plan.secondOpinion.includes(first.fault) && (await withoutChecks());
    if (!plain || plain === program) return first;
    // From here on the checks would only double the wait.
    if (first.fault === "time_limit") program = plain;
    const second = await runOn(plain, input, argument);
    const hazards = first.errors.split("\n").filter((line) => line.startsWith(plan.hazardMark));
    return { ...second, errors: [...hazards, second.errors].join("\n") };
  }

  return { build, run };
}
