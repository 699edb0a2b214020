// One check: the checker in the solver's worker asks for runs, and a runner makes them.
import type { Worded } from "../../api/check";
import { Failure } from "../../runtime/problems";
import type { Args } from "../../runtime/requests";
import type { Run, Runner } from "../../runtime/runner";
import { ask, demand } from "../../runtime/solver";
import { uniqueId } from "../../state/storage";

/** What a request gets when Solve's Stop, or an abandoned count, has replaced the solver's worker. */
const INTERRUPTED = ["stopped", "check.unknown"];

export async function drive(
  subject: Pick<Args<"check.start">, "puzzle" | "source" | "seed">,
  runner: Runner,
  signal: AbortSignal,
  onProgress: (report: Worded) => void,
): Promise<Worded> {
  const check = uniqueId();
  const failure = await runner.build();
  const runs = new Map<string, Run>();

  const fromTheStart = async () => {
    let { next, report } = await demand("check.start", { check, ...subject, ...failure });
    while (next) {
      const [, input] = next;
      const run = runs.get(input) ?? (await runner.run(input));
      runs.set(input, run);
      signal.throwIfAborted();
      ({ next, report } = await demand("check.step", { check, ...run }));
      onProgress(report);
    }
    return report;
  };

  try {
    // The checker asks for the same runs every time, so starting again costs no run twice.
    for (;;) {
      try {
        return await fromTheStart();
      } catch (error) {
        const interrupted = error instanceof Failure && INTERRUPTED.includes(error.problem.code);
        if (signal.aborted || !interrupted) throw error;
      }
    }
  } finally {
    void ask("check.drop", { check });
  }
}
