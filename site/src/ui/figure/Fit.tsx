import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LARGEST = 1.7;

/** Scales a figure from its natural size to the room that there is, so none of it is ever cut. */
export function Fit({ children, testId }: { children: ComponentChildren; testId: string }) {
  const room = useRef<HTMLDivElement>(null);
  const figure = useRef<HTMLDivElement>(null);
  const fit = () => {
    if (!room.current || !figure.current) return;
    const across = room.current.clientWidth / (figure.current.offsetWidth + 1);
    const down = room.current.clientHeight / (figure.current.offsetHeight + 1);
    figure.current.style.scale = String(Math.min(across, down, LARGEST));
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    const resize = new ResizeObserver(fit);
    for (const { current } of [room, figure]) if (current) resize.observe(current);
    return () => resize.disconnect();
  }, []);
  return (
    <div ref={room} class="fit">
      <div ref={figure} class="natural" data-testid={testId}>
        {children}
      </div>
    </div>
  );
}
