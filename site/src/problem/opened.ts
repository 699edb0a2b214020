// The problem that a tab was drawn for. All that writes to a problem goes through one of these, so
// an edit, a job or a file that arrives late lands in that problem and in no other.
import type { View } from "../state/address";
import type { Fields } from "../state/link";
import { type Change, heldAt } from "../state/work";
import { edit } from "../state/workspace";
import type { Problem } from "./problem";

export interface Opened {
  /** Of the problem, or of the guest copy. */
  id: string;
  place: View;
  problem: Problem;
  /** All that it holds by now, with its list of drops and its results. */
  held(): Fields;
  edit(changes: Fields, change?: Change): void;
}

export function opened(place: View): Opened {
  return {
    id: place.problem ?? place.guest?.id ?? "",
    place,
    problem: place.fields as Problem,
    held: () => heldAt(place) ?? {},
    edit: (changes, change) => edit(changes, change, place),
  };
}

/** Gives each problem its own of what `make` makes, for as long as the page lasts. */
export function perProblem<T>(make: (own: Opened) => T): (own: Opened) => T {
  const made = new Map<string, T>();
  return (own) => {
    if (!made.has(own.id)) made.set(own.id, make(own));
    return made.get(own.id) as T;
  };
}
