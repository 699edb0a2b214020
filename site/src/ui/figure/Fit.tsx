import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, classes } from "../helpers";

const LARGEST = 1.7;
const LEAST_TEXT_PIXELS = 10;

function hasText(part: Element): boolean {
  const isText = (node: Node) => node instanceof Text && !!node.data.trim();
  return part.hasAttribute("data-note") || [...part.childNodes].some(isText);
}

/** The scale below which some of the figure's text could not be read. */
function leastScale(figure: HTMLElement): number {
  const sizes = [...figure.querySelectorAll("*")]
    .filter(hasText)
    .map((part) => Number.parseFloat(getComputedStyle(part).fontSize));
  return Math.min(LEAST_TEXT_PIXELS / Math.min(...sizes), 1);
}

/** Scales a figure to the room that there is. One that would become illegible scrolls instead. */
export function Fit({ children, testId }: { children: ComponentChildren; testId: string }) {
  const room = useRef<HTMLDivElement>(null);
  const figure = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  /** The sides beyond which there is more. */
  const [more, setMore] = useState("");

  const follow = () => {
    if (!room.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      room.current;
    const right = scrollWidth - clientWidth - scrollLeft > 3;
    setMore(classes(right && "right", scrollHeight - clientHeight - scrollTop > 3 && "below"));
  };
  const fit = () => {
    if (!room.current || !figure.current) return;
    const { offsetWidth, offsetHeight, style } = figure.current;
    const across = room.current.offsetWidth / (offsetWidth + 1);
    const down = room.current.offsetHeight / (offsetHeight + 1);
    const fitting = Math.min(across, down);
    const scale = clamp(fitting, leastScale(figure.current), LARGEST);
    style.scale = String(scale);
    // What is too large to be centred starts at the edge, since nothing scrolls to before it.
    style.left = `max(50%, ${(offsetWidth * scale) / 2}px)`;
    style.top = `max(50%, ${(offsetHeight * scale) / 2}px)`;
    setScrolls(scale > fitting);
    follow();
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    const resize = new ResizeObserver(fit);
    for (const { current } of [room, figure]) if (current) resize.observe(current);
    return () => resize.disconnect();
  }, []);
  return (
    <div
      ref={room}
      class={classes("fit", scrolls && "scrolls")}
      data-more={more}
      tabIndex={scrolls ? 0 : undefined}
      onScroll={follow}
    >
      <div ref={figure} class="natural" data-testid={testId}>
        {children}
      </div>
    </div>
  );
}
