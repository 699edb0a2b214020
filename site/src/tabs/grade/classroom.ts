// A class and its marks. It lives outside the Grade tab, so that it outlasts a visit to another.
import type { Correction, Mark } from "../../api/classes";
import type { Dropped } from "../../api/problem";
import type { PuzzleId } from "../../api/views";
import { carryOut, type Progress } from "../../runtime/jobs/loop";
import { Observable } from "../../runtime/observable";
import type { Trouble } from "../../runtime/protocol";
import { troubleOf } from "../../runtime/troubles";
import {
  type Choices,
  type ClassRecord,
  classesCleared,
  classFiles,
  type Marks,
  type Rules,
  readClass,
  writeClass,
  writeMark,
} from "../../state/classes";
import { described } from "../../state/files";
import type { Fields } from "../../state/link";
import { acrossReload } from "../../state/storage";
import { LANES, Lanes } from "./lanes";
import {
  type Arrived,
  choicesOf,
  isAbout,
  isDropped,
  materials,
  read,
  type Task,
  tasksIn,
} from "./reading";

export interface ClassState {
  record?: ClassRecord;
  marks: Marks;
  /** As the form has them. The record has those that it was read under. */
  rules: Rules;
  isOpen?: boolean;
  isReading?: boolean;
  /** What share of the compiler has arrived, while it is on its way. */
  downloaded?: number;
  trouble?: Trouble;
}

const MOST_STEPS = 50;
const USUAL_RULES: Rules = { name: "", strict: null, standard: "" };

const classrooms: Classroom[] = [];
/** Only the window that was marking goes on by itself, or two would share the cores. */
const interrupted =
  acrossReload("marking", () => classrooms.filter((each) => each.isMarking).map(({ id }) => id)) ??
  [];

// Sweden writes dates as ISO does, and toISOString would give Greenwich's day.
const today = () => new Date().toLocaleDateString("sv");

export class Classroom {
  readonly state = new Observable<ClassState>({ marks: {}, rules: USUAL_RULES });
  readonly lanes = new Lanes();
  private reading = new AbortController();
  private lastChange: Promise<unknown> = Promise.resolve();
  private isAheadOfDatabase = false;

  /** With no `puzzle`, it is marked on a contest among its files, or else on `problem`. */
  constructor(
    readonly id: string,
    readonly puzzle?: PuzzleId,
    private readonly problem: () => Fields = () => ({}),
  ) {
    classrooms.push(this);
    classesCleared.subscribe(() => this.forget());
  }

  get isMarking(): boolean {
    return this.lanes.state.value.left > 0;
  }

  /** Have the problem or the rules changed since the class was read? */
  get isStale(): boolean {
    const { record, rules } = this.state.value;
    if (!record) return false;
    const hasSameRules = JSON.stringify(rules) === JSON.stringify(choicesOf(record).rules);
    return !hasSameRules || !isAbout(record, this.problem());
  }

  get unmarked(): Task[] {
    const { record, marks } = this.state.value;
    return record ? tasksIn(record).filter(({ entry }) => !marks[entry.key]) : [];
  }

  /** Take up what is stored, and go on with marking that a reload cut short. */
  async open(): Promise<void> {
    if (this.state.value.isOpen) return;
    await this.inTurn(async () => {});
    this.update({ isOpen: true });
    if (interrupted.includes(this.id)) await this.mark();
  }

  add(files: Dropped[]): Promise<void> {
    const lot = described(files);
    return this.change(({ lots }) => ({ lots: [...lots, lot] }), { [lot.id]: files });
  }

  removeLot(id: string): void {
    void this.change(({ lots }) => ({ lots: lots.filter((lot) => lot.id !== id) }));
  }

  /** Make the latest lot the whole class. If it brings no contest, it sits the present one. */
  replace(): void {
    void this.change(({ lots }) => {
      const afresh = { corrections: [], date: today() };
      const latest = lots.slice(-1);
      const tests = lots.slice(0, -1).find((_, at) => at === this.state.value.record?.setting.lot);
      return tests
        ? { ...afresh, lots: [tests, ...latest], testsOnly: tests.id }
        : { ...afresh, lots: latest, checkers: {} };
    });
  }

  giveChecker(problem: string, files: Dropped[]): void {
    const drop = described(files);
    const withIt = ({ checkers }: Choices) => ({ checkers: { ...checkers, [problem]: drop } });
    void this.change(withIt, { [drop.id]: files });
  }

  correct(correction: Correction): void {
    void this.change(({ corrections }) => ({ corrections: [...corrections, correction] }));
  }

  /** They count from the next change, or the next marking. */
  draftRules(changes: Partial<Rules>): void {
    this.update({ rules: { ...this.state.value.rules, ...changes } });
  }

  /** If marking has begun, it goes on under the new rules. */
  async setRules(changes: Partial<Rules>): Promise<void> {
    const { record, marks } = this.state.value;
    const hasBegun = this.isMarking || Object.keys(marks).length > 0;
    this.draftRules(changes);
    if (record) await this.change(() => ({}));
    if (record && hasBegun && !this.state.value.trouble) await this.mark();
  }

  /** Undo is one step back, and Redo one forward. */
  travel(by: number): void {
    void this.inTurn(async (signal) => {
      const { record } = this.state.value;
      const choices = record?.steps[record.at + by]?.choices;
      if (record && choices) await this.settle(record.steps, record.at + by, choices, signal);
    });
  }

  /** Mark those entries that have no mark, or just these `tasks`. */
  async mark(tasks?: Task[]): Promise<void> {
    if (this.isStale) await this.change(() => ({}));
    if (this.isStale) return;
    await this.inTurn(async () => {
      const { record } = this.state.value;
      if (!record || record.roll.questions.length) return;
      const { subject, lots } = await materials(choicesOf(record), record.problem);
      const { generated } = record.setting;
      const given = {
        subject,
        lots: isDropped(record.setting) ? lots : [],
        generated,
        puzzle: this.puzzle,
      };
      const job = (task: Task) => async (signal: AbortSignal) => {
        const args = { ...given, ...task, lanes: LANES };
        const { mark } = await carryOut("classes.mark", args, signal, this.show);
        this.update({ marks: { ...this.state.value.marks, [task.entry.key]: mark as Mark } });
        await writeMark(this.id, task.entry.key, mark as Mark);
      };
      const isWanted = ({ entry }: Task) => record.steps[record.at]?.keys.includes(entry.key);
      const wanted = (tasks ?? this.unmarked).filter(isWanted);
      this.lanes.add(wanted.map((task) => [task.entry.key, job(task)]));
    });
  }

  stop(): void {
    this.reading.abort();
    this.lanes.keepOnly([]);
    this.update({ downloaded: undefined });
  }

  /** For good, with its files and its marks. */
  delete(): void {
    this.stop();
    void this.inTurn(async () => {
      await writeClass(this.id, undefined, this.state.value.record);
      this.forget();
    });
  }

  private forget(): void {
    this.stop();
    this.state.set({ marks: {}, rules: USUAL_RULES, isOpen: true });
  }

  /** A new step, after the present one. If Python refuses it, nothing changes. */
  private change(changes: (old: Choices) => Partial<Choices>, arrived?: Arrived): Promise<void> {
    return this.inTurn(async (signal) => {
      const { record, rules } = this.state.value;
      const blank = { lots: [], checkers: {}, rules, corrections: [], date: today() };
      const old = record ? choicesOf(record) : blank;
      const choices = { ...old, rules, ...changes(old) };
      const before = record?.steps.slice(0, record.at + 1).slice(1 - MOST_STEPS) ?? [];
      await this.settle(before, before.length, choices, signal, arrived);
    });
  }

  /** Read `choices`, and make them the present step, at that place among the `others`. */
  private async settle(
    others: ClassRecord["steps"],
    at: number,
    choices: Choices,
    signal: AbortSignal,
    arrived: Arrived = {},
  ): Promise<void> {
    const old = this.state.value.record;
    const request = { puzzle: this.puzzle, problem: this.problem(), choices, arrived, old };
    const reading = await read(request, signal, this.show);
    signal.throwIfAborted();
    for (const [id, files] of Object.entries(arrived)) await classFiles.store(id, files);

    const keys = tasksIn(reading).map(({ entry }) => entry.key);
    const steps = [...others.slice(0, at), { choices, keys }, ...others.slice(at + 1)];
    const record: ClassRecord = { version: 1, id: this.id, steps, at, ...reading };
    this.lanes.keepOnly(keys);
    this.isAheadOfDatabase = !(await writeClass(this.id, record, old));
    this.update({ record, rules: choices.rules });
  }

  /** Changes are made in turn, each to what is stored by then: another window may have changed it. */
  private inTurn(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const done = this.lastChange.then(async () => {
      this.reading = new AbortController();
      const { signal } = this.reading;
      this.update({ isReading: true, trouble: undefined });
      await this.catchUp();
      const trouble = await work(signal).then(() => undefined, troubleOf);
      this.update({ isReading: false, trouble: signal.aborted ? undefined : trouble });
    });
    this.lastChange = done;
    return done;
  }

  private async catchUp(): Promise<void> {
    const stored = this.isAheadOfDatabase ? undefined : await readClass(this.id);
    if (!stored) return;
    const { record, marks, rules } = this.state.value;
    this.update({
      record: stored.record,
      marks: { ...stored.marks, ...marks },
      rules: record ? rules : choicesOf(stored.record).rules,
    });
  }

  private readonly show = (progress: Progress<unknown>): void => {
    if ("downloaded" in progress && progress.downloaded !== this.state.value.downloaded)
      this.update({ downloaded: progress.downloaded });
  };

  private update(changes: Partial<ClassState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }
}
