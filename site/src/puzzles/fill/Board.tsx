// A grid of digits, with two paths drawn over it and spelled out under it.
import type { ComponentChildren } from "preact";
import type { Witness } from "../../api/fill";
import { type Cell, Grid } from "../../ui/Grid";
import { classes } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import { t } from "./words";

export function has(cells: [number, number][], row: number, col: number): boolean {
  return cells.some(([r, c]) => r === row && c === col);
}

/** Lines across a square of this side, which mark a tied cell. They cross the diagonals. */
export function hatching(side: number): string {
  const lines = [0, 1, 2, 3].map((quarter) => (quarter * side) / 4);
  return lines.map((at) => `M${at} 0L${side} ${side - at}M0 ${at}L${side - at} ${side}`).join("");
}

export function Hatch() {
  return (
    <svg class="hatch" viewBox="0 0 48 48" aria-hidden="true">
      <path d={hatching(48)} />
    </svg>
  );
}

export function tiedItem(): [ComponentChildren, string] {
  const swatch = (
    <span class="swatch tied">
      <Hatch />
    </span>
  );
  return [swatch, t.tied];
}

interface Props {
  /** Rows of "0", "1" and ".", joined by "/". */
  grid: string;
  witness?: Witness | null;
  /** What a cell shows besides, or instead of, its digit. */
  decorate?(row: number, col: number): Cell | false | undefined;
  label?: string;
  class?: string;
  testId?: string;
  onActivate?(row: number, col: number): void;
  onKey?(key: string, row: number, col: number): boolean;
}

export function Board({ grid, witness, decorate, label = t.grid, ...rest }: Props) {
  const rows = grid.split("/");
  const cols = rows[0]?.length ?? 0;
  const differing = witness?.paths.map(({ cells }) => cells[witness.firstDigit ?? -1]?.join());
  const cell = (row: number, col: number): Cell => {
    const digit = rows[row]?.[col];
    const extra = decorate?.(row, col) || {};
    return {
      ...(digit === "." ? { label: t.blank } : { content: digit }),
      ...extra,
      class: classes(
        digit === "1" && "one",
        differing?.includes(`${row},${col}`) && "lit",
        extra.class,
      ),
    };
  };
  // The paths run beside the digits, one on each side, so that neither hides a digit or the other.
  const points = (cells: [number, number][], shift: number) =>
    cells.map(([row, col]) => `${col + 0.5 + shift},${row + 0.5 - shift}`).join(" ");
  return (
    <Grid rows={rows.length} cols={cols} label={label} cell={cell} {...rest}>
      {witness && (
        <svg viewBox={`0 0 ${cols} ${rows.length}`} aria-hidden="true">
          {witness.paths.map(({ cells }, i) => (
            <polyline
              key={i}
              class={i ? "path-b" : "path-a"}
              points={points(cells, i ? -0.3 : 0.3)}
            />
          ))}
        </svg>
      )}
    </Grid>
  );
}

/** Moves above moves and digits above digits, each marked at the first difference. */
export function Comparison({ witness: { paths, firstMove, firstDigit } }: { witness: Witness }) {
  const line = (
    index: number,
    what: string,
    symbols: (string | number | null)[],
    marked: number | null,
    indent: number,
  ) => (
    <tr key={`${what}${index}`}>
      <th scope="row">
        <span class={index ? "key-b" : "key-a"} /> {index ? t.pathB : t.pathA} · {what}
      </th>
      {indent > 0 && <td />}
      {symbols.map((symbol, k) => (
        <td key={k} class={classes(k === marked && "marked")}>
          {symbol ?? "·"}
        </td>
      ))}
    </tr>
  );
  return (
    <Scroller label={`${t.pathA}, ${t.pathB}`} follow="tbody:last-child .marked">
      <table class="comparison" data-testid="witness">
        <tbody>{paths.map(({ moves }, i) => line(i, t.moves, [...moves], firstMove, 1))}</tbody>
        <tbody>{paths.map(({ digits }, i) => line(i, t.digits, digits, firstDigit, 0))}</tbody>
      </table>
    </Scroller>
  );
}
