// Which part of a large board is in sight, so that only that part is drawn.
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { clamp, classes } from "./helpers";

/** The side of a cell, in pixels, on a board too large to fit its frame. */
export const FIXED_CELL = 28;
const MOST_DRAWN_WHOLE = 900;
const SPARE_CELLS = 3;

/** True where a board is drawn for a file, and so has no part that is out of sight. */
export const DrawWhole = createContext(false);

export function useViewport(frame: RefObject<HTMLElement | null>, rows: number, cols: number) {
  const vast = !useContext(DrawWhole) && rows * cols > MOST_DRAWN_WHOLE;
  const [corner, setCorner] = useState("0 0");
  /** The sides beyond which there are more columns. */
  const [more, setMore] = useState("");

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const follow = () => {
      const { scrollTop, scrollLeft, scrollWidth, clientWidth } = element;
      if (vast)
        setCorner([scrollTop, scrollLeft].map((px) => Math.floor(px / FIXED_CELL)).join(" "));
      setMore(
        classes(scrollLeft > 3 && "left", scrollWidth - clientWidth - scrollLeft > 3 && "right"),
      );
    };
    const resize = new ResizeObserver(follow);
    resize.observe(element);
    element.addEventListener("scroll", follow);
    return () => {
      resize.disconnect();
      element.removeEventListener("scroll", follow);
    };
  }, [frame, vast, cols]);

  const span = (first: number, pixels: number, total: number) => {
    const length = Math.min(Math.ceil(pixels / FIXED_CELL) + 2 * SPARE_CELLS, total);
    return [clamp(first - SPARE_CELLS, 0, total - length), length] as const;
  };
  const [firstRow = 0, firstCol = 0] = corner.split(" ").map(Number);
  const [top, height] = span(firstRow, innerHeight * 0.7, rows);
  const [left, width] = span(firstCol, Math.min(innerWidth, 1000), cols);

  const reveal = (row: number, col: number) => {
    const element = frame.current;
    const cell = element?.querySelector(`[data-cell="${row},${col}"]`);
    if (cell) cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    else element?.scrollTo((col - 1) * FIXED_CELL, (row - 1) * FIXED_CELL);
  };
  /** If the cell is out of the frame, move the board alone: the page may be someone else's. */
  const centre = (row: number, col: number) => {
    const element = frame.current;
    if (!element) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const along = (middle: number, start: number, length: number) =>
      middle >= start && middle <= start + length ? start : middle - length / 2;
    element.scrollTo(
      along(((col + 0.5) / cols) * scrollWidth, scrollLeft, clientWidth),
      along(((row + 0.5) / rows) * scrollHeight, scrollTop, clientHeight),
    );
  };
  return {
    part: vast ? { top, left, rows: height, cols: width } : undefined,
    reveal,
    centre,
    more,
    scrolls: vast || !!more,
  };
}
