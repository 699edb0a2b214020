// Earlier work, format 1: {tab, fields, time} as JSON, at "gridcount.v1.earlier.PUZZLE.ID".
// Each has a key of its own, so two windows cannot lose each other's. Only the visitor deletes one.
import { Observable } from "../runtime/observable";
import type { Fields } from "./link";
import { type PuzzlePage, sameWork, type Tab, type TabPage } from "./pages";
import { keysUnder, load, remove, save, store, uniqueId } from "./storage";

export interface Earlier {
  key: string;
  tab: Tab;
  page: TabPage;
  fields: Fields;
  /** When it was set aside, in milliseconds since 1970. */
  time: number;
}

/** Tells its followers whenever the list changes, here or in another window. */
export const earlierChanged = new Observable(undefined);
addEventListener("storage", () => earlierChanged.set(undefined));

const prefix = ({ id }: PuzzlePage) => `earlier.${id}.`;

export function countEarlier(puzzle: PuzzlePage): number {
  return keysUnder(prefix(puzzle)).length;
}

/** The newest first. */
export function listEarlier(puzzle: PuzzlePage): Earlier[] {
  const read = (key: string): Earlier[] => {
    try {
      const { tab, fields, time } = JSON.parse(load(key) ?? "");
      const page = puzzle.tabs[tab as Tab];
      return page ? [{ key, tab, page, fields: { ...page.defaults, ...fields }, time }] : [];
    } catch {
      return [];
    }
  };
  return keysUnder(prefix(puzzle))
    .flatMap(read)
    .sort((a, b) => b.time - a.time);
}

/** Could `fields` take the place of this entry with nothing lost, not even a setting? */
function isRepeatedBy({ page, fields: old }: Earlier, fields: Fields): boolean {
  return (
    sameWork(page, old, fields) &&
    Object.entries(page.defaults).every(([name, usual]) => old[name] === (fields[name] ?? usual))
  );
}

/** Returns whether the work is now in the list. `fleeting` work need last no longer than the page. */
export function addEarlier(
  puzzle: PuzzlePage,
  tab: Tab,
  fields: Fields,
  fleeting: boolean,
): boolean {
  const same = listEarlier(puzzle).find((each) => isRepeatedBy(each, fields));
  const key = same?.key ?? prefix(puzzle) + uniqueId();
  const text = JSON.stringify({ tab, fields, time: Date.now() });
  if (fleeting) save({ [key]: text });
  else if (!store(key, text) && !same) return false;
  earlierChanged.set(undefined);
  return true;
}

export function deleteEarlier({ key }: Earlier): void {
  remove(key);
  earlierChanged.set(undefined);
}
