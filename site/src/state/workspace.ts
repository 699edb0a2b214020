// Which view is open and what its fields hold, kept in step with the address bar and with storage.
import type { PuzzlePage, Tab, TabPage } from "../puzzles/contract";
import { Failure, problemOf, problems } from "../runtime/problems";
import type { Problem } from "../runtime/protocol";
import { decodeLink, encodeLink, type Fields } from "./link";
import { Observable } from "./observable";
import { load, save } from "./storage";

export interface View {
  puzzle: PuzzlePage;
  tab: Tab;
  page: TabPage;
  /** The fields of this tab alone, so that a link never carries another tab's work. */
  fields: Fields;
}

export const screen = new Observable<{ view?: View; problem?: Problem }>({});

// Safari allows a hundred changes of address in ten seconds; Firefox, a megabyte in one.
const ADDRESS_DELAY = 250;
const LONGEST_ADDRESS = 1_000_000;
/** Marks a history entry whose bare route means the defaults rather than the saved work. */
const PRISTINE = "pristine";

const memory = new Map<string, string>();
let puzzles: PuzzlePage[] = [];
let addressTimer: number | undefined;
/** Should the next edit leave the present history entry for Back to return to? */
let sealed = false;

export function start(all: PuzzlePage[]): Promise<void> {
  puzzles = all;
  addEventListener("popstate", openAddress);
  return openAddress();
}

export function route(puzzle: PuzzlePage, tab: Tab): string {
  return `#/${puzzle.id}/${tab}`;
}

export function linkTo({ puzzle, tab, fields }: View): Promise<string> {
  return encodeLink({ puzzle: puzzle.id, tab, fields });
}

export function edit(changes: Fields): void {
  const { view } = screen.value;
  if (!view) return;
  // Until the new link is ready the address is bare, so that a reload takes the saved work.
  if (sealed || addressTimer === undefined) setAddress(route(view.puzzle, view.tab), sealed);
  sealed = false;
  save(keyed(view.puzzle, show(view.puzzle, view.tab, changes).fields));
}

/** Keep what is on screen as a place that Back returns to. */
export async function seal(): Promise<void> {
  if (addressTimer !== undefined) await writeAddress();
  sealed = true;
}

/** An edit that replaces the visitor's input wholesale, which Back therefore undoes. */
export async function replace(changes: Fields): Promise<void> {
  await seal();
  edit(changes);
}

export async function go(puzzle: PuzzlePage, tab: Tab, changes: Fields = {}): Promise<void> {
  await seal();
  sealed = false;
  setAddress(route(puzzle, tab), true);
  show(puzzle, tab, changes);
  if (Object.keys(changes).length) edit(changes);
}

/** Go to another tab of the open puzzle, with these fields. */
export async function openTab(tab: Tab, changes: Fields): Promise<void> {
  const { view } = screen.value;
  if (view) await go(view.puzzle, tab, changes);
}

/** Open a pasted link or code. Throws a Failure, and changes nothing, if it is not sound. */
export async function openCode(text: string): Promise<void> {
  const code = `#/${text.replace(/\s/g, "").replace(/^(.*?#)?\/?/, "")}`;
  const { puzzle, tab, fields } = await resolve(code);
  await seal();
  setAddress(route(puzzle, tab), true);
  show(puzzle, tab, fields);
}

async function resolve(
  fragment: string,
): Promise<{ puzzle: PuzzlePage; tab: Tab; fields?: Fields }> {
  const link = await decodeLink(fragment);
  const puzzle = puzzles.find(({ id }) => id === link.puzzle);
  const page = Object.entries(puzzle?.tabs ?? {}).find(([tab]) => tab === link.tab)?.[1];
  if (!puzzle || !page) throw new Failure(problems.badLink);
  return {
    puzzle,
    tab: link.tab as Tab,
    fields: link.fields && { ...page.defaults, ...link.fields },
  };
}

async function openAddress(): Promise<void> {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  const { hash } = location;
  try {
    const { puzzle, tab, fields } = await resolve(
      /^#?\/?$/.test(hash) ? `#/${puzzles[0]?.id}` : hash,
    );
    if (hash !== location.hash) return;
    sealed = fields !== undefined;
    show(puzzle, tab, fields ?? (history.state === PRISTINE ? puzzle.tabs[tab]?.defaults : {}));
  } catch (error) {
    if (hash === location.hash) screen.set({ problem: problemOf(error) });
  }
}

function show(puzzle: PuzzlePage, tab: Tab, changes: Fields = {}): View {
  const page = puzzle.tabs[tab] ?? puzzle.tabs.solve;
  const fields: Fields = {};
  for (const [name, fallback] of Object.entries(page.defaults)) {
    const key = `${puzzle.id}.${name}`;
    fields[name] = changes[name] ?? memory.get(key) ?? load(key) ?? fallback;
    memory.set(key, fields[name]);
  }
  const view = { puzzle, tab, page, fields };
  screen.set({ view });
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY);
  return view;
}

function keyed(puzzle: PuzzlePage, fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`${puzzle.id}.${name}`, value]),
  );
}

/** Bring the address up to date now, as before a reload. */
export async function writeAddress(): Promise<void> {
  const { view } = screen.value;
  if (!view) return;
  const before = location.hash;
  const pristine = Object.entries(view.fields).every(
    ([name, value]) => value === view.page.defaults[name],
  );
  const link = pristine ? "" : await linkTo(view).catch(() => "");
  if (view !== screen.value.view || before !== location.hash) return;
  clearTimeout(addressTimer);
  addressTimer = undefined;
  const fits = link && link.length <= LONGEST_ADDRESS;
  setAddress(fits ? link : route(view.puzzle, view.tab), false, pristine ? PRISTINE : null);
}

function setAddress(fragment: string, push: boolean, state: string | null = null): void {
  try {
    history[push ? "pushState" : "replaceState"](state, "", fragment);
  } catch {
    // The browser is rationing changes of address. The next edit tries again.
  }
}
