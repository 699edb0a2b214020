// Which view is open: moving between tabs, links, the history and the visitor's own work.
import { Observable } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { Failure, troubleOf, troubles } from "../runtime/troubles";
import { type Entry, presentEntry, record, stopRecording, type View } from "./address";
import { framed } from "./framing";
import { decodeLink, type Fields, type Link, linkIn } from "./link";
import { type PuzzlePage, TABS, type Tab, type TabPage, tabOf } from "./pages";
import { uniqueId } from "./storage";
import { adopt, arrive, type Change, fieldsAt, type Guest, leave, type Place, write } from "./work";

export const screen = new Observable<{ view?: View; trouble?: Trouble }>({});

let puzzles: PuzzlePage[] = [];
/** The copy being visited. The tabs that share no field with it are still the visitor's own. */
let guest: Guest | undefined;
/** Should the next edit leave the present history entry for Back to return to? */
let sealed = false;

export function start(all: PuzzlePage[]): Promise<void> {
  puzzles = all;
  addEventListener("popstate", () => openAddress(true));
  addEventListener("pagehide", depart);
  return openAddress(false);
}

/** Keep what is on screen as a place that Back returns to. */
export function seal(): void {
  sealed = true;
}

/** Change fields. A change that was a while in the making names the `place` that it is for. */
export function edit(
  changes: Fields,
  change: Change = "edit",
  place: Place | undefined = screen.value.view,
): void {
  const { view } = screen.value;
  if (!view || !place) return;
  const saved = writeOrVisit(place, changes, change);
  show(saved ? view : placeAt(place.puzzle, place.tab), sealed || !saved);
}

/** Makes wholesale changes to the tab that is now on screen. Back undoes each. */
export function replacing(change: Change): (changes: Fields) => void {
  const { view } = screen.value;
  return (changes) => {
    seal();
    edit(changes, change, view);
  };
}

export function go(puzzle: PuzzlePage, tab: Tab): void {
  show(enter(placeAt(puzzle, tab)), true);
}

/** Go to another tab of the open puzzle. */
export function goToTab(tab: Tab): void {
  if (screen.value.view) showFromTop(enter(placeAt(screen.value.view.puzzle, tab)));
}

/** Go to another tab of the open puzzle with these fields. The rest are reset, unless `kept`. */
export function openTab(tab: Tab, fields: Fields, kept: string[] = []): void {
  const { view } = screen.value;
  // A framed figure has no way back.
  if (!view || framed !== null) return;
  // What comes of a guest copy stays in it.
  const place = { ...placeAt(view.puzzle, tab), guest: view.guest };
  const staying = Object.entries(fieldsAt(place)).filter(([name]) => kept.includes(name));
  replaceAt(place, { ...Object.fromEntries(staying), ...fields }, "example");
}

/** Go to the page for a visitor's own problem, with an example of its own or with these fields. */
export function openOwn(tab: Tab, problem: string | Fields): void {
  const own = puzzles.find(({ example }) => example);
  const fields = typeof problem === "string" ? own?.example?.(problem) : problem;
  if (!own || !fields) return;
  const place = placeAt(own, tab);
  // Its defaults are the opening example's, which must not show through.
  const blank = Object.fromEntries(place.page.work.map((name) => [name, ""]));
  replaceAt(place, { ...blank, ...fields }, "example");
}

/** Make earlier work the visitor's own again. */
export function restore(puzzle: PuzzlePage, tab: Tab, fields: Fields): void {
  guest = undefined;
  replaceAt(placeAt(puzzle, tab), fields, "adoption");
}

export function backToMine(): void {
  guest = undefined;
  if (screen.value.view) goToTab(screen.value.view.tab);
}

/** Make the guest copy the visitor's own. Returns whether there was room to. */
export function keepGuest(): boolean {
  const { view } = screen.value;
  if (!view?.guest) return true;
  const { fields } = view.guest;
  const visited = TABS.flatMap((tab) => {
    const page = view.puzzle.tabs[tab];
    const isCopied = page && Object.keys(page.defaults).every((name) => name in fields);
    return isCopied ? [{ puzzle: view.puzzle, tab, page }] : [];
  });
  // None of the visitor's own is on screen, so only what is saved counts.
  for (const place of visited) arrive(place);
  if (!adopt(visited, fields)) return false;
  view.guest.worked = false;
  backToMine();
  return true;
}

/** Open a pasted link or code. Throws a Failure, and changes nothing, if it is not sound. */
export async function openCode(text: string): Promise<void> {
  show(enterLink(await decodeLink(linkIn(text))), true);
}

async function openAddress(travelling: boolean): Promise<void> {
  stopRecording();
  depart();
  const { hash } = location;
  try {
    const entry = presentEntry();
    if (entry) show(enterEntry(entry, travelling), false, hash);
    else {
      const link = await decodeLink(/^#?\/?$/.test(hash) ? `#/${puzzles[0]?.id}` : hash);
      if (hash !== location.hash) return;
      show(enterLink(link), false, link.fields && hash);
      if (travelling) scrollTo(0, 0);
    }
    sealed = travelling || !!guest;
  } catch (error) {
    if (hash === location.hash) screen.set({ trouble: troubleOf(error) });
  }
}

function enterLink(link: Link): Place {
  const { puzzle, tab, page } = find(link);
  const known = Object.entries(link.fields ?? {}).filter(([name]) =>
    Object.hasOwn(page.defaults, name),
  );
  const fields = { ...page.defaults, ...Object.fromEntries(known) };
  guest = link.fields && { id: uniqueId(), puzzle: puzzle.id, fields };
  return enter(placeAt(puzzle, tab));
}

/** Back and Forward restore what the entry showed. A reload shows what is saved, if anything is. */
function enterEntry(entry: Entry, travelling: boolean): Place {
  const { puzzle, tab } = find(entry);
  guest = structuredClone(entry.guest);
  const place = placeAt(puzzle, tab);
  const last = fieldsAt(place);
  enter(place);
  const differs = Object.entries(entry.fields ?? {}).some(([name, value]) => value !== last[name]);
  if (entry.fields && differs && (travelling || entry.unsaved))
    writeOrVisit(place, entry.fields, "wholesale");
  return placeAt(puzzle, tab);
}

function replaceAt(place: Place, fields: Fields, change: Change): void {
  writeOrVisit(enter(place), { ...place.page.defaults, ...fields }, change);
  showFromTop(placeAt(place.puzzle, place.tab));
}

/** The button that led here may have been far down the page. */
function showFromTop(place: Place): void {
  show(place, true);
  scrollTo(0, 0);
}

/** A change that cannot be written without loss becomes a guest copy. Returns whether it was written. */
function writeOrVisit(place: Place, changes: Fields, change: Change): boolean {
  if (write(place, changes, change)) return true;
  const fields = { ...fieldsAt(place), ...changes };
  guest = { id: uniqueId(), puzzle: place.puzzle.id, fields, crowdedOut: true };
  return false;
}

function find(link: { puzzle: string; tab: string }): Place {
  const puzzle = puzzles.find(({ id }) => id === link.puzzle);
  const tab = puzzle && tabOf(puzzle, link.tab);
  if (!puzzle || !tab || (link.tab && link.tab !== tab)) throw new Failure(troubles.badLink);
  return placeAt(puzzle, tab);
}

function placeAt(puzzle: PuzzlePage, tab: Tab): Place {
  const page = puzzle.tabs[tabOf(puzzle, tab)] as TabPage;
  const copied = guest?.puzzle === puzzle.id ? guest.fields : {};
  const visiting = Object.keys(page.defaults).some((name) => name in copied);
  return { puzzle, tab, page, guest: visiting ? guest : undefined };
}

function depart(): void {
  if (screen.value.view) leave(screen.value.view);
}

function enter(place: Place): Place {
  depart();
  arrive(place, screen.value.view);
  return place;
}

function show(place: Place, push: boolean, address?: string): void {
  const view = { ...place, fields: fieldsAt(place) };
  sealed = false;
  screen.set({ view });
  if (framed === null) record(view, guest, push, address);
}
