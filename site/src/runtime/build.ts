// What the build wrote into the page: see site_data.py, and scripts/bundle.mjs.
import type { Facts, SiteData } from "../api/site_data";
import type { PuzzleId } from "../api/views";
import type { Asset, AssetName } from "./protocol";

interface Build extends SiteData {
  version: string;
  /** The hosted address, if the build was told one. */
  url: string;
  /** Is this the single file, with its assets inside? */
  embedded?: true;
  assets: Record<AssetName, Asset>;
  workers: { solver: string; sandbox: string };
  lockInfo: unknown;
}

export const build: Build = JSON.parse(document.getElementById("build")?.textContent ?? "");

export function facts(puzzle: PuzzleId): Facts {
  const found = build.puzzles[puzzle];
  if (!found) throw new Error(`${puzzle} is not in the Python registry`);
  return found;
}

/** One of a puzzle's limits, as Python declares it. */
export function limit(puzzle: PuzzleId, name: string): { min: number; max: number } {
  const [low, high] = facts(puzzle).limits[name] ?? [];
  return { min: Number(low), max: Number(high) };
}

export const isHosted = location.protocol.startsWith("http");
/** For what no feature shows: which workers can be ended, and which can read a file. */
export const isWebKit = navigator.vendor === "Apple Computer, Inc.";
/** Where a link is to lead. A local path is private, and of no use to anybody else. */
export const site = isHosted ? location.origin + location.pathname : build.url;
