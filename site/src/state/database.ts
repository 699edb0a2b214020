// IndexedDB, database "gridcount": problems in one store, and their tests' files in another, so that
// a keystroke does not write the files again. It may be blocked or full, or never answer.
import type { DBSchema, IDBPDatabase } from "idb";
import { connector } from "../runtime/connector";
import { Observable } from "../runtime/observable";
import type { Fields } from "./link";

/** A problem, format 1. Beside the tabs' fields are `drops`, `unfinished` and each `result.KIND`. */
export interface ProblemRecord {
  version: 1;
  id: string;
  fields: Fields;
  /** The window that changed it last, and when, in milliseconds since 1970. */
  writer: string;
  time: number;
}

/** The files of one drop, format 1. They never change. */
export interface DropRecord {
  version: 1;
  id: string;
  files: { path: string; data: Blob | ArrayBuffer }[];
}

export interface WithDrops extends DBSchema {
  drops: { key: string; value: DropRecord };
}

interface Schema extends WithDrops {
  problems: { key: string; value: ProblemRecord };
}

export type Database = IDBPDatabase<Schema>;

/** Safari has been known never to answer. */
export const PATIENCE_MILLISECONDS = 4000;

/** What a database has failed to take or to give. Memory holds it until the page closes. */
export const failing = new Observable<ReadonlySet<string>>(new Set());
/** Tells its followers when the database is taken away, as by clearing the site's data. */
export const closed = new Observable(undefined);

export const database = connector<Schema>("gridcount", storesById("problems", "drops"), closed);

export function storesById(...names: string[]) {
  return <Stores>(empty: IDBPDatabase<Stores>) => {
    for (const name of names) empty.createObjectStore(name as never, { keyPath: "id" });
  };
}

export function setFailing(what: string, isFailing: boolean): void {
  if (failing.value.has(what) === isFailing) return;
  const others = [...failing.value].filter((each) => each !== what);
  failing.set(new Set(isFailing ? [...others, what] : others));
}

let hasAsked = false;

/** Ask the browser not to evict the site's data. Firefox asks the visitor, so it waits for work. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
