// Undo for boards. Each tab has its own steps, which outlast a visit to another tab and a reload.
import type { Fields } from "./link";
import { sameWork } from "./pages";
import { acrossReload } from "./storage";
import { type Change, fieldsAt, type Place } from "./work";
import { edit, screen } from "./workspace";

export interface Undo {
  /** The fields as they are now, for a change that was a while in the making. */
  latest(): Fields;
  /** An edit that can be undone. It lands in this tab, even if the visitor has since left. */
  change(changes: Fields, change?: Change): void;
  /** An edit that is undone together with the one before it. */
  extend(changes: Fields, change?: Change): void;
  undo?: () => void;
  redo?: () => void;
  /** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z, for anything but a text field, which has its own. */
  onKeyDown(event: KeyboardEvent): void;
}

/** Each list has its nearest state first. `present` is where the last step left the fields. */
interface Steps {
  past: Fields[];
  present?: Fields;
  future: Fields[];
}

const MOST_REMEMBERED = 500;
/** Session storage holds a few million characters, for all tabs together. */
const MOST_CHARACTERS_KEPT = 200_000;

const everySteps: Map<string, Steps> = new Map(
  acrossReload("undo", () =>
    [...everySteps].map(([key, steps]): [string, Steps] => [
      key,
      { ...steps, past: nearest(steps.past), future: nearest(steps.future) },
    ]),
  ),
);

function nearest(states: Fields[]): Fields[] {
  let room = MOST_CHARACTERS_KEPT;
  return states.filter((fields) => {
    room -= JSON.stringify(fields).length;
    return room >= 0;
  });
}

/** The undo of the tab that is on screen. */
export function undoHere(): Undo {
  const place = screen.value.view as Place;
  const key = `${place.puzzle.id}/${place.tab}/${place.guest?.id ?? ""}`;
  const steps = () => everySteps.get(key) ?? { past: [], future: [] };
  const latest = () => fieldsAt(place);

  const move = (changes: Fields, change: Change, past: Fields[], future: Fields[]) => {
    const present = { ...latest(), ...changes };
    everySteps.set(key, { past: past.slice(0, MOST_REMEMBERED), present, future });
    edit(changes, change, place);
  };
  const travel = (back: boolean) => {
    const { past, present = {}, future } = steps();
    const [to, ...rest] = back ? past : future;
    // Work that came by another way, such as typing, is in no step, so it is set aside.
    const change = sameWork(place.page, present, latest()) ? "edit" : "wholesale";
    if (to && back) move(to, change, rest, [latest(), ...future]);
    else if (to) move(to, change, [latest(), ...past], rest);
  };

  return {
    latest,
    change: (changes, change = "edit") => move(changes, change, [latest(), ...steps().past], []),
    extend: (changes, change = "edit") => move(changes, change, steps().past, []),
    undo: steps().past.length ? () => travel(true) : undefined,
    redo: steps().future.length ? () => travel(false) : undefined,
    onKeyDown(event) {
      const typing = (event.target as Element).matches(
        "textarea, input[type=text], input[type=number]",
      );
      const key = event.key.toLowerCase();
      const isShortcut = (event.ctrlKey || event.metaKey) && ["y", "z"].includes(key);
      if (typing || event.isComposing || !isShortcut) return;
      event.preventDefault();
      travel(key === "z" && !event.shiftKey);
    },
  };
}
