// Each puzzle's latest check. It lives outside the Check tab, so that it outlasts a visit to another.
import type { PageBuild, Trial, Worded } from "../../api/check";
import type { PuzzleId } from "../../api/views";
import { Observable } from "../../runtime/observable";
import { problemOf, problems } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { EMPTY_RUN } from "../../runtime/runner";
import { runnerFor } from "../../runtime/runners";
import { ask, demand } from "../../runtime/solver";
import { screen } from "../../state/workspace";
import { readFiles } from "../../ui/files";
import { drive, persist } from "./drive";

/** A program as the visitor gave it. An empty language or standard is ours to choose. */
export type Submission = Record<"code" | "language" | "standard", string>;

export interface CheckState {
  running?: boolean;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  /** The standard being tried, while the source is compiled. */
  compiling?: string;
  /** Why it did not compile under the standards before that. It is not yet a verdict. */
  soFar?: Worded;
  report?: Worded;
  trial?: Trial;
  problem?: Problem;
  /** What the result is about; none if it is about dropped outputs. */
  submission?: Submission;
  /** The seed that a check used. */
  seed?: string;
  /** The guest copy that it was started from, if any. */
  guest?: string;
}

const REDRAW_MILLISECONDS = 100;

export class Session {
  readonly state = new Observable<CheckState>({});
  /** The guest copies whose code the visitor has run. */
  readonly hasRun = new Set<string | undefined>();
  /** Do the last thing again. */
  retry: () => void = () => {};
  private current = new AbortController();
  private drawnAt = 0;

  constructor(private readonly puzzle: PuzzleId) {}

  check(submission: Submission, seed: string): void {
    this.perform({ submission, seed }, async (signal) => {
      const { subject, runner } = await this.built(submission, signal);
      const draw = (report: Worded) =>
        report.input === this.state.value.report?.input
          ? this.updateNowAndThen(signal, { report })
          : this.update(signal, { report });
      return { report: await drive({ ...subject, seed }, runner, signal, draw) };
    });
  }

  runOnce(submission: Submission, text: string): void {
    this.perform({ submission }, async (signal) => {
      const { subject, runner } = await this.built(submission, signal);
      // A judge's input ends with a line end, and a hand-written reader may count on it.
      const input = text && !text.endsWith("\n") ? `${text}\n` : text;
      const run = subject.build.errors.length ? EMPTY_RUN : await runner.run(input);
      return {
        trial: await persist(signal, () => demand("check.trial", { ...subject, run, text: input })),
      };
    });
  }

  grade(files: File[], seed: string): void {
    this.perform({}, async () => {
      const wanted = files.filter(({ name }) => /\d(\.in)?\.(out|ans|txt)$|\.zip$/i.test(name));
      const [names, contents] = [wanted.map(({ name }) => name), await readFiles(wanted)];
      return {
        report: await demand("check.packs.grade", { puzzle: this.puzzle, names, contents, seed }),
      };
    });
  }

  stop(): void {
    this.update(this.current.signal, {
      running: false,
      soFar: undefined,
      problem: problems.stopped,
    });
    this.current.abort();
  }

  private async built({ code: source, language, standard }: Submission, signal: AbortSignal) {
    const { puzzle } = this;
    this.hasRun.add(this.state.value.guest);
    const plan = await persist(signal, () =>
      demand("check.plan", { puzzle, source, language, standard }),
    );
    const about = (build: PageBuild) => ({ puzzle, source, language, build });
    const runner = runnerFor(plan, signal, {
      onDownload: (downloaded) => this.updateNowAndThen(signal, { downloaded }),
      onAttempt: async ({ title }, failed) => {
        this.update(signal, { downloaded: undefined, compiling: title });
        if (!failed.errors.length) return;
        const { value } = await ask("check.trial", {
          ...about(failed),
          run: EMPTY_RUN,
          text: "",
        });
        if (this.state.value.compiling) this.update(signal, { soFar: value?.report });
      },
    });
    const subject = about(await runner.build());
    this.update(signal, { compiling: undefined, soFar: undefined });
    return { subject, runner };
  }

  private update(signal: AbortSignal, changes: CheckState): void {
    this.drawnAt = performance.now();
    if (!signal.aborted) this.state.set({ ...this.state.value, ...changes });
  }

  /** For progress, which would otherwise be drawn more often than it is made. */
  private updateNowAndThen(signal: AbortSignal, changes: CheckState): void {
    if (performance.now() - this.drawnAt > REDRAW_MILLISECONDS) this.update(signal, changes);
  }

  private perform(
    about: Pick<CheckState, "submission" | "seed">,
    work: (signal: AbortSignal) => Promise<CheckState>,
  ): void {
    this.retry = () => this.perform(about, work);
    this.current.abort();
    const controller = new AbortController();
    this.current = controller;
    this.state.set({ running: true, ...about, guest: screen.value.view?.guest?.id });
    void work(controller.signal)
      .catch((error) => ({ report: undefined, problem: problemOf(error) }))
      .then((outcome) => {
        this.update(controller.signal, { running: false, ...outcome });
        // This ends the visitor's workers.
        controller.abort();
      });
  }
}
