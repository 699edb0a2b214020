// One check: the checker in the solver's worker asks for runs, and the sandbox makes them.
import { useEffect, useRef, useState } from "preact/hooks";
import { Failure, problemOf, problems } from "../../runtime/problems";
import type { Args, Problem } from "../../runtime/protocol";
import { Sandbox, warmUp } from "../../runtime/sandbox";
import { ask, whenIdle } from "../../runtime/solver";
import type { Translated } from "../../state/language";
import { readFiles } from "../../ui/files";

/** See report.py. */
export interface Report {
  verdict: string;
  headline: Translated;
  remarks: Translated<string[]>;
  phase: "testing" | "shrinking" | "studying" | "done";
  input: string | null;
  expected: string | null;
  actual: string | null;
  detail: string | null;
  minimal: boolean;
  ran: number;
  tests: number;
  subtasks: { label: string; points: number; passed: boolean }[];
}

interface State {
  running?: boolean;
  report?: Report;
  problem?: Problem;
  /** The code that the report is about; none if it is about dropped outputs. */
  source?: string;
}

const REDRAW_MILLISECONDS = 100;

export function useCheck(puzzle: string) {
  const [state, setState] = useState<State>({});
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => {
    whenIdle()
      .then(warmUp)
      .catch(() => {});
    return () => current.current?.abort();
  }, []);

  async function perform(
    source: string | undefined,
    work: (signal: AbortSignal) => Promise<Report>,
  ) {
    current.current?.abort();
    const controller = new AbortController();
    current.current = controller;
    setState({ running: true, source });
    const outcome = await work(controller.signal).then(
      (report) => ({ report }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (!controller.signal.aborted) setState({ source, ...outcome });
    // This ends the visitor's worker, and readies a clean one for the next check.
    controller.abort();
    warmUp().catch(() => {});
  }

  async function call(view: string, args: Args, signal: AbortSignal) {
    const { value, error } = await ask<{ next: string | null; report: Report }>(
      { puzzle, view: `check.${view}`, args },
      signal,
    );
    if (error || signal.aborted) throw new Failure(error ?? problems.stopped);
    return value;
  }

  return {
    ...state,
    run: (source: string, seed: string) =>
      perform(source, async (signal) => {
        const sandbox = new Sandbox(source, signal);
        let { next, report } = await call("start", { source, seed }, signal);
        let drawn = { at: 0, input: report.input };
        while (next !== null) {
          ({ next, report } = await call("step", { ...(await sandbox.run(next)) }, signal));
          if (report.input !== drawn.input || performance.now() - drawn.at > REDRAW_MILLISECONDS) {
            drawn = { at: performance.now(), input: report.input };
            setState({ running: true, source, report });
          }
        }
        return report;
      }),
    grade: (dropped: File[], seed: string) =>
      perform(undefined, async (signal) => {
        const files = JSON.stringify(await readFiles(dropped));
        return (await call("grade", { files, seed }, signal)).report;
      }),
    stop() {
      current.current?.abort();
      setState(({ source, report }) => ({ source, report, problem: problems.stopped }));
    },
  };
}
