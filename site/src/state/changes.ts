// A change to a problem on its way to the database, which takes a moment that a closing page does
// not have. Until it arrives, it is JSON (format 1) at "gridcount.v1.unwritten.WRITER.PROBLEM".
import type { Database, ProblemRecord } from "./database";
import { words } from "./language";
import type { Fields } from "./link";
import { acrossReload, keysUnder, load, remove, store, uniqueId } from "./storage";

/** `fields` are only those that change, and `seen` is what the window showed in them before. */
export interface Unwritten extends ProblemRecord {
  seen: Fields;
}

const t = words({
  otherWindow: (name: string) => [`${name} (from another window)`, `${name}（另一个窗口的版本）`],
});

const PREFIX = "unwritten.";
const WRITER = uniqueId();
const keyOf = ({ writer, id }: Pick<Unwritten, "writer" | "id">) => `${PREFIX}${writer}.${id}`;

const waiting = new Map<string, Unwritten>();
// For when local storage is full. Session storage has room of its own.
const beforeReload = acrossReload("unwritten", () => [...waiting.values()]) ?? [];
let lastTime = 0;

export const isResult = (name: string) => name.startsWith("result.");

/** The oldest first. */
export function unwritten(): Unwritten[] {
  return [...waiting.values()].sort((a, b) => a.time - b.time);
}

/** Take over the changes of windows that closed before they were written. */
export function recover(): void {
  const read = (key: string): Unwritten[] => {
    try {
      return [JSON.parse(load(key) ?? "")];
    } catch {
      return [];
    }
  };
  for (const change of [...keysUnder(PREFIX).flatMap(read), ...beforeReload.splice(0)]) {
    if (change.version === 1 && change.writer !== WRITER) waiting.set(keyOf(change), change);
  }
}

export function note(id: string, fields: Fields, shown: Fields): void {
  const earlier = waiting.get(keyOf({ writer: WRITER, id }));
  const seen = Object.fromEntries(Object.keys(fields).map((name) => [name, shown[name] ?? ""]));
  lastTime = Math.max(Date.now(), lastTime + 1);
  hold({
    version: 1,
    id,
    writer: WRITER,
    time: lastTime,
    fields: { ...earlier?.fields, ...fields },
    seen: { ...seen, ...earlier?.seen },
  });
}

export function discard(change: Unwritten): void {
  waiting.delete(keyOf(change));
  remove(keyOf(change));
}

function hold(change: Unwritten): void {
  waiting.set(keyOf(change), change);
  store(keyOf(change), JSON.stringify(change));
}

/** `record` with the change made, unless it has been already. */
export function changed(record: ProblemRecord | undefined, change: Unwritten): ProblemRecord {
  const { id, writer, time } = change;
  if (record?.writer === writer && record.time >= time) return record;
  return { version: 1, id, writer, time, fields: { ...record?.fields, ...change.fields } };
}

/** Would the change overwrite what another window wrote, and this one never showed? */
function collides({ writer, fields }: ProblemRecord, change: Unwritten): boolean {
  const isUnseen = (name: string) =>
    fields[name] && fields[name] !== change.seen[name] && fields[name] !== change.fields[name];
  const names = Object.keys(change.fields).filter((name) => !isResult(name));
  return writer !== change.writer && names.some(isUnseen);
}

/**
 * Make the change in the database, and give the records that were written. What it collides with
 * becomes a problem of its own. `shown` stands in for a record that another window has deleted.
 */
export async function commit(database: Database, change: Unwritten, shown?: ProblemRecord) {
  const { store: problems, done } = database.transaction("problems", "readwrite");
  const write = async () => {
    const old = await problems.get(change.id);
    const records = [changed(old ?? shown, change)];
    if (old && collides(old, change)) {
      const name = t.otherWindow(old.fields.name ?? "").trim();
      records.push({ ...old, id: uniqueId(), fields: { ...old.fields, name } });
    }
    await Promise.all(records.map((record) => problems.put(record)));
    return records;
  };
  const [records] = await Promise.all([write(), done]);
  settle(change);
  return records;
}

/** The visitor may have typed on while `written` was being written. */
function settle(written: Unwritten): void {
  const latest = waiting.get(keyOf(written));
  const rest = Object.entries(latest?.fields ?? {}).filter(
    ([name, text]) => text !== written.fields[name],
  );
  if (!latest || !rest.length) discard(written);
  else
    hold({
      ...latest,
      fields: Object.fromEntries(rest),
      seen: { ...latest.seen, ...written.fields },
    });
}
