// A class and its marks. It lives outside the Grade tab, so that it outlasts a visit to another.
import type { Entry, Marked, Paper, Subject } from "../../api/classes";
import type { Dropped, KeptCase } from "../../api/problem";
import type { PuzzleId } from "../../api/views";
import { carryOut, type Progress } from "../../runtime/jobs/loop";
import { Observable } from "../../runtime/observable";
import type { Trouble } from "../../runtime/protocol";
import { demand } from "../../runtime/solver/solver";
import { troubleOf, troubles } from "../../runtime/troubles";
import { handedIn } from "../../ui/files";
import { range } from "../../ui/helpers";

export interface Student {
  entry: Entry;
  row?: Marked;
  /** What kept the page from marking them, such as having no compiler. */
  trouble?: Trouble;
}

export interface ClassState {
  students: Student[];
  paper?: Paper;
  running?: boolean;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  trouble?: Trouble;
}

/** Each may hold a program's whole memory limit. */
const MOST_LANES = 8;
/** The fields of a visitor's problem that decide a mark. */
const DECIDING = /^((brute|generator|checker)(Language)?|cases|compare|profile|fileName|\w+Limit)$/;

export class Classroom {
  readonly state = new Observable<ClassState>({ students: [] });
  /** The coach's choices, which are kept with the class. */
  readonly choices = new Observable({ strict: false, name: "" });
  /** The class, and then each lot of late entries. */
  private lots: Dropped[][] = [];
  private exam?: { subject: Subject; generated: KeptCase[] };
  private current = new AbortController();

  /** With no `puzzle`, it is marked on a visitor's problem. */
  constructor(readonly puzzle?: PuzzleId) {}

  get hasClass(): boolean {
    return this.lots.length > 0;
  }

  /** Were the marks on screen given for this `subject`? */
  isAbout(subject: Subject): boolean {
    const deciding = (of?: Subject) =>
      JSON.stringify([
        of?.name.trim(),
        of?.strict,
        Object.entries(of?.fields ?? {}).filter(([name]) => DECIDING.test(name)),
      ]);
    const marked = this.exam?.subject;
    // Files may be megabytes long, and new ones are always new objects.
    return subject.files[0] === marked?.files[0] && deciding(subject) === deciding(marked);
  }

  /** Mark everyone in these `files`, or with none, in those last given. */
  markAll(subject: Subject, given?: File[]): void {
    if (!given && !this.hasClass) return;
    this.perform(async (signal) => {
      const lots = given ? [handedIn(given)] : this.lots;
      const entries = await this.rollOf(lots, subject);
      signal.throwIfAborted();
      this.lots = lots;
      // Until here a mistake has cost nothing: the last class's marks are still on screen.
      const args = { subject, puzzle: this.puzzle };
      const { paper, generated } = await carryOut(
        "classes.exam",
        args,
        signal,
        this.showing(signal),
      );
      this.exam = { subject, generated };
      this.update(signal, { paper: paper as Paper, students: entries.map((entry) => ({ entry })) });
      await this.markInLanes(entries, signal);
    });
  }

  /** Add late entries. Only a student whose entry is new or has changed is marked. */
  addLate(given: File[]): void {
    this.perform(async (signal) => {
      const lots = [...this.lots, handedIn(given)];
      const entries = await this.rollOf(lots, this.exam?.subject as Subject);
      signal.throwIfAborted();
      this.lots = lots;
      const known = new Map(this.state.value.students.map((s) => [JSON.stringify(s.entry), s]));
      const students = entries.map((entry) => known.get(JSON.stringify(entry)) ?? { entry });
      this.update(signal, { students });
      await this.markInLanes(this.waiting(), signal);
    });
  }

  /** Mark those who have no row yet, as after Stop. */
  resume(): void {
    this.perform((signal) => this.markInLanes(this.waiting(), signal));
  }

  markAlone(entry: Entry): void {
    this.perform((signal) => this.markOne(entry, signal));
  }

  stop(): void {
    this.update(this.current.signal, { running: false, trouble: troubles.stopped });
    this.current.abort();
  }

  private waiting(): Entry[] {
    return this.state.value.students.filter(({ row }) => !row).map(({ entry }) => entry);
  }

  /** A later entry takes the place of an earlier one under the same name. */
  private async rollOf(lots: Dropped[][], subject: Subject): Promise<Entry[]> {
    const [byName, name] = [new Map<string, Entry>(), subject.name || subject.fields.fileName];
    for (const files of lots) {
      const { entries } = await demand("classes.roll", {
        files,
        puzzle: this.puzzle,
        name: name ?? "",
      });
      for (const entry of entries) byName.set(entry.name, entry);
    }
    return [...byName.values()];
  }

  private async markInLanes(entries: Entry[], signal: AbortSignal): Promise<void> {
    const waiting = [...entries];
    const lane = async () => {
      for (let entry = waiting.shift(); entry; entry = waiting.shift())
        await this.markOne(entry, signal);
    };
    await Promise.all(range(Math.min(navigator.hardwareConcurrency || 1, MOST_LANES)).map(lane));
  }

  private async markOne(entry: Entry, signal: AbortSignal): Promise<void> {
    if (!this.exam) return;
    const args = { ...this.exam, entry, puzzle: this.puzzle };
    const changes = await carryOut("classes.mark", args, signal, this.showing(signal)).then(
      ({ row }): Partial<Student> => ({ row: row as Marked, trouble: undefined }),
      (error) => ({ trouble: troubleOf(error) }),
    );
    signal.throwIfAborted();
    const students = this.state.value.students.map((old) =>
      old.entry.name === entry.name ? { ...old, ...changes } : old,
    );
    this.update(signal, { students });
  }

  private showing(signal: AbortSignal) {
    return (progress: Progress<unknown>) => {
      if ("downloaded" in progress && progress.downloaded !== this.state.value.downloaded)
        this.update(signal, { downloaded: progress.downloaded });
    };
  }

  private update(signal: AbortSignal, changes: Partial<ClassState>): void {
    if (!signal.aborted) this.state.set({ ...this.state.value, ...changes });
  }

  private perform(work: (signal: AbortSignal) => Promise<unknown>): void {
    this.current.abort();
    this.current = new AbortController();
    const { signal } = this.current;
    this.update(signal, { running: true, trouble: undefined, downloaded: undefined });
    void work(signal)
      .then(() => undefined, troubleOf)
      .then((trouble) => this.update(signal, { running: false, trouble }));
  }
}
