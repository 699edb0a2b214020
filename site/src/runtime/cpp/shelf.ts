// What the compiler has made, kept in IndexedDB so that it outlasts a reload. Any of it can be made
// again, so a database that is blocked, full or silent only costs time.
import type { DBSchema } from "idb";
import { build } from "../build";
import { connector } from "../connector";
import type { Compiled } from "./protocol";

interface Kept extends Compiled {
  key: string;
  usedAt: number;
}

type Store = { key: string; value: Kept; indexes: { usedAt: number } };
interface Schema extends DBSchema {
  programs: Store;
  headers: Store;
}

/** A program is a few hundred kB, and a precompiled header 10 to 30 MB. */
const MOST = {
  programs: { inMemory: 8, stored: 300 },
  headers: { inMemory: 3, stored: 12 },
};
type Kind = keyof typeof MOST;
const PATIENCE_MILLISECONDS = 1000;

const inMemory: Record<Kind, Map<string, Promise<Compiled>>> = {
  programs: new Map(),
  headers: new Map(),
};

const database = connector<Schema>("gridcount builds", (empty) => {
  for (const kind of ["programs", "headers"] as const)
    empty.createObjectStore(kind, { keyPath: "key" }).createIndex("usedAt", "usedAt");
});

async function stored(kind: Kind, key: string): Promise<Compiled | undefined> {
  return (await database()).get(kind, key);
}

async function store(kind: Kind, key: string, compiled: Compiled): Promise<void> {
  const opened = await database();
  await opened.put(kind, { ...compiled, key, usedAt: Date.now() });
  const oldestFirst = await opened.getAllKeysFromIndex(kind, "usedAt");
  for (const old of oldestFirst.slice(0, -MOST[kind].stored)) await opened.delete(kind, old);
}

async function storedOrMade(kind: Kind, key: string, make: () => Promise<Compiled>) {
  const noAnswer = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MILLISECONDS));
  const found = await Promise.race([stored(kind, key).catch(() => undefined), noAnswer]);
  const compiled = found ?? (await make());
  store(kind, key, compiled).catch(() => {});
  return compiled;
}

/** What `make` gives, unless this compiler has been given the same `recipe` before. */
export function shelved(
  kind: Kind,
  recipe: unknown,
  make: () => Promise<Compiled>,
): Promise<Compiled> {
  const { clang, system, compiler } = build.assets;
  const key = JSON.stringify([clang.file, system.file, compiler.file, recipe]);
  const latest = inMemory[kind];
  const afresh = () => storedOrMade(kind, key, make);
  // One that failed may only have been stopped, by another job.
  const compiled = latest.get(key)?.catch(afresh) ?? afresh();
  // The latest to be used is the last to go.
  latest.delete(key);
  latest.set(key, compiled);
  for (const old of [...latest.keys()].slice(0, -MOST[kind].inMemory)) latest.delete(old);
  return compiled;
}
