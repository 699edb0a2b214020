// Which view is open: moving between tabs, links, the history and the visitor's own work.

import { framed } from "../runtime/framing";
import { Observable } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { Failure, troubleOf, troubles } from "../runtime/troubles";
import { type Entry, presentEntry, record, stopRecording, type View } from "./address";
import { landing, noteVisit } from "./landing";
import { decodeLink, type Fields, type Link, linkIn } from "./link";
import { awaitedProblems, noteOpen, problemToOpen } from "./opening";
import { type PuzzlePage, TABS, type Tab, type TabPage, tabOf, untouched } from "./pages";
import {
  addProblem,
  deleteProblem,
  draft,
  fieldsOf,
  isKnown,
  problemsRead,
  twinOf,
} from "./problems";
import { uniqueId } from "./storage";
import {
  adopt,
  arrive,
  type Change,
  fieldsAt,
  type Guest,
  heldAt,
  leave,
  type Place,
  write,
} from "./work";

export const screen = new Observable<{ view?: View; trouble?: Trouble }>({});

let puzzles: PuzzlePage[] = [];
/** The copy being visited. The tabs that share no field with it are still the visitor's own. */
let guest: Guest | undefined;
/** The problem that Your problem shows in this window. */
let problem: string | undefined;
/** All that it held when it was last drawn. */
let drawn: Fields = {};
/** Should the next edit leave the present history entry for Back to return to? */
let sealed = false;

export function start(all: PuzzlePage[]): Promise<void> {
  puzzles = all;
  addEventListener("popstate", () => openAddress(true));
  addEventListener("pagehide", depart);
  problemsRead.subscribe(followProblem);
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
  if (!place) return;
  // Back makes a guest copy anew.
  const target = guest && place.guest?.id === guest.id ? { ...place, guest } : place;
  const saved = writeOrVisit(target, changes, change);
  if (view) show(saved ? view : placeAt(place.puzzle, place.tab), sealed || !saved);
}

/** Show what the open view holds, after something other than an edit has changed it. */
export function redraw(): void {
  if (screen.value.view) show(screen.value.view, false);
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
  whenReady(puzzle, () => show(enter(placeAt(puzzle, tab)), true));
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

/** Go to Your problem, with an example of its own or with these fields. It replaces nothing. */
export function openOwn(tab: Tab, wanted: string | Fields): void {
  const own = puzzles.find(({ example }) => example);
  const fields = typeof wanted === "string" ? own?.example?.(wanted) : wanted;
  if (own && fields) whenReady(own, () => openProblem(draft(fields), tab));
}

/** Go to one of the visitor's problems. */
export function openProblem(id: string, tab = screen.value.view?.tab): void {
  const own = puzzles.find(({ example }) => example) as PuzzlePage;
  [guest, problem] = [undefined, id];
  showFromTop(enter(placeAt(own, tabOf(own, tab))));
}

/** The id of a saved problem with these fields, which is new unless there is one already. */
export function keptProblem(fields: Fields): string {
  return twinOf(fields) ?? addProblem(fields);
}

/** Delete the open problem, and show another in its place in the history. */
export function deleteOpenProblem(): void {
  const { view } = screen.value;
  if (!view?.problem) return;
  deleteProblem(view.problem);
  show(enter(placeAt(view.puzzle, view.tab)), false);
}

/** Make earlier work the visitor's own again. */
export function restore(puzzle: PuzzlePage, tab: Tab, fields: Fields): void {
  guest = undefined;
  if (puzzle.example) {
    // It becomes a problem of its own, with the tests of the one that it was part of.
    const { problem: origin = "", ...rest } = fields;
    openProblem(keptProblem({ ...rest, drops: fieldsOf(origin).drops ?? "" }), tab);
  } else replaceAt(placeAt(puzzle, tab), fields, "adoption");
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
  if (view.puzzle.example) {
    view.guest.worked = false;
    openProblem(addProblem({ ...fields }));
    return true;
  }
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
  const link = await decodeLink(linkIn(text));
  await awaited(link.puzzle);
  show(enterLink(link), true);
}

async function openAddress(travelling: boolean): Promise<void> {
  stopRecording();
  depart();
  const { hash } = location;
  try {
    const entry = presentEntry();
    if (entry) {
      const wait = awaited(entry.puzzle);
      if (wait) await wait;
      if (entry.id !== presentEntry()?.id) return;
      show(enterEntry(entry, travelling), false, hash);
    } else {
      const link = await decodeLink(/^#?\/?$/.test(hash) ? landing(puzzles) : hash);
      await awaited(link.puzzle);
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
  const { puzzle, tab } = find(link);
  const page = pageOf(puzzle, tab);
  const known = Object.entries(link.fields ?? {}).filter(([name]) =>
    Object.hasOwn(page.defaults, name),
  );
  const fields = { ...page.defaults, ...Object.fromEntries(known) };
  guest = link.fields && { id: uniqueId(), puzzle: puzzle.id, fields };
  return enter(placeAt(puzzle, tab));
}

/**
 * Back and Forward restore what the entry showed. A reload shows what is saved, if anything is.
 * Neither writes to a problem: they only return to it, as it now is.
 */
function enterEntry(entry: Entry, travelling: boolean): Place {
  const { puzzle, tab } = find(entry);
  guest = structuredClone(entry.guest);
  if (puzzle.example) {
    if (entry.problem && entry.fields && !isKnown(entry.problem))
      draft(entry.fields, entry.problem);
    problem = entry.problem ?? problem;
    return enter(placeAt(puzzle, tab));
  }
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
  const fields = { ...heldAt(place), ...fieldsAt(place), ...changes };
  guest = { id: uniqueId(), puzzle: place.puzzle.id, fields, crowdedOut: true };
  return false;
}

function find(link: { puzzle: string; tab: string }): { puzzle: PuzzlePage; tab: Tab } {
  const puzzle = puzzles.find(({ id }) => id === link.puzzle);
  const tab = puzzle && tabOf(puzzle, link.tab);
  if (!puzzle || !tab || (link.tab && link.tab !== tab)) throw new Failure(troubles.badLink);
  return { puzzle, tab };
}

function pageOf(puzzle: PuzzlePage, tab?: Tab): TabPage {
  return puzzle.tabs[tabOf(puzzle, tab)] as TabPage;
}

/** Only Your problem ever waits for the database. */
function awaited(id: string): Promise<void> | undefined {
  const own = puzzles.find((puzzle) => puzzle.id === id && puzzle.example);
  return own && awaitedProblems(pageOf(own).defaults);
}

function whenReady(puzzle: PuzzlePage, open: () => void): void {
  const [wait, from] = [awaited(puzzle.id), history.state?.id];
  if (wait) void wait.then(() => from === history.state?.id && open());
  else open();
}

/** Another window may have changed the open problem. If it deleted it, it stays here as a draft. */
function followProblem(): void {
  const id = screen.value.view?.problem;
  if (!id) return;
  if (!isKnown(id)) draft(drawn, id);
  if (Object.entries(fieldsOf(id)).some(([name, text]) => text !== drawn[name])) redraw();
}

function placeAt(puzzle: PuzzlePage, tab: Tab): Place {
  const page = pageOf(puzzle, tab);
  const copied = guest?.puzzle === puzzle.id ? guest.fields : {};
  const visiting = Object.keys(page.defaults).some((name) => name in copied);
  if (visiting || !puzzle.example)
    return { puzzle, tab, page, guest: visiting ? guest : undefined };
  problem = problemToOpen(problem, untouched({ puzzle, page }));
  return { puzzle, tab, page, problem };
}

function depart(): void {
  if (screen.value.view) leave(screen.value.view);
}

function enter(place: Place): Place {
  depart();
  if (place.problem) noteOpen(place.problem);
  noteVisit(place);
  arrive(place, screen.value.view);
  return place;
}

function show(place: Place, push: boolean, address?: string): void {
  const view = { ...place, fields: fieldsAt(place) };
  if (place.problem) drawn = fieldsOf(place.problem);
  sealed = false;
  screen.set({ view });
  if (framed === null) record(view, guest, push, address);
}
