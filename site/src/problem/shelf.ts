// Named problems, format 1: the fields as JSON, at "gridcount.v1.problems.NAME".
// Whatever leaves the shelf goes to the list of earlier work first.
import { addEarlier, earlierChanged } from "../state/earlier";
import type { PuzzlePage } from "../state/pages";
import { keysUnder, load, remove, store } from "../state/storage";
import { type Problem, problemFrom } from "./problem";

const PREFIX = "problems.";

export function shelvedNames(): string[] {
  return keysUnder(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

export function shelved(name: string): Problem | undefined {
  try {
    return problemFrom(JSON.parse(load(PREFIX + name) ?? ""));
  } catch {
    return undefined;
  }
}

function setAside(puzzle: PuzzlePage, name: string): boolean {
  const old = shelved(name);
  return !old || addEarlier(puzzle, "stress", old, false);
}

/** Returns whether there was room. */
export function shelve(puzzle: PuzzlePage, problem: Problem): boolean {
  const [name, text] = [problem.name.trim(), JSON.stringify(problemFrom(problem))];
  const done =
    load(PREFIX + name) === text || (setAside(puzzle, name) && store(PREFIX + name, text));
  earlierChanged.set(undefined);
  return done;
}

/** Returns whether there was room among the earlier work. */
export function unshelve(puzzle: PuzzlePage, name: string): boolean {
  if (!setAside(puzzle, name)) return false;
  remove(PREFIX + name);
  earlierChanged.set(undefined);
  return true;
}
