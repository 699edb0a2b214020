// Every board on the page. One with handlers is a single tab stop; one without is a picture.
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { clamp, classes, range } from "./helpers";
import { type Handlers, usePointer } from "./pointer";
import { FIXED_CELL, useViewport } from "./viewport";
import { t } from "./words";

export interface Cell {
  content?: ComponentChildren;
  class?: string;
  /** From 0 to 1: how strongly the cell is tinted. */
  heat?: number;
  /** What a screen reader says, if not the content. */
  label?: string;
}

interface Props extends Handlers {
  rows: number;
  cols: number;
  /** For a page of a longer board: the column that it starts at. */
  firstColumn?: number;
  label: string;
  cell(row: number, col: number): Cell;
  /** Returns whether the key meant something. */
  onKey?(key: string, row: number, col: number): boolean;
  /** A cell to bring into sight, such as the one that a hint is about. */
  pointedAt?: [row: number, col: number];
  /** A cell that a field names. The board scrolls to it, as the sender of a link had. */
  chosen?: [row: number, col: number];
  class?: string;
  testId?: string;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, Number.NEGATIVE_INFINITY],
  End: [0, Number.POSITIVE_INFINITY],
};

export function Grid(props: Props) {
  const { rows, cols, firstColumn = 0, label, onActivate, onKey } = props;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setCursor] = useState<[number, number]>([0, 0]);
  const cursor = [Math.min(wanted[0], rows - 1), Math.min(wanted[1], cols - 1)] as const;
  const { part, reveal, centre, more, scrolls } = useViewport(frame, rows, cols);
  const pointer = usePointer(props, setCursor);
  const shown = part ?? { top: 0, left: 0, rows, cols };
  useEffect(() => props.pointedAt && reveal(...props.pointedAt), [String(props.pointedAt)]);
  useEffect(() => props.chosen && centre(...props.chosen), [String(props.chosen), rows, cols]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const row = clamp(cursor[0] + arrow[0], 0, rows - 1);
      const col = clamp(cursor[1] + arrow[1], 0, cols - 1);
      setCursor([row, col]);
      reveal(row, col);
    } else if (event.key === " " || event.key === "Enter") {
      onActivate?.(...cursor);
    } else if (!onKey?.(event.key.toLowerCase(), ...cursor)) {
      return;
    }
    event.preventDefault();
  };

  const drawCell = (row: number, col: number) => {
    const cell = props.cell(row, col);
    const current = onActivate && row === cursor[0] && col === cursor[1];
    const access = onActivate && {
      role: "gridcell" as const,
      id: `${id}-${row}-${col}`,
      "aria-label": t.at(row, firstColumn + col, cell.label ?? String(cell.content ?? "")),
    };
    return (
      <div
        key={col}
        class={classes("cell", cell.class, current && "cursor")}
        style={cell.heat === undefined ? undefined : { "--heat": cell.heat }}
        data-cell={`${row},${col}`}
        {...access}
      >
        {cell.content}
      </div>
    );
  };

  const cursorShown = [cursor[0] - shown.top, cursor[1] - shown.left].every(
    (offset, axis) => offset >= 0 && offset < (axis ? shown.cols : shown.rows),
  );
  const access = onActivate
    ? {
        role: "grid" as const,
        tabIndex: 0,
        "aria-activedescendant": cursorShown ? `${id}-${cursor.join("-")}` : undefined,
        onKeyDown,
        ...pointer,
      }
    : { role: "img" as const, tabIndex: scrolls ? 0 : undefined };
  const window = part && {
    "--cell": `${FIXED_CELL}px`,
    padding: `${part.top * FIXED_CELL}px 0 0 ${part.left * FIXED_CELL}px`,
    height: `${rows * FIXED_CELL}px`,
  };
  return (
    <>
      <div
        ref={frame}
        data-more={more || undefined}
        class={classes("board", props.class, onActivate && "live", part && "vast")}
        style={{ "--rows": rows, "--cols": cols }}
        data-testid={props.testId}
        {...{ ...access, "aria-label": label }}
      >
        <div class="grid" style={window}>
          {range(shown.rows, shown.top).map((row) => (
            <div key={row} class="grid-row" role={onActivate && "row"}>
              {range(shown.cols, shown.left).map((col) => drawCell(row, col))}
            </div>
          ))}
          {props.children && (
            <div class="overlay" aria-hidden="true">
              {props.children}
            </div>
          )}
        </div>
      </div>
      {more && onActivate && (
        <p class="muted scroll-cue" data-testid="scroll-cue">
          {t.scrolls(cols)}
        </p>
      )}
    </>
  );
}
