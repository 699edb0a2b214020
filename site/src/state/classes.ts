// Classes, with their files and their marks. They have a database of their own, so that an older
// offline file that shares the storage can still open its database, and never sweeps these files.
import type { Correction, Mark, Roll, Setting } from "../api/classes";
import { connector } from "../runtime/connector";
import { Observable } from "../runtime/observable";
import { PATIENCE_MILLISECONDS, setFailing, storesById, type WithDrops } from "./database";
import { type Drop, FileStore } from "./files";
import type { Fields } from "./link";

export interface Rules {
  name: string;
  /** Null leaves it to the contest. */
  strict: boolean | null;
  standard: string;
}

/** All that the coach has given and chosen. */
export interface Choices {
  /** The oldest first. */
  lots: Drop[];
  /** The id of a lot that is kept for its contest's tests, though its students were replaced. */
  testsOnly?: string;
  /** A checker's source, by the name of its problem. */
  checkers: Record<string, Drop>;
  rules: Rules;
  corrections: Correction[];
  /** The day of the first lot, such as 2026-10-17. */
  date: string;
}

/** A place that Undo can return to. The marks under its `keys` are kept for as long as it is. */
export interface Step {
  choices: Choices;
  keys: string[];
}

/** A class, format 1. Its id is that of its puzzle, or of the visitor's problem. */
export interface ClassRecord {
  version: 1;
  id: string;
  steps: Step[];
  /** Which step is the present one. The rest of the record is what Python made of it. */
  at: number;
  /** The fields of the visitor's problem, as they then were. */
  problem: Fields;
  setting: Setting;
  roll: Roll;
}

/** A mark, format 1. Its id is its class's and its entry's key. */
interface MarkRecord {
  version: 1;
  id: [string, string];
  mark: Mark;
}

interface Schema extends WithDrops {
  classes: { key: string; value: ClassRecord };
  marks: { key: [string, string]; value: MarkRecord };
}

export type Marks = Record<string, Mark>;

/** Tells its followers when the database is taken away, as by clearing the site's data. */
export const classesCleared = new Observable(undefined);

const connect = connector<Schema>(
  "gridcount.classes",
  storesById("classes", "marks", "drops"),
  classesCleared,
);

/** A class can be marked even if the database never answers. */
function database(): ReturnType<typeof connect> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MILLISECONDS);
    connect().then(resolve, reject);
  });
}

export const classFiles = new FileStore(database);

// An array sorts after every text.
const marksOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

const dropsIn = (record?: ClassRecord) =>
  (record?.steps ?? [])
    .flatMap(({ choices }) => [...choices.lots, ...Object.values(choices.checkers)])
    .map(({ id }) => id);

/** Nothing, if there is no such class or the database cannot be read. */
export async function readClass(id: string) {
  try {
    const opened = await database();
    const record = await opened.get("classes", id);
    if (record?.version !== 1) return undefined;
    const stored = await opened.getAll("marks", marksOf(id));
    const marks: Marks = Object.fromEntries(stored.map(({ id: [, key], mark }) => [key, mark]));
    return { record, marks };
  } catch {
    return undefined;
  }
}

/**
 * Put `record` in the place of `old`, or with none delete the class, and free what no step needs.
 * Says whether the database took it.
 */
export async function writeClass(id: string, record?: ClassRecord, old?: ClassRecord) {
  const isWritten = await written(`class ${id}`, async () => {
    const writing = (await database()).transaction(["classes", "marks"], "readwrite");
    const [classes, marks] = [writing.objectStore("classes"), writing.objectStore("marks")];
    const wanted = new Set(record?.steps.flatMap(({ keys }) => keys));
    const prune = async () => {
      const unwanted = (await marks.getAllKeys(marksOf(id))).filter(([, key]) => !wanted.has(key));
      await Promise.all(unwanted.map((key) => marks.delete(key)));
    };
    await Promise.all([record ? classes.put(record) : classes.delete(id), prune(), writing.done]);
  });
  const needed = dropsIn(record);
  for (const drop of new Set(isWritten ? dropsIn(old) : [])) {
    if (!needed.includes(drop)) await classFiles.remove(drop);
  }
  return isWritten;
}

export async function writeMark(id: string, key: string, mark: Mark): Promise<void> {
  await written(`mark ${id} ${key}`, async () => {
    await (await database()).put("marks", { version: 1, id: [id, key], mark });
  });
}

async function written(what: string, write: () => Promise<void>): Promise<boolean> {
  const isWritten = await write().then(
    () => true,
    () => false,
  );
  setFailing(what, !isWritten);
  return isWritten;
}
