// The browser's history. Each entry's state says whose work it showed, and its address is a link.
import { encodeLink, type Fields } from "./link";
import { untouched } from "./pages";
import { acrossReload, uniqueId, unsaved } from "./storage";
import type { Guest, Place } from "./work";

export interface View extends Place {
  /** The fields of this tab alone, so that a link never carries another tab's work. */
  fields: Fields;
}

export interface Entry {
  id: string;
  puzzle: string;
  tab: string;
  /** The visitor's own problem that was open. */
  problem?: string;
  /** The guest copy that was open, though perhaps in another tab. */
  guest?: Guest;
  /** The visitor's own fields, unless they are too long to keep a copy of. */
  fields?: Fields;
  /** Did storage fail to hold them? */
  unsaved: boolean;
}

// Safari allows a hundred changes of address in ten seconds; Firefox, a megabyte in one.
const DELAY_MILLISECONDS = 250;
const LONGEST = 1_000_000;

/** Entries that are newer than the history knows, since it is written to only in pauses. */
const unwritten: Map<string, Entry> = new Map(acrossReload("entries", () => [...unwritten]));
let timer: number | undefined;

// Chromium drops an entry's state if its address changes while a reload waits for the host.
const reloaded = acrossReload("present", presentEntry);
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (reloaded && arrival?.type === "reload") setEntry(reloaded, location.hash, false);

export function route({ puzzle, tab }: Pick<Place, "puzzle" | "tab">): string {
  return `#/${puzzle.id}/${tab}`;
}

export function linkTo({ puzzle, tab, fields }: View): Promise<string> {
  return encodeLink({ puzzle: puzzle.id, tab, fields });
}

/** The present entry, unless its address came from outside: typed, followed or bookmarked. */
export function presentEntry(): Entry | undefined {
  return history.state?.id ? (unwritten.get(history.state.id) ?? history.state) : undefined;
}

/** The present entry is about to be another, so what was meant for it must not be written. */
export function stopRecording(): void {
  clearTimeout(timer);
  timer = undefined;
}

/** Note what is on screen, in the present entry or a new one. `address` is a link that shows it. */
export function record(view: View, guest: Guest | undefined, push: boolean, address = ""): void {
  const length = Object.values(view.fields).reduce((sum, value) => sum + value.length, 0);
  const entry: Entry = {
    id: (!push && presentEntry()?.id) || uniqueId(),
    puzzle: view.puzzle.id,
    tab: view.tab,
    problem: view.problem,
    guest: guest && { ...guest, fields: { ...guest.fields }, worked: false },
    fields: view.guest || length > LONGEST ? undefined : view.fields,
    unsaved: unsaved.value,
  };
  // Until the new link is ready the address is bare, so that a copy of it is never out of date.
  if (push || timer === undefined) setEntry(entry, address || route(view), push);
  unwritten.set(entry.id, entry);

  stopRecording();
  const ours = setTimeout(async () => {
    const link = isPristine(view) ? "" : await linkTo(view).catch(() => "");
    if (timer !== ours || history.state?.id !== entry.id) return;
    timer = undefined;
    if (setEntry(entry, link && link.length <= LONGEST ? link : route(view), false))
      unwritten.delete(entry.id);
  }, DELAY_MILLISECONDS);
  timer = ours;
}

function isPristine(view: View): boolean {
  const usual = untouched(view);
  return !view.guest && Object.entries(view.fields).every(([name, value]) => value === usual[name]);
}

function setEntry(entry: Entry, fragment: string, push: boolean): boolean {
  try {
    history[push ? "pushState" : "replaceState"](entry, "", fragment);
    return true;
  } catch {
    // The browser is rationing changes of address. The next edit tries again.
    return false;
  }
}
