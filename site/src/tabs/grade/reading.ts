// What Python makes of a coach's choices: the papers and the roll, and the work that they call for.
import type { Entry, Paper, Setting, Subject } from "../../api/classes";
import type { Dropped } from "../../api/problem";
import type { PuzzleId } from "../../api/views";
import { carryOut, type Progress } from "../../runtime/jobs/loop";
import { demand } from "../../runtime/solver/solver";
import { Failure, troubles } from "../../runtime/troubles";
import { type Choices, type ClassRecord, classFiles } from "../../state/classes";
import { filesOf } from "../../state/drops";
import type { Drop } from "../../state/files";
import type { Fields } from "../../state/link";

export type Reading = Pick<ClassRecord, "problem" | "setting" | "roll">;

export interface Task {
  paper: Paper;
  entry: Entry;
}

/** The fields of a visitor's problem that decide a mark. */
const DECIDING =
  /^((brute|generator|checker)(Language|Arguments)?|cases|compare|profile|fileName|\w+Limit|drops)$/;

export const choicesOf = ({ steps, at }: ClassRecord) => steps[at]?.choices as Choices;

/** Did the contest come among the class's files? */
export const isDropped = (setting?: Setting) => setting?.lot !== undefined;

/** Would the visitor's problem, with these `fields`, be marked as it was when it was read? */
export function isAbout({ problem, setting }: Reading, fields: Fields): boolean {
  const names = Object.keys({ ...problem, ...fields }).filter((name) => DECIDING.test(name));
  return isDropped(setting) || names.every((name) => problem[name] === fields[name]);
}

/** The entries that have to be run, a student at a time. Those with one key are run once. */
export function tasksIn({ setting, roll }: Reading): Task[] {
  const papers = setting.papers.filter(({ obstacle }) => !obstacle);
  const tasks = roll.students
    .flatMap(({ entries }) => papers.map((paper) => ({ paper, entry: entries[paper.name] })))
    .filter((task): task is Task => task.entry?.lack === "");
  return [...new Map(tasks.map((task) => [task.entry.key, task])).values()];
}

/** The files of a drop that is not stored yet, by its id. */
export type Arrived = Record<string, Dropped[]>;

/** The subject and the lots, as Python takes them. */
export async function materials(choices: Choices, problem: Fields, arrived: Arrived = {}) {
  const filesIn = async ({ id, name }: Drop) => {
    const files = arrived[id] ?? (await classFiles.read(id));
    if (!files) throw new Failure(troubles.lostFiles(name));
    return files;
  };
  const checkers: Subject["checkers"] = {};
  for (const [name, drop] of Object.entries(choices.checkers))
    checkers[name] = (await filesIn(drop))[0] as Dropped;
  const files = await filesOf(problem);
  const subject: Subject = { ...choices.rules, fields: problem, files, checkers };
  return { subject, lots: await Promise.all(choices.lots.map(filesIn)) };
}

interface Request {
  puzzle?: PuzzleId;
  problem: Fields;
  choices: Choices;
  arrived?: Arrived;
  /** The class as it was read before, whose papers may still hold. */
  old?: ClassRecord;
}

export async function read(
  { puzzle, problem, choices, arrived, old }: Request,
  signal: AbortSignal,
  onProgress: (progress: Progress<unknown>) => void,
): Promise<Reading> {
  const { subject, lots } = await materials(choices, problem, arrived);
  const setting =
    old && hasSamePapers(old, choices, problem)
      ? old.setting
      : await carryOut("classes.contest", { subject, lots, puzzle }, signal, onProgress);
  const roll = await demand("classes.roll", {
    lots: lots.filter((_, at) => choices.lots[at]?.id !== choices.testsOnly),
    papers: setting.papers,
    corrections: choices.corrections,
  });
  return { problem: isDropped(setting) ? {} : problem, setting, roll };
}

function hasSamePapers(old: ClassRecord, choices: Choices, problem: Fields): boolean {
  const deciding = ({ lots, checkers, rules }: Choices) => JSON.stringify([lots, checkers, rules]);
  return deciding(choicesOf(old)) === deciding(choices) && isAbout(old, problem);
}
