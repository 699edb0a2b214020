// Each puzzle's latest check. It lives outside the Check tab, so that it outlasts a visit to another.
import type { Worded } from "../../api/check";
import type { PuzzleId } from "../../api/views";
import { Observable } from "../../runtime/observable";
import { problemOf, problems } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { pythonRunner } from "../../runtime/python-runner";
import { demand } from "../../runtime/solver";
import { screen } from "../../state/workspace";
import { readFiles } from "../../ui/files";
import { drive } from "./drive";

export interface CheckState {
  running?: boolean;
  report?: Worded;
  problem?: Problem;
  /** The code that the report is about; none if it is about dropped outputs. */
  source?: string;
  /** The guest copy that it was started from, if any. */
  guest?: string;
}

const REDRAW_MILLISECONDS = 100;

export class Session {
  readonly state = new Observable<CheckState>({});
  private current = new AbortController();

  constructor(private readonly puzzle: PuzzleId) {}

  run(source: string, seed: string): Promise<void> {
    return this.perform(source, (signal) => {
      let drawnAt = 0;
      const draw = (report: Worded) => {
        const isNews = report.input !== this.state.value.report?.input;
        if (signal.aborted || (!isNews && performance.now() - drawnAt < REDRAW_MILLISECONDS))
          return;
        drawnAt = performance.now();
        this.update({ report });
      };
      return drive(
        { puzzle: this.puzzle, source, seed },
        pythonRunner(source, signal),
        signal,
        draw,
      );
    });
  }

  grade(files: File[], seed: string): Promise<void> {
    return this.perform(undefined, async () => {
      const [names, contents] = [files.map(({ name }) => name), await readFiles(files)];
      return demand("check.packs.grade", { puzzle: this.puzzle, names, contents, seed });
    });
  }

  stop(): void {
    this.current.abort();
    this.update({ running: false, problem: problems.stopped });
  }

  private update(changes: CheckState): void {
    this.state.set({ ...this.state.value, ...changes });
  }

  private async perform(
    source: string | undefined,
    work: (signal: AbortSignal) => Promise<Worded>,
  ) {
    this.current.abort();
    const controller = new AbortController();
    this.current = controller;
    this.state.set({ running: true, source, guest: screen.value.view?.guest?.id });
    const outcome = await work(controller.signal).then(
      (report) => ({ report }),
      (error) => ({ report: undefined, problem: problemOf(error) }),
    );
    if (!controller.signal.aborted) this.update({ running: false, ...outcome });
    // This ends the visitor's worker.
    controller.abort();
  }
}
