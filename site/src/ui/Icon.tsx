const PATHS = {
  logo: "M4 4h6v6H4zM14 14h6v6h-6zM4 14h6v6H4zM17 4a3 3 0 100 6 3 3 0 000-6z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  reset: "M4 4v5h5M4.6 9A8 8 0 114 13",
  earlier: "M4 4v5h5M4.6 9A8 8 0 114 13M12 8v4.5l3 2",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M12 17V6M7 10l5-5 5 5M5 20h14",
  share: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  theme: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z",
  plus: "M12 5v14M5 12h14",
  tick: "M5 13l4 4L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
  flag: "M7 21V4l11 4.5L7 13",
  mine: "M12 6.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13",
  present: "M3 4h18v12H3zM12 16v4M8 20h8",
  hide: "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM4 20L20 4",
  dot: "M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
