// What the minefield's tabs share.
import { useQuery } from "../../runtime/query";

export type Place = [row: number, col: number];

export type PositionFields = Record<"input" | "format" | "flags" | "cell", string>;

export function usePresets() {
  return useQuery("minefield/presets", {}).value ?? { positions: [], sizes: [] };
}

/** The chosen cell, if the board has it. */
export function placeOf(cell: string, rows: string[] = []): Place | undefined {
  const [row = -1, col = -1] = cell ? cell.split(",").map(Number) : [];
  return rows[row]?.[col] === undefined ? undefined : [row, col];
}
