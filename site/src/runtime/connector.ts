// The one way to IndexedDB.
import { type IDBPDatabase, openDB } from "idb";
import { framed } from "./framing";
import type { Observable } from "./observable";

/** Opens a database when it is first wanted, and again after it was taken away. */
export function connector<Stores>(
  name: string,
  createStores: (empty: IDBPDatabase<Stores>) => void,
  taken?: Observable<undefined>,
) {
  let connection: Promise<IDBPDatabase<Stores>> | undefined;

  async function connect(): Promise<IDBPDatabase<Stores>> {
    if (framed !== null) throw new Error("a framed page acts as if it had no storage");
    const drop = () => {
      opened.close();
      connection = undefined;
      taken?.set(undefined);
    };
    const opened: IDBPDatabase<Stores> = await openDB<Stores>(name, 1, {
      upgrade: createStores,
      blocking: drop,
      terminated: drop,
    });
    return opened;
  }

  return () => {
    connection ??= connect();
    return connection;
  };
}
