// A class and its marks. It lives outside the Grade tab, so that it outlasts a visit to another.
import type { Dropped, Entry, Marked, Paper } from "../../api/grade";
import { Observable } from "../../runtime/observable";
import { problemOf, problems } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { demand } from "../../runtime/solver";
import { range } from "../../ui/helpers";
import { Examiner, type Subject } from "./examiner";
import { handedIn } from "./reading";

export interface Student {
  entry: Entry;
  row?: Marked;
  /** What kept the page from marking them, such as having no compiler. */
  trouble?: Problem;
}

export interface ClassState {
  students: Student[];
  paper?: Paper;
  running?: boolean;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  trouble?: Problem;
}

/** Each may hold a program's whole memory limit. */
const MOST_LANES = 8;

/** A later entry takes the place of an earlier one under the same name. */
async function rollOf(lots: Dropped[][], { puzzle, name }: Subject): Promise<Entry[]> {
  const byName = new Map<string, Entry>();
  for (const files of lots)
    for (const entry of (await demand("grade.roll", { files, puzzle, name })).entries)
      byName.set(entry.name, entry);
  return [...byName.values()];
}

export class Classroom {
  readonly state = new Observable<ClassState>({ students: [] });
  /** The coach's choices, which are kept with the class. */
  readonly choices = new Observable({ strict: false, name: "" });
  /** The class, and then each lot of late entries. */
  private lots: Dropped[][] = [];
  private subject?: Subject;
  private current = new AbortController();

  get hasClass(): boolean {
    return this.lots.length > 0;
  }

  /** Were the marks on screen given for this `subject`? */
  isAbout(subject: Subject): boolean {
    const deciding = (of?: Subject) =>
      JSON.stringify([of?.name.trim(), of?.programs, of?.fields.compare, of?.fields.cases]);
    // Tests may be megabytes long, and new ones are always new objects.
    const sameTests = subject.tests[0] === this.subject?.tests[0];
    return sameTests && deciding(subject) === deciding(this.subject);
  }

  /** Mark everyone in these `files`, or with none, in those last given. */
  markAll(subject: Subject, given?: File[]): void {
    if (!given && !this.hasClass) return;
    this.perform(subject, async (examiner, signal) => {
      const lots = given ? [await handedIn(given, false)] : this.lots;
      const entries = await rollOf(lots, subject);
      signal.throwIfAborted();
      this.lots = lots;
      // Until here a mistake has cost nothing: the last class's marks are still on screen.
      const paper = await examiner.paper();
      signal.throwIfAborted();
      this.subject = subject;
      this.update(signal, { paper, students: entries.map((entry) => ({ entry })) });
      await this.markInLanes(examiner, entries, signal);
    });
  }

  /** Add late entries. Only a student whose entry is new or has changed is marked. */
  addLate(given: File[]): void {
    const { subject } = this;
    this.perform(subject, async (examiner, signal) => {
      const lots = [...this.lots, await handedIn(given, false)];
      const entries = await rollOf(lots, subject as Subject);
      signal.throwIfAborted();
      this.lots = lots;
      const known = new Map(this.state.value.students.map((s) => [JSON.stringify(s.entry), s]));
      const students = entries.map((entry) => known.get(JSON.stringify(entry)) ?? { entry });
      this.update(signal, { students });
      await this.markInLanes(examiner, this.waiting(), signal);
    });
  }

  /** Mark those who have no row yet, as after Stop. */
  resume(): void {
    const waiting = this.waiting();
    this.perform(this.subject, (examiner, signal) => this.markInLanes(examiner, waiting, signal));
  }

  markAlone(entry: Entry): void {
    this.perform(this.subject, (examiner, signal) => this.markOne(examiner, entry, signal));
  }

  stop(): void {
    this.update(this.current.signal, { running: false, trouble: problems.stopped });
    this.current.abort();
  }

  private waiting(): Entry[] {
    return this.state.value.students.filter(({ row }) => !row).map(({ entry }) => entry);
  }

  private async markInLanes(examiner: Examiner, entries: Entry[], signal: AbortSignal) {
    const waiting = [...entries];
    const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_LANES, entries.length);
    const slow: [Entry, string][] = [];
    const lane = async () => {
      for (let entry = waiting.shift(); entry; entry = waiting.shift()) {
        const { row, late } = (await this.markOne(examiner, entry, signal)) ?? {};
        if (lanes > 1 && late !== undefined && row?.marks.includes("AC")) slow.push([entry, late]);
      }
    };
    await Promise.all(range(lanes).map(lane));
    // Two cores that share a processor slow each other, and no clock shows it. So a program that
    // was in time on some tests and not on others gets one run with the machine to itself.
    for (const [entry, input] of slow) {
      const alone = await examiner.runOnce(entry, input);
      if (alone?.fault !== "time_limit") await this.markOne(examiner, entry, signal);
    }
  }

  private async markOne(examiner: Examiner, entry: Entry, signal: AbortSignal) {
    const record = (changes: Partial<Student>) => {
      const students = this.state.value.students.map((old) =>
        old.entry.name === entry.name ? { ...old, ...changes } : old,
      );
      this.update(signal, { students });
    };
    try {
      const marked = await examiner.mark(entry);
      record({ row: marked.row, trouble: undefined });
      return marked;
    } catch (error) {
      signal.throwIfAborted();
      record({ trouble: problemOf(error) });
    }
  }

  private update(signal: AbortSignal, changes: Partial<ClassState>): void {
    if (!signal.aborted) this.state.set({ ...this.state.value, ...changes });
  }

  private perform(
    subject: Subject | undefined,
    work: (examiner: Examiner, signal: AbortSignal) => Promise<unknown>,
  ): void {
    if (!subject) return;
    this.current.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.current = controller;
    this.update(signal, { running: true, trouble: undefined, downloaded: undefined });
    const showDownload = (downloaded?: number) =>
      downloaded !== this.state.value.downloaded && this.update(signal, { downloaded });
    const examiner = new Examiner(subject, signal, {
      onDownload: (share) => showDownload(Math.floor(share * 50) / 50),
      onAttempt: () => showDownload(undefined),
    });
    void work(examiner, signal)
      .then(() => undefined, problemOf)
      .then((trouble) => {
        this.update(signal, { running: false, trouble });
        // This ends the visitor's workers.
        controller.abort();
      });
  }
}
