// Clicks, taps and drags on a board's cells.
import { useRef } from "preact/hooks";
import { range } from "./helpers";

type Place = [row: number, col: number];

export interface Handlers {
  onActivate?(row: number, col: number): void;
  /** A right click, or a long press. */
  onSecondary?(row: number, col: number): void;
  /** A mouse or pen dragged over cells, after activating another. A finger scrolls instead. */
  onDrag?(cells: Place[]): void;
}

function cellOf(event: Event): Place | undefined {
  const name = (event.target as Element).closest("[data-cell]")?.getAttribute("data-cell");
  return name?.split(",").map(Number) as Place | undefined;
}

/** The cells on a straight line, without its start: a quick drag reports only a few of them. */
function line([row, col]: Place, to: Place): Place[] {
  const [down, across] = [to[0] - row, to[1] - col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return range(steps, 1).map((step) => [
    row + Math.round((down * step) / steps),
    col + Math.round((across * step) / steps),
  ]);
}

export function usePointer(
  { onActivate, onSecondary, onDrag }: Handlers,
  onCursor: (cell: Place) => void,
) {
  /** Has the press in progress begun a drag, so that its click is already dealt with? */
  const dragging = useRef(false);
  const last = useRef<Place | undefined>(undefined);
  const at = (event: Event, act?: (row: number, col: number) => void) => {
    const cell = cellOf(event);
    if (!cell || !act) return;
    onCursor(cell);
    act(...cell);
    last.current = cell;
  };
  return {
    onPointerDown(event: PointerEvent) {
      dragging.current = !!onDrag && event.button === 0 && event.pointerType !== "touch";
      last.current = undefined;
      if (dragging.current) at(event, onActivate);
    },
    onPointerLeave() {
      last.current = undefined;
    },
    onPointerOver(event: PointerEvent) {
      if (dragging.current && event.buttons === 1)
        at(event, (...cell) => onDrag?.(last.current ? line(last.current, cell) : [cell]));
    },
    onClick(event: MouseEvent) {
      if (!dragging.current) at(event, onActivate);
      dragging.current = false;
    },
    onContextMenu(event: MouseEvent) {
      if (onSecondary) event.preventDefault();
      at(event, onSecondary);
    },
  };
}
