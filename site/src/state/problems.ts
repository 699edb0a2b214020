// The visitor's problems. Each is read and changed at once, by its id, and the database follows.
import { build } from "../runtime/build";
import { Observable } from "../runtime/observable";
import { changed, commit, discard, isResult, note, recover, unwritten } from "./changes";
import { askToPersist, closed, database, type ProblemRecord, setFailing } from "./database";
import type { Fields } from "./link";
import { uniqueId } from "./storage";

export const BLANK: Fields = { ...build.blankProblem.work, ...build.blankProblem.settings };

/** As the database last had them. */
let stored = new Map<string, ProblemRecord>();
/** Problems that are saved only once they are changed, such as an example that was opened. */
const drafts = new Map<string, Fields>();
/** Tells its followers that the database has been read, and so may have brought something new. */
export const problemsRead = new Observable(undefined);

let otherWindows: BroadcastChannel | undefined;
let lastTask: Promise<unknown> = Promise.resolve();

/** Tasks run in turn, so that an old reading never lands after a newer writing. */
function inTurn(what: string, task: () => Promise<unknown>): Promise<boolean> {
  const succeeded = lastTask.then(task).then(
    () => true,
    () => false,
  );
  lastTask = succeeded.then((isDone) => setFailing(what, !isDone));
  return succeeded;
}

function recordOf(id: string): ProblemRecord | undefined {
  const changes = unwritten().filter((change) => change.id === id);
  return changes.reduce<ProblemRecord | undefined>(changed, stored.get(id));
}

/** Those that are saved, the last changed first. */
export function listProblems(): ProblemRecord[] {
  const ids = new Set([...stored.keys(), ...unwritten().map(({ id }) => id)]);
  return [...ids].flatMap((id) => recordOf(id) ?? []).sort((a, b) => b.time - a.time);
}

export const isSaved = (id: string) => !!recordOf(id);
export const isKnown = (id: string) => isSaved(id) || drafts.has(id);

export function fieldsOf(id: string): Fields {
  return { ...BLANK, ...(recordOf(id)?.fields ?? drafts.get(id)) };
}

/** The saved problem that has just these programs, settings and tests, if there is one. */
export function twinOf(fields: Fields): string | undefined {
  const wanted = { ...BLANK, ...fields };
  const isTwin = (other: Fields) =>
    Object.keys({ ...other, ...wanted }).every(
      (name) => isResult(name) || (other[name] ?? "") === (wanted[name] ?? ""),
    );
  return listProblems().find(({ id }) => isTwin(fieldsOf(id)))?.id;
}

export function draft(fields: Fields, id = uniqueId()): string {
  drafts.set(id, fields);
  return id;
}

export function addProblem(fields: Fields, id = uniqueId()): string {
  changeProblem(draft(fields, id), {});
  return id;
}

/** A problem that was deleted stays so, whatever job on it ends later. */
export function changeProblem(id: string, changes: Fields): void {
  if (!isKnown(id)) return;
  const shown = fieldsOf(id);
  const news = Object.entries(changes).filter(([name, text]) => text !== shown[name]);
  note(id, isSaved(id) ? Object.fromEntries(news) : { ...shown, ...changes }, shown);
  drafts.delete(id);
  askToPersist();
  void writeAll();
}

export function deleteProblem(id: string): void {
  for (const change of unwritten()) if (change.id === id) discard(change);
  drafts.delete(id);
  stored.delete(id);
  void inTurn("deleting", async () => {
    await (await database()).delete("problems", id);
    stored.delete(id);
    problemsRead.set(undefined);
    otherWindows?.postMessage(null);
  });
}

/** Says whether every change so far is now in the database. */
export function writeAll(): Promise<boolean> {
  return inTurn("writing", async () => {
    for (const change of unwritten()) {
      const records = await commit(await database(), change, recordOf(change.id));
      for (const record of records) stored.set(record.id, record);
      problemsRead.set(undefined);
      otherWindows?.postMessage(null);
    }
  });
}

/** Says whether the database could be read. */
export function readAll(): Promise<boolean> {
  return inTurn("reading", async () => {
    const records = await (await database()).getAll("problems");
    stored = new Map(records.filter(({ version }) => version === 1).map((one) => [one.id, one]));
    problemsRead.set(undefined);
  });
}

/** Read the problems, and from then on what other windows do to them. */
export function followDatabase(): Promise<boolean> {
  otherWindows = new BroadcastChannel("gridcount.problems");
  otherWindows.onmessage = readAll;
  // A window that was asleep, or is a file of its own, hears no message.
  addEventListener("focus", readAll);
  closed.subscribe(() => {
    stored.clear();
    drafts.clear();
    problemsRead.set(undefined);
    void readAll();
  });
  recover();
  void writeAll();
  return readAll();
}
