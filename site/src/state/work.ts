// What a tab's fields hold, and the functions that change them.
import { addEarlier } from "./earlier";
import { checksum, type Fields } from "./link";
import { type PuzzlePage, sameWork, type Tab, type TabPage, untouched } from "./pages";
import { changeProblem, fieldsOf } from "./problems";
import { isFleeting, load, save } from "./storage";

/** A copy of some of a puzzle's fields that stands apart from the visitor's own, as a link's does. */
export interface Guest {
  id: string;
  puzzle: string;
  fields: Fields;
  /** Is it a change that could not be saved, for want of room to keep what it would replace? */
  crowdedOut?: boolean;
  /** Does it hold work that is nowhere else? */
  worked?: boolean;
}

/** A tab of the visitor's own, or of a guest copy. */
export interface Place {
  puzzle: PuzzlePage;
  tab: Tab;
  page: TabPage;
  guest?: Guest;
  /** In Your problem, unless it is a guest copy: the id of the problem. */
  problem?: string;
}

/**
 * An "example" is wholesale too, and is itself not worth keeping until it is edited. An "adoption"
 * brings every setting from elsewhere too, so the settings that it replaces are worth keeping.
 */
export type Change = "edit" | "wholesale" | "example" | "adoption";

/** The visitor's own fields as this window shows them. Another window may have saved others. */
const shown = new Map<string, string>();

const keyOf = ({ puzzle }: Place, name: string) => `${puzzle.id}.${name}`;

function collect({ page }: Place, value: (name: string) => string | undefined): Fields {
  const entries = Object.entries(page.defaults);
  return Object.fromEntries(entries.map(([name, usual]) => [name, value(name) ?? usual]));
}

function savedAt(place: Place): Fields {
  return collect(place, (name) => load(keyOf(place, name)));
}

/** All that a guest copy or a problem holds. That includes what no link carries, such as results. */
export function heldAt({ guest, problem }: Place): Fields | undefined {
  return problem ? fieldsOf(problem) : guest?.fields;
}

export function fieldsAt(place: Place): Fields {
  const held = heldAt(place);
  return collect(place, (name) =>
    held ? held[name] : (shown.get(keyOf(place, name)) ?? load(keyOf(place, name))),
  );
}

/** Take up what is saved, except for the fields that stay on screen from the place `before`. */
export function arrive(place: Place, before?: Place): void {
  if (place.problem) return;
  if (place.guest) {
    Object.assign(place.guest.fields, fieldsAt(place));
    return;
  }
  const staying = before?.puzzle === place.puzzle && !before.guest ? before.page.defaults : {};
  for (const [name, value] of Object.entries(savedAt(place))) {
    if (!(name in staying)) shown.set(keyOf(place, name), value);
  }
}

/** A guest copy lives in the history, which the next step may cut off. So its work is set aside. */
export function leave(place: Place): void {
  if (place.guest?.worked && setAside(place, fieldsAt(place))) place.guest.worked = false;
}

/**
 * Change fields. Work that this would replace wholesale, or that is not on screen, first goes to
 * the list of earlier work. If it cannot, nothing changes and the result is false.
 */
export function write(place: Place, changes: Fields, change: Change): boolean {
  const { page, guest, problem } = place;
  const before = fieldsAt(place);
  const after = collect(place, (name) => changes[name] ?? before[name]);
  const changesWork = page.work.some((name) => name in changes);

  if (guest) {
    if (changesWork && change !== "edit") leave(place);
    if (!sameWork(page, before, after)) guest.worked = change !== "example";
    Object.assign(guest.fields, changes, after);
    return true;
  }

  if (problem) {
    // Filling what was empty replaces nothing.
    const isLost = (name: string) => before[name]?.trim() && before[name] !== after[name];
    const replaces = change !== "edit" && page.work.some(isLost);
    if (replaces && !setAside(place, { ...before, problem })) return false;
    changeProblem(problem, changes);
    return true;
  }

  if (change === "adoption") return adopt([place], after);
  if (changesWork) {
    const saved = savedAt(place);
    const unseen = sameWork(page, saved, before) ? [] : [saved];
    const replaced = [...unseen, ...(change === "edit" ? [] : [before])];
    if (!replaced.every((old) => sameWork(page, old, after) || setAside(place, old))) return false;
    if (change === "example") save({ [exampleKey(place)]: fingerprint(page, after) });
  }
  // The fields of work make sense only together, as marks do with their clues.
  const isWritten = (name: string) => name in changes || (changesWork && page.work.includes(name));
  for (const [name, value] of Object.entries(after)) if (isWritten(name)) put(place, name, value);
  return true;
}

/**
 * Make `fields` the visitor's own in all of these tabs, or in none if there is no room to keep what
 * they replace. Tabs share fields, so all are set aside before any is written.
 */
export function adopt(places: Place[], fields: Fields): boolean {
  const listed: Fields[] = [];
  for (const place of places) {
    for (const old of [savedAt(place), fieldsAt(place)]) {
      const lost = ownNames(place, old).filter(
        (name) => ![fields, ...listed].some((kept) => kept[name] === old[name]),
      );
      if (!lost.length) continue;
      const fleeting = lost.every((name) => isFleeting(keyOf(place, name)));
      if (!addEarlier(place.puzzle, place.tab, old, fleeting)) return false;
      listed.push(old);
    }
  }
  for (const place of places) {
    const adopted = collect(place, (name) => fields[name]);
    for (const [name, value] of Object.entries(adopted)) put(place, name, value);
  }
  return true;
}

function put(place: Place, name: string, value: string): void {
  shown.set(keyOf(place, name), value);
  save({ [keyOf(place, name)]: value });
}

/** The fields that the visitor made: their work, if it is theirs, and the settings that they changed. */
function ownNames(place: Place, fields: Fields): string[] {
  const { defaults, work } = place.page;
  const settings = Object.keys(defaults).filter(
    (name) => !work.includes(name) && fields[name] !== defaults[name],
  );
  return isOwnWork(place, fields) ? [...work, ...settings] : settings;
}

function isOwnWork(place: Place, fields: Fields): boolean {
  const { page } = place;
  return (
    page.work.some((name) => fields[name]?.trim()) &&
    ![page.defaults, untouched(place)].some((usual) => sameWork(page, fields, usual)) &&
    fingerprint(page, fields) !== load(exampleKey(place))
  );
}

/** Returns whether the work is safe: in the list, or not the visitor's in the first place. */
function setAside(place: Place, fields: Fields): boolean {
  const { puzzle, tab, page, guest } = place;
  if (!isOwnWork(place, fields)) return true;
  const fleeting = !!guest || page.work.some((name) => isFleeting(keyOf(place, name)));
  return addEarlier(puzzle, tab, fields, fleeting);
}

function exampleKey(place: Place): string {
  return keyOf(place, `${place.page.work[0]}.example`);
}

function fingerprint({ work }: TabPage, fields: Fields): string {
  return checksum(work.map((name) => fields[name]).join("\0"));
}
