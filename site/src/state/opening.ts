// Opening the visitor's problems, those that earlier releases kept in localStorage among them:
//
//   gridcount.v1.own.FIELD       the one that was open; a field with no key has its default
//   gridcount.v1.problems.NAME   a named one's fields, as JSON
//
// These stay where they are, since an older offline file may share the storage.
import { PATIENCE_MILLISECONDS, setFailing } from "./database";
import { sweep } from "./drops";
import { checksum, type Fields } from "./link";
import {
  addProblem,
  BLANK,
  draft,
  followDatabase,
  isKnown,
  listProblems,
  twinOf,
  writeAll,
} from "./problems";
import { keysUnder, load, store } from "./storage";

const LAST_OPEN = "own.open";

let reading: Promise<void> | undefined;
let waiting: Promise<void> | undefined;

/** Settles once every problem that can be read has been. `defaults` are a tab's. */
export function readProblems(defaults: Fields): Promise<void> {
  reading ??= new Promise((done) => {
    const timer = setTimeout(() => {
      setFailing("reading", true);
      done();
    }, PATIENCE_MILLISECONDS);
    void followDatabase().then((isRead) => {
      clearTimeout(timer);
      migrate(defaults);
      done();
      if (isRead) sweep().catch(() => {});
    });
  });
  return reading;
}

/** What Your problem must wait for before it is shown. On a first visit, that is nothing. */
export function awaitedProblems(defaults: Fields): Promise<void> | undefined {
  if (reading) return waiting;
  const read = readProblems(defaults);
  // Storage that is too full for the key cannot say that this is a first visit.
  const isFirst = !keysUnder("own.").length && !keysUnder("problems.").length;
  if (isFirst && store(LAST_OPEN, "")) return undefined;
  waiting = read.then(() => {
    waiting = undefined;
  });
  return waiting;
}

/** `wanted` if it still exists, else the problem last open, else the opening example. */
export function problemToOpen(wanted: string | undefined, opening: Fields): string {
  const known = [wanted, load(LAST_OPEN)].find((id) => id && isKnown(id));
  return known ?? listProblems()[0]?.id ?? draft(opening);
}

export function noteOpen(id: string): void {
  if (load(LAST_OPEN) !== id) store(LAST_OPEN, id);
}

function migrate(defaults: Fields): void {
  for (const key of keysUnder("problems.")) {
    try {
      takeOver(JSON.parse(load(key) ?? ""), BLANK);
    } catch {
      // No release wrote this.
    }
  }
  const open = Object.keys(BLANK).map((name) => [name, load(`own.${name}`)]);
  takeOver(Object.fromEntries(open), defaults);
}

function takeOver(old: Record<string, unknown>, usual: Fields): void {
  const texts = Object.entries(old).filter(([, text]) => typeof text === "string");
  // Two windows that take it over at once make one problem.
  const id = `v1-${checksum(JSON.stringify(texts.sort()))}`;
  const mark = `own.migrated.${id}`;
  if (!texts.length || load(mark)) return;
  const fields = { ...usual, ...(Object.fromEntries(texts) as Fields) };
  if (!isKnown(id) && !twinOf(fields)) addProblem(fields, id);
  void writeAll().then((isWritten) => isWritten && store(mark, "1"));
}
