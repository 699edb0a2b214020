import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls";
import { t } from "./words";

interface Props {
  chapters: string[];
  current: string;
  titles: Record<string, string>;
  onChoose(chapter: string): void;
}

/** One row of chapters, which keeps the current one in its middle. */
export function Chapters({ chapters, current, titles, onChoose }: Props) {
  const row = useRef<HTMLDivElement>(null);
  // Sideways only: scrollIntoView would also pull the page away from the button being pressed.
  useLayoutEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chip && row.current)
      row.current.scrollLeft = chip.offsetLeft + (chip.offsetWidth - row.current.clientWidth) / 2;
  }, [current, titles[current]]);
  return (
    <div ref={row} class="row chips chapters" role="group" aria-label={t.chapters}>
      {chapters.map((chapter) => (
        <Button
          key={chapter}
          kind="chip"
          pressed={chapter === current}
          testId={`chapter-${chapter}`}
          onClick={() => onChoose(chapter)}
        >
          {titles[chapter]}
        </Button>
      ))}
    </div>
  );
}
