// Dropped files in a database. Each drop is stored once, and never changes.
import type { IDBPDatabase } from "idb";
import type { Dropped } from "../api/problem";
import { Failure, troubles } from "../runtime/troubles";
import { askToPersist, setFailing, type WithDrops } from "./database";
import { uniqueId } from "./storage";

/** `size` is in bytes, of all `count` files. The id starts with the time of the drop. */
export interface Drop {
  id: string;
  name: string;
  count: number;
  size: number;
}

/** A new drop of these files, named after what is at their top. */
export function described(files: Dropped[]): Drop {
  const tops = [...new Set(files.map(({ path }) => path.replace(/\/.*/, "/")))];
  const name = tops.slice(0, 3).join(", ") + (tops.length > 3 ? ", …" : "");
  const size = files.reduce((sum, { data }) => sum + data.size, 0);
  return { id: `${Date.now()}-${uniqueId()}`, name, count: files.length, size };
}

export class FileStore {
  /** What is on its way to the database, or was refused by it. */
  private readonly held = new Map<string, Dropped[]>();
  private readonly database: () => Promise<IDBPDatabase<WithDrops>>;

  constructor(database: () => Promise<Pick<IDBDatabase, "name">>) {
    // idb's types cannot say that a database has at least this store.
    this.database = database as FileStore["database"];
  }

  /** Keeps a copy, since a file on disk may change or vanish. With no room, memory holds it. */
  async store(id: string, given: Dropped[]): Promise<void> {
    const files: Dropped[] = [];
    for (const { path, data } of given) {
      const bytes = await data.arrayBuffer().catch(() => {
        throw new Failure(troubles.unreadable(path));
      });
      files.push({ path, data: new Blob([bytes]) });
    }
    this.held.set(id, files);
    askToPersist();
    await this.put(id, files).then(
      () => this.held.delete(id),
      () => setFailing(id, true),
    );
  }

  /** Nothing, if the browser never took them or has lost them. */
  async read(id: string): Promise<Dropped[] | undefined> {
    if (this.held.has(id)) return this.held.get(id);
    const record = await this.database()
      .then((opened) => opened.get("drops", id))
      .catch(() => undefined);
    return record?.files.map(({ path, data }) => ({
      path,
      data: data instanceof Blob ? data : new Blob([data]),
    }));
  }

  async remove(id: string): Promise<void> {
    this.held.delete(id);
    setFailing(id, false);
    await this.database()
      .then((opened) => opened.delete("drops", id))
      .catch(() => {});
  }

  private async put(id: string, files: Dropped[]): Promise<void> {
    const opened = await this.database();
    try {
      await opened.put("drops", { version: 1, id, files });
    } catch (error) {
      // A private window of WebKit's takes bytes, but no Blob.
      if ((error as Error).name !== "UnknownError") throw error;
      const bytes = files.map(async ({ path, data }) => ({ path, data: await data.arrayBuffer() }));
      await opened.put("drops", { version: 1, id, files: await Promise.all(bytes) });
    }
  }
}
