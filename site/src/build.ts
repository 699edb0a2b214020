// What the build wrote into the page: see `site_data` in bridge.py, and scripts/bundle.mjs.
import type { Asset, AssetName, Problem, Reply, Request } from "./runtime/protocol";

export interface Facts {
  example: string;
  modulus: number | null;
  limits: Record<string, [low: string, high: string]>;
  axes: [name: string, first: string, last: string][];
  across: boolean;
}

interface Build {
  version: string;
  /** The hosted address, if the build was told one. */
  url: string;
  /** Is this the single file, with its assets inside? */
  embedded?: true;
  mostBytes: number;
  tooLarge: Problem;
  puzzles: Record<string, Facts>;
  replies: [Request, Reply<unknown>][];
  assets: Record<AssetName, Asset>;
  workers: { solver: string; sandbox: string };
  lockInfo: unknown;
}

export const build: Build = JSON.parse(document.getElementById("build")?.textContent ?? "");

export function facts(puzzle: string): Facts {
  const found = build.puzzles[puzzle];
  if (!found) throw new Error(`${puzzle} is not in the Python registry`);
  return found;
}

/** One of a puzzle's limits, as Python declares it. */
export function limit(puzzle: string, name: string): { min: number; max: number } {
  const [low, high] = facts(puzzle).limits[name] ?? [];
  return { min: Number(low), max: Number(high) };
}
