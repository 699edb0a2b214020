// One exam in the solver's worker, and the runs that it asks for: see grade/native.py.
import type { PageRun } from "../../api/check";
import type { Entry, GivenTest, Marked, Paper, Turn } from "../../api/grade";
import type { Program } from "../../api/own";
import type { PuzzleId } from "../../api/views";
import type { BuildListener } from "../../runtime/cpp/runner";
import { BUILT, type Runner } from "../../runtime/runner";
import { runnerFor } from "../../runtime/runners";
import { ask, demand } from "../../runtime/solver";
import type { Fields } from "../../state/link";
import { uniqueId } from "../../state/storage";
import { persist } from "../check/drive";

/** What a class is marked on: a puzzle, or a visitor's problem with its `tests` or `programs`. */
export interface Subject {
  puzzle?: PuzzleId;
  /** What the problem's files are called, if the visitor has said. */
  name: string;
  fields: Fields;
  tests: GivenTest[];
  programs: Program[];
}

type Run = Runner["run"];

/** Every student shares the brute force, whose worker can make one run at a time. */
function inTurn({ run }: Runner): Run {
  let last: Promise<unknown> = Promise.resolve();
  return (input, argument) => {
    const made = last.then(() => run(input, argument));
    last = made.catch(() => {});
    return made;
  };
}

export class Examiner {
  private readonly exam = uniqueId();
  private readonly helpers: Record<string, Run> = {};
  private opening?: Promise<Paper>;

  constructor(
    private readonly subject: Subject,
    private readonly signal: AbortSignal,
    private readonly listener: BuildListener,
  ) {
    signal.addEventListener("abort", () => ask("grade.drop", { exam: this.exam }));
  }

  paper(): Promise<Paper> {
    return this.withExam(async (paper) => paper);
  }

  /** The row, and the first input on which the program ran out of time, if there was one. */
  mark(entry: Entry): Promise<{ row: Marked; late?: string }> {
    return this.withRunner(entry, async (runner) => {
      const job = `${this.exam} ${uniqueId()}`;
      const build = runner ? await runner.build() : BUILT;
      let late: string | undefined;
      const solution: Run = async (input) => {
        const made = await (runner as Runner).run(input);
        if (made.fault === "time_limit") late ??= input;
        return made;
      };
      const first = await demand("grade.start", { exam: this.exam, job, entry, build });
      const { row } = await this.converse(job, first, { ...this.helpers, solution });
      return { row: row as Marked, late };
    });
  }

  runOnce(entry: Entry, input: string): Promise<PageRun | undefined> {
    return this.withRunner(entry, async (runner) => {
      await runner?.build();
      return runner?.run(input);
    });
  }

  /** A student's workers end with their turn. One with no source has no runner. */
  private withRunner<T>(entry: Entry, work: (runner?: Runner) => Promise<T>): Promise<T> {
    return this.withExam(async () => {
      const turn = new AbortController();
      const end = () => turn.abort();
      this.signal.addEventListener("abort", end, { signal: turn.signal });
      try {
        const plan = await demand("grade.plan", { exam: this.exam, entry });
        this.signal.throwIfAborted();
        return await work(entry.lack ? undefined : runnerFor(plan, turn.signal, this.listener));
      } finally {
        end();
      }
    });
  }

  /** If the solver's worker is replaced, the exam is set again and the work starts over. */
  private withExam<T>(work: (paper: Paper) => Promise<T>): Promise<T> {
    return persist(this.signal, async () => {
      this.opening ??= this.open();
      const { opening } = this;
      try {
        return await work(await opening);
      } catch (error) {
        if (this.opening === opening) this.opening = undefined;
        throw error;
      }
    });
  }

  private async open(): Promise<Paper> {
    const programs = [];
    for (const program of this.subject.programs) {
      const runner = runnerFor(await demand("own.plan", { program }), this.signal, this.listener);
      programs.push({ ...program, build: await runner.build() });
      this.helpers[program.role] = inTurn(runner);
    }
    const first = await demand("grade.begin", { ...this.subject, exam: this.exam, programs });
    return (await this.converse(this.exam, first, this.helpers)).paper as Paper;
  }

  private async converse(job: string, first: Turn, runs: Record<string, Run>): Promise<Turn> {
    let turn = first;
    while (turn.next) {
      const [program, input, argument] = turn.next;
      const run = await (runs[program] as Run)(input, argument);
      this.signal.throwIfAborted();
      turn = await demand("grade.step", { job, run });
    }
    return turn;
  }
}
