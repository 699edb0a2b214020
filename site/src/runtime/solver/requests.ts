// Requests for bridge.py, typed by what api/ says of each view.
import type { PuzzleId, Views } from "../../api/views";
import type { Attached, Bytes } from "../protocol";

/** "solve" is a view that puzzles share, and "mines/hint" is one puzzle's own. */
export type ViewName = keyof Views;
export type Args<Name extends ViewName> = Views[Name]["args"];
export type Value<Name extends ViewName> = Views[Name]["reply"];

export interface Request {
  puzzle?: string;
  /** The name that a job is to go by. */
  job?: string;
  view: string;
  args: Record<string, unknown>;
}

export function requestFor(name: string, given: object): Request {
  const { puzzle, settings, ...args } = given as { puzzle?: PuzzleId; settings?: object };
  const [view = "", owner = puzzle] = name.split("/").reverse();
  return { puzzle: owner, view, args: { ...settings, ...args } };
}

/** The request's JSON, in which {$: n} stands for the nth of its bytes and files. */
export function written(request: Request): [json: string, given: Attached[]] {
  const given: Attached[] = [];
  const json = JSON.stringify(request, (_, value) =>
    value instanceof Uint8Array || value instanceof Blob
      ? { $: given.push(value as Attached) - 1 }
      : value,
  );
  return [json, given];
}

export function parsed<T>(json: string, ...made: Bytes[]): T {
  const withBytes = (_: string, value: { $?: unknown } | null) =>
    typeof value?.$ === "number" ? made[value.$] : value;
  return JSON.parse(json, made.length ? withBytes : undefined);
}

export function sameRequest(a: Request, b: Request): boolean {
  // Empty and zero are every view's defaults, so they equal an argument left out.
  const same = (name: string) => (a.args[name] || "") === (b.args[name] || "");
  return (
    a.puzzle === b.puzzle && a.view === b.view && Object.keys({ ...a.args, ...b.args }).every(same)
  );
}
