// Each puzzle's latest check, and its latest single run. Neither erases the other.
import type { PuzzleId } from "../../api/views";
import { Job, type JobState } from "../../runtime/jobs/job";
import { demand } from "../../runtime/solver/solver";
import { unlessStopped } from "../../runtime/troubles";
import { load, remove, store } from "../../state/storage";
import { screen } from "../../state/workspace";
import { handedIn } from "../../ui/files";

/** A program as the visitor gave it. An empty language or standard is ours to choose. */
export type Submission = Record<"code" | "language" | "standard", string>;

export interface About {
  /** None for dropped outputs. */
  submission?: Submission;
  /** The seed that a check used, or the input of a single run. */
  seed?: string;
  text?: string;
  /** The guest copy that it was started from, if any. */
  guest?: string;
}

export type CheckState = JobState<"jobs.check.check", About>;

/** A verdict, format 1: {version, about, standing} as JSON, at "gridcount.v1.PUZZLE.verdict". */
const VERSION = 1;

export class Session {
  readonly checking = new Job<"jobs.check.check", About>();
  readonly trying = new Job<"jobs.check.trial", About>();
  /** The guest copies whose code the visitor has run. */
  readonly hasRun = new Set<string | undefined>();
  /** Do the last check again. */
  retry: () => void = () => {};

  constructor(private readonly puzzle: PuzzleId) {
    try {
      const { version, about, standing } = JSON.parse(load(this.key()) ?? "");
      if (version === VERSION && standing.headline) this.checking.state.set({ about, standing });
    } catch {
      // There is none, or it is damaged.
    }
  }

  async check(submission: Submission, seed: string): Promise<void> {
    this.retry = () => this.check(submission, seed);
    const args = { ...this.given(submission), seed };
    this.keep(
      await this.checking.start("jobs.check.check", args, this.about({ submission, seed })),
    );
  }

  runOnce(submission: Submission, text: string): void {
    const args = { ...this.given(submission), text };
    void this.trying.start("jobs.check.trial", args, this.about({ submission, text }));
  }

  async grade(files: File[], seed: string): Promise<void> {
    this.retry = () => this.grade(files, seed);
    const args = { puzzle: this.puzzle, files: handedIn(files), seed };
    const judge = (signal: AbortSignal) =>
      unlessStopped(demand("jobs.check.outputs", args), signal);
    this.keep(await this.checking.follow(judge, this.about({})));
  }

  private given({ code: source, language, standard }: Submission) {
    this.hasRun.add(screen.value.view?.guest?.id);
    return { puzzle: this.puzzle, source, language, standard };
  }

  private about(about: About): About {
    return { ...about, guest: screen.value.view?.guest?.id };
  }

  private key(): string {
    return `${this.puzzle}.verdict`;
  }

  private keep({ about, standing, trouble }: CheckState = {}): void {
    if (!standing || trouble) return;
    // If there is no room for it, the one before must not come back in its place.
    if (!store(this.key(), JSON.stringify({ version: VERSION, about, standing })))
      remove(this.key());
  }
}
