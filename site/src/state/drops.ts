// The files of a problem's tests. Each drop is stored once, and the field `drops` lists a problem's.
import type { Dropped } from "../api/problem";
import { Failure, troubles } from "../runtime/troubles";
import { askToPersist, database, setFailing } from "./database";
import type { Fields } from "./link";
import { listProblems } from "./problems";
import { uniqueId } from "./storage";

/** `size` is in bytes, of all `count` files. The id starts with the time of the drop. */
export interface Drop {
  id: string;
  name: string;
  count: number;
  size: number;
}

/** A guest copy in another window may be using a drop that no problem lists. */
const UNLISTED_MILLISECONDS = 24 * 60 * 60 * 1000;

const held = new Map<string, Dropped[]>();

export function dropsOf({ drops }: Fields): Drop[] {
  try {
    return JSON.parse(drops ?? "").filter((drop: Drop) => typeof drop.id === "string");
  } catch {
    return [];
  }
}

export const withDrops = (drops: Drop[]) => ({ drops: drops.length ? JSON.stringify(drops) : "" });

export const newDropId = () => `${Date.now()}-${uniqueId()}`;

/** Keeps a copy, since a file on disk may change or vanish. With no room, memory holds it. */
export async function storeDrop(id: string, given: Dropped[]): Promise<void> {
  const files: Dropped[] = [];
  for (const { path, data } of given) {
    const bytes = await data.arrayBuffer().catch(() => {
      throw new Failure(troubles.unreadable(path));
    });
    files.push({ path, data: new Blob([bytes]) });
  }
  held.set(id, files);
  askToPersist();
  await put(id, files).then(
    () => held.delete(id),
    () => setFailing(id, true),
  );
}

async function put(id: string, files: Dropped[]): Promise<void> {
  const opened = await database();
  try {
    await opened.put("drops", { version: 1, id, files });
  } catch (error) {
    // A private window of WebKit's takes bytes, but no Blob.
    if ((error as Error).name !== "UnknownError") throw error;
    const bytes = files.map(async ({ path, data }) => ({ path, data: await data.arrayBuffer() }));
    await opened.put("drops", { version: 1, id, files: await Promise.all(bytes) });
  }
}

/** Nothing, if the browser never took them or has lost them. */
export async function readDrop(id: string): Promise<Dropped[] | undefined> {
  if (held.has(id)) return held.get(id);
  const record = await database()
    .then((opened) => opened.get("drops", id))
    .catch(() => undefined);
  return record?.files.map(({ path, data }) => ({
    path,
    data: data instanceof Blob ? data : new Blob([data]),
  }));
}

/** Free the room of those of these drops that no problem lists. */
export async function release(ids: string[]): Promise<void> {
  const listed = new Set(listProblems().flatMap(({ fields }) => dropsOf(fields).map((d) => d.id)));
  for (const id of ids.filter((each) => !listed.has(each))) {
    held.delete(id);
    setFailing(id, false);
    await database()
      .then((opened) => opened.delete("drops", id))
      .catch(() => {});
  }
}

/** Free what guest copies and closed windows have left. */
export async function sweep(): Promise<void> {
  const ids = await (await database()).getAllKeys("drops");
  await release(ids.filter((id) => Date.now() - Number.parseInt(id, 10) > UNLISTED_MILLISECONDS));
}
