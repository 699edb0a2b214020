// Text fields, where one keystroke can be a small edit or replace everything.
import type { Fields } from "./link";
import { fieldsAt, type Place } from "./work";
import { edit, screen } from "./workspace";

/** Losing this much at a stroke is worth a place in the list of earlier work, however long the text. */
const MUCH = 200;

/** How many characters of `before` are gone from `after`. */
function dropped(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

export const dropsMost = (before: string, after: string) =>
  dropped(before, after) > Math.max(1, before.length / 2);

const held = (name: string, place?: Place) => (place && fieldsAt(place)[name]) ?? "";

/** The visitor typed or pasted, and the field `name` now holds `text`. */
export function typed(
  name: string,
  text: string,
  also: Fields = {},
  place: Place | undefined = screen.value.view,
): void {
  const before = held(name, place);
  const dropsMuch = dropped(before, text) >= MUCH || dropsMost(before, text);
  edit({ ...also, [name]: text }, dropsMuch ? "wholesale" : "edit", place);
}

/** As `typed`, for a program. A language that was pinned for it does not hold for its replacement. */
export function typedProgram(
  name: string,
  text: string,
  languageName: string,
  place: Place | undefined = screen.value.view,
): void {
  typed(name, text, dropsMost(held(name, place), text) ? { [languageName]: "" } : {}, place);
}
