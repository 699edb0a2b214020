// Building a problem's programs, and making the runs that Python asks for: see own/native.py.
// A job lives outside its tab, so that it outlasts a visit to another.
import type { Ask } from "../../api/check";
import type { Answer, Built, Progress, Standing } from "../../api/own";
import { Observable } from "../../runtime/observable";
import { problemOf, problems } from "../../runtime/problems";
import type { Problem as Trouble } from "../../runtime/protocol";
import type { Runner } from "../../runtime/runner";
import { runnerFor } from "../../runtime/runners";
import { ask, demand } from "../../runtime/solver";
import { uniqueId } from "../../state/storage";
import { persist } from "../../tabs/check/drive";
import { type Problem, programOf, type Role } from "./problem";
import { type Build, watched } from "./watched";

export interface JobState {
  running?: boolean;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  standing?: Standing;
  trouble?: Trouble;
  /** The problem as it was at the start. */
  about?: Problem;
}

interface Order {
  about: Problem;
  roles: readonly Role[];
  /** Does the first program need a watched one beside it? */
  watches?: boolean;
  /** With no programs, this only checks the rest, so that bad input need not wait for a compiler. */
  begin(start: { job: string; programs: Built[] }): Promise<Progress>;
  /** Also after Stop. */
  onEnd(standing: Standing): void;
}

const REDRAW_MILLISECONDS = 200;

/** Each program makes its own in turn, up to one that fails, and the programs work side by side. */
async function runAll(asks: Ask[], runners: Map<string, Runner>): Promise<Answer[]> {
  const answers: Answer[] = [];
  const runOwn = async ([role, runner]: [string, Runner]) => {
    for (const [index, [program, input, argument]] of asks.entries()) {
      if (program !== role) continue;
      const run = await runner.run(input, argument);
      answers.push({ index, run });
      if (run.fault) return;
    }
  };
  await Promise.all([...runners].map(runOwn));
  return answers;
}

export class Job {
  readonly state = new Observable<JobState>({});
  private current = new AbortController();
  private drawnAt = 0;

  start(order: Order): void {
    this.current.abort();
    const [controller, job] = [new AbortController(), uniqueId()];
    this.current = controller;
    this.state.set({ running: true, about: order.about });
    const { signal } = controller;
    const cutShort = async (error: unknown): Promise<JobState> => ({
      trouble: signal.aborted ? problems.stopped : problemOf(error),
      standing: (await ask("own.drop", { job })).value?.standing ?? undefined,
    });
    const stopped = new Promise<never>((_, fail) => signal.addEventListener("abort", fail));
    void Promise.race([this.carryOut(order, job, signal), stopped])
      .catch(cutShort)
      .then(({ standing, trouble }) => {
        if (this.current !== controller) return;
        // This ends the visitor's workers.
        controller.abort();
        this.state.set({ about: order.about, standing, trouble });
        if (standing) order.onEnd(standing);
      });
  }

  stop(): void {
    this.current.abort();
  }

  private async carryOut(
    { about, roles, watches, begin }: Order,
    job: string,
    signal: AbortSignal,
  ): Promise<JobState> {
    const plans = await persist(signal, async () => {
      await begin({ job, programs: [] });
      return Promise.all(
        roles.map((role) => demand("own.plan", { program: programOf(about, role) })),
      );
    });
    const listener = {
      onDownload: (downloaded: number) => this.isDue() && this.draw(signal, { downloaded }),
      onAttempt: () => this.draw(signal, { downloaded: undefined }),
    };
    const runners = new Map<string, Runner>();
    const build: Build = (role, plan) => {
      const runner = runnerFor(plan, signal, listener);
      runners.set(role, runner);
      return runner.build();
    };
    const programs: Built[] = await Promise.all(
      plans.map(async (plan, index) => {
        const program = programOf(about, roles[index] as Role);
        return { ...program, build: await build(program.role, plan) };
      }),
    );
    const [first] = programs;
    if (watches && first) programs.push(...(await persist(signal, () => watched(first, build))));
    const catchUp = async () => {
      const { value } = await ask("own.standing", { job });
      if (value?.standing) this.draw(signal, { standing: value.standing });
    };
    return persist(signal, async () => {
      signal.throwIfAborted();
      let { asks, standing } = await begin({ job, programs });
      while (asks) {
        if (standing) this.draw(signal, { standing });
        // A slow run must not keep what came just before it from being drawn.
        const slow = standing ? undefined : setTimeout(catchUp, REDRAW_MILLISECONDS);
        const answers = await runAll(asks, runners).finally(() => clearTimeout(slow));
        signal.throwIfAborted();
        ({ asks, standing } = await demand("own.step", {
          job,
          answers,
          wants_standing: this.isDue(),
        }));
      }
      return { standing: standing ?? undefined };
    });
  }

  private isDue(): boolean {
    return performance.now() - this.drawnAt > REDRAW_MILLISECONDS;
  }

  private draw(signal: AbortSignal, changes: JobState): void {
    this.drawnAt = performance.now();
    if (!signal.aborted) this.state.set({ ...this.state.value, ...changes });
  }
}
