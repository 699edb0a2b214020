// Where an address with no fragment leads: the view last open, as "#/PUZZLE/TAB" at
// "gridcount.v1.landing"; or on a first visit, the first puzzle.
import { route } from "./address";
import { type PuzzlePage, TABS } from "./pages";
import { load, store } from "./storage";
import type { Place } from "./work";

const KEY = "landing";

/** Another release may share the storage, and have views that this one lacks. */
export function landing(puzzles: PuzzlePage[]): string {
  const routes = puzzles.flatMap((puzzle) =>
    TABS.filter((tab) => puzzle.tabs[tab]).map((tab) => route({ puzzle, tab })),
  );
  const last = load(KEY);
  return routes.find((each) => each === last) ?? `#/${puzzles[0]?.id}`;
}

/** A guest copy is not there to come back to. */
export function noteVisit(place: Place): void {
  if (!place.guest) store(KEY, route(place));
}
