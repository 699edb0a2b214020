// Text fields, where one keystroke can be a small edit or replace everything.
import type { Fields } from "./link";
import { edit, screen } from "./workspace";

/** Losing this much at a stroke is worth a place in the list of earlier work, however long the text. */
const MUCH = 200;

function dropsMuch(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const dropped = before.length - head - tail;
  return dropped >= MUCH || (dropped > 1 && 2 * dropped > before.length);
}

/** The visitor typed or pasted, and the field `name` now holds `text`. */
export function typed(name: string, text: string, also: Fields = {}): void {
  const before = screen.value.view?.fields[name] ?? "";
  edit({ ...also, [name]: text }, dropsMuch(before, text) ? "wholesale" : "edit");
}
