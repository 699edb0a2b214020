// One check: the checker in the solver's worker asks for runs, and a runner makes them.
import type { PageRun, Worded } from "../../api/check";
import { Failure } from "../../runtime/problems";
import type { Args } from "../../runtime/requests";
import type { Runner } from "../../runtime/runner";
import { ask, demand } from "../../runtime/solver";
import { uniqueId } from "../../state/storage";

/** What a request gets when Solve's Stop, or an abandoned count, has replaced the solver's worker. */
const INTERRUPTED = ["stopped", "check.unknown"];

/** What `work` gives, however often it must start again because the solver was replaced. */
export async function persist<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const interrupted = error instanceof Failure && INTERRUPTED.includes(error.problem.code);
      if (signal.aborted || !interrupted) throw error;
    }
  }
}

export async function drive(
  subject: Omit<Args<"check.start">, "check">,
  runner: Runner,
  signal: AbortSignal,
  onProgress: (report: Worded) => void,
): Promise<Worded> {
  const check = uniqueId();
  // The checker asks for the same runs every time, so starting again costs no run twice.
  const runs: PageRun[] = [];
  try {
    return await persist(signal, async () => {
      let { next, report } = await demand("check.start", { check, ...subject });
      for (let index = 0; next; index++) {
        const [, input] = next;
        const run = runs[index] ?? (await runner.run(input));
        runs[index] = run;
        signal.throwIfAborted();
        ({ next, report } = await demand("check.step", { check, run }));
        onProgress(report);
      }
      return report;
    });
  } finally {
    void ask("check.drop", { check });
  }
}
