// Requests for bridge.py, typed by what api/ says of each view.
import type { PuzzleId, Views } from "../api/views";

/** "solve" is a view that puzzles share, and "mines/hint" is one puzzle's own. */
export type ViewName = keyof Views;
export type Args<Name extends ViewName> = Views[Name]["args"];
export type Value<Name extends ViewName> = Views[Name]["reply"];

export interface Request {
  puzzle?: string;
  view: string;
  args: Record<string, unknown>;
}

export function requestFor<Name extends ViewName>(name: Name, given: Args<Name>): Request {
  const { puzzle, settings, ...args } = given as { puzzle?: PuzzleId; settings?: object };
  const [view = "", owner = puzzle] = name.split("/").reverse();
  return { puzzle: owner, view, args: { ...settings, ...args } };
}

export function sameRequest(a: Request, b: Request): boolean {
  // Empty and zero are every view's defaults, so they equal an argument left out.
  const same = (name: string) => (a.args[name] || "") === (b.args[name] || "");
  return (
    a.puzzle === b.puzzle && a.view === b.view && Object.keys({ ...a.args, ...b.args }).every(same)
  );
}
