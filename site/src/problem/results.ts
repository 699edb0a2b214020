// A problem's jobs, and the last result of each kind that was finished.
// A result, format 1: {version, about, standing} as JSON, in the field `result.KIND`.
import { Job, type JobState } from "../runtime/jobs/job";
import { carryOut, type JobName, type Standing } from "../runtime/jobs/loop";
import { useObserved } from "../runtime/observable";
import { filesOf } from "../state/drops";
import type { Fields } from "../state/link";
import { type Opened, perProblem } from "./opened";
import { type Problem, problemFrom, type Role } from "./problem";

const VERSION = 1;

type Deciding = keyof Problem | "drops";
type ProblemJob = Extract<
  JobName,
  `jobs.${"judge" | "trial" | "stress" | "pack" | "examples" | "tables.tabulate"}`
>;

export const programs = (...roles: Role[]) =>
  roles.flatMap((role) => [role, `${role}Language`] as const);

/** What has a say in every verdict. */
export const RULES = [
  ...programs("checker"),
  "timeLimit",
  "memoryLimit",
  "compare",
  "profile",
  "fileName",
  "drops",
] as const;

/** `about` holds the fields that decided it, as they were. */
export type Result<Name extends JobName> = JobState<Name, Fields>;

const everyKind: Pick<Runs<ProblemJob>, "stop">[] = [];

/** For a problem that is being deleted, and its Stop buttons with it. */
export function stopJobs(own: Opened): void {
  for (const runs of everyKind) runs.stop(own);
}

/** One kind of job. Each problem has its own, which goes on while another problem is open. */
export class Runs<Name extends ProblemJob> {
  readonly job = perProblem(() => new Job<Name, Fields>());
  private last = { text: "", result: {} as Result<Name> };

  /** With no `field`, results are not stored. */
  constructor(
    private readonly name: Name,
    private readonly deciding: readonly Deciding[],
    private readonly field = "",
  ) {
    everyKind.push(this);
  }

  stop(own: Opened): void {
    this.job(own).stop();
  }

  /** Gives the state that it ended in; or nothing, if another was started meanwhile. */
  async start(own: Opened): Promise<Result<Name> | undefined> {
    const [job, held] = [this.job(own), own.held()];
    const about = Object.fromEntries(this.deciding.map((name) => [name, held[name] ?? ""]));
    const ended = await job.follow(async (signal, onProgress) => {
      const files = this.deciding.includes("drops") ? { files: await filesOf(held) } : {};
      const args = { fields: problemFrom(held), ...files };
      return carryOut(this.name, args as never, signal, onProgress);
    }, about);
    if (this.field && ended && !ended.trouble) {
      const stored = { version: VERSION, about, standing: ended.standing };
      own.edit({ [this.field]: JSON.stringify(stored) });
      // What is stored is shown from now on, and another window may store a later one.
      job.replace({});
    }
    return ended;
  }

  /** The run under way, or else the last that finished. A stopped one shows if none has. */
  use(own: Opened): Result<Name> {
    const state = useObserved(this.job(own).state);
    const stored = this.stored(own);
    return state.running || !stored.standing ? state : { ...stored, trouble: state.trouble };
  }

  /** The fields that have changed since they decided `result`. */
  changes({ about = {} }: Result<Name>, own: Opened): Deciding[] {
    const held = own.held();
    return this.deciding.filter((name) => (about[name] ?? "") !== (held[name] ?? ""));
  }

  private stored(own: Opened): Result<Name> {
    const text = own.held()[this.field] ?? "";
    // A thousand rows are not parsed again at each keystroke.
    if (text !== this.last.text) this.last = { text, result: parsed(text) };
    return this.last.result;
  }
}

function parsed<Name extends JobName>(text: string): { about?: Fields; standing?: Standing<Name> } {
  try {
    const { version, about, standing } = JSON.parse(text);
    return version === VERSION ? { about, standing } : {};
  } catch {
    return {};
  }
}
