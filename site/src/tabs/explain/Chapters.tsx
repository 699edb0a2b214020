// Moving through an explanation: by chapter, by step, or by itself.
import type { Step } from "../../api/core";
import { Button } from "../../ui/controls";
import { Stepper } from "../../ui/Stepper";
import { t } from "../words";

interface Props<Chapter extends string> {
  frame: Step & { chapter: Chapter };
  titles: Record<Chapter, string>;
  /** The step that is wanted, which `frame` is only once it is `drawn`. */
  step: number;
  drawn: boolean;
  onStep(step: number): void;
}

export function Chapters<Chapter extends string>(props: Props<Chapter>) {
  const { frame, titles, step, drawn, onStep } = props;
  // A chapter's first step brings new words to read; its later ones repeat a pattern.
  const dwell = frame.offset ? 1600 : 6000;
  return (
    <div class="stack">
      <div class="row chips" role="group" aria-label={t.chapters}>
        {Object.entries(frame.chapters).map(([chapter, start]) => (
          <Button
            key={chapter}
            kind="chip"
            pressed={chapter === frame.chapter}
            testId={`chapter-${chapter}`}
            onClick={() => onStep(start)}
          >
            {titles[chapter as Chapter]}
          </Button>
        ))}
      </div>
      <Stepper
        step={Math.min(step, frame.steps - 1)}
        steps={frame.steps}
        onChange={onStep}
        dwell={drawn ? dwell : undefined}
      />
    </div>
  );
}
