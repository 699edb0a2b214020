// The files of a problem's tests. The field `drops` lists a problem's.
import type { Dropped } from "../api/problem";
import { Failure, troubles } from "../runtime/troubles";
import { database } from "./database";
import { type Drop, FileStore } from "./files";
import type { Fields } from "./link";
import { listProblems } from "./problems";

/** A guest copy in another window may be using a drop that no problem lists. */
const UNLISTED_MILLISECONDS = 24 * 60 * 60 * 1000;

export const testFiles = new FileStore(database);

export function dropsOf({ drops }: Fields): Drop[] {
  try {
    return JSON.parse(drops ?? "").filter((drop: Drop) => typeof drop.id === "string");
  } catch {
    return [];
  }
}

export const withDrops = (drops: Drop[]) => ({ drops: drops.length ? JSON.stringify(drops) : "" });

/** A file takes the place of an earlier one at the same path. */
export const merged = (files: Dropped[]) => [
  ...new Map(files.map((file) => [file.path, file])).values(),
];

/** Fails if any are missing, since a verdict on the rest would mislead. */
export async function filesOf(held: Fields): Promise<Dropped[]> {
  const read = async (drop: Drop) => {
    const files = await testFiles.read(drop.id);
    if (!files) throw new Failure(troubles.lostFiles(drop.name));
    return files;
  };
  return merged((await Promise.all(dropsOf(held).map(read))).flat());
}

/** Free the room of those of these drops that no problem lists. */
export async function release(ids: string[]): Promise<void> {
  const listed = new Set(listProblems().flatMap(({ fields }) => dropsOf(fields).map((d) => d.id)));
  for (const id of ids.filter((each) => !listed.has(each))) await testFiles.remove(id);
}

/** Free what guest copies and closed windows have left. */
export async function sweep(): Promise<void> {
  const ids = await (await database()).getAllKeys("drops");
  await release(ids.filter((id) => Date.now() - Number.parseInt(id, 10) > UNLISTED_MILLISECONDS));
}
