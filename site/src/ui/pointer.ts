// Clicks, taps and drags on a board's cells.
import { useRef } from "preact/hooks";

export interface Handlers {
  onActivate?(row: number, col: number): void;
  /** A right click, or a long press. */
  onSecondary?(row: number, col: number): void;
  /** A mouse or pen dragged into a cell, after activating another. A finger scrolls instead. */
  onDrag?(row: number, col: number): void;
}

function cellOf(event: Event): [number, number] | undefined {
  const name = (event.target as Element).closest("[data-cell]")?.getAttribute("data-cell");
  return name?.split(",").map(Number) as [number, number] | undefined;
}

export function usePointer(
  { onActivate, onSecondary, onDrag }: Handlers,
  onCursor: (cell: [number, number]) => void,
) {
  /** Has the press in progress begun a drag, so that its click is already dealt with? */
  const dragging = useRef(false);
  const at = (event: Event, act?: (row: number, col: number) => void) => {
    const cell = cellOf(event);
    if (!cell || !act) return;
    onCursor(cell);
    act(...cell);
  };
  return {
    onPointerDown(event: PointerEvent) {
      dragging.current = !!onDrag && event.button === 0 && event.pointerType !== "touch";
      if (dragging.current) at(event, onActivate);
    },
    onPointerOver(event: PointerEvent) {
      if (dragging.current && event.buttons === 1) at(event, onDrag);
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
