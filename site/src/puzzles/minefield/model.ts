// What minefield/views.py returns.
import { useQuery } from "../../runtime/query";

export type Place = [row: number, col: number];

export interface Clues {
  clues: { cell: Place; number: number; needs: number; hidden: Place[] }[];
  irreducible: boolean;
  omitted: number;
}

export interface Findings {
  status: "solved" | "conflict" | "wrong_total" | "too_hard";
  labels?: (string | null)[][];
  safe?: Place[];
  mines?: Place[];
  safest?: Place[];
  conflict?: Clues;
  totals?: [first: number, last: number][];
}

export interface Position {
  /** In the characters of the .mine format. */
  rows: string[];
  total: number | null;
}

export interface Picture extends Findings {
  form: Position;
}

export interface Chance {
  numerator: string;
  denominator: string;
  percent: string;
}

export interface Size {
  id: "beginner" | "intermediate" | "expert";
  width: number;
  height: number;
  total: number;
}

export type PositionFields = Record<"input" | "format" | "flags" | "cell", string>;

export function usePresets() {
  type Presets = {
    positions: {
      id: "example" | "beginner" | "expert" | "no_total" | "impossible";
      text: string;
    }[];
    sizes: Size[];
  };
  return useQuery<Presets>("minefield", "presets", {}).value ?? { positions: [], sizes: [] };
}

/** The chosen cell, if the board has it. */
export function placeOf(cell: string, rows: string[] = []): Place | undefined {
  const [row = -1, col = -1] = cell ? cell.split(",").map(Number) : [];
  return rows[row]?.[col] === undefined ? undefined : [row, col];
}

export function write({ rows, total }: Position): string {
  return `${rows[0]?.length}x${rows.length}x${total ?? "?"}\n${rows.join("\n")}\n`;
}
