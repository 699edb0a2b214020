// The card that a job is started from, and in which its result appears.
import type { ComponentChildren, Ref } from "preact";
import { t as check } from "../tabs/check/words";
import { Button } from "../ui/controls";
import { Card } from "../ui/layout";

interface Props {
  /** For scrolling to it, since the editor can start the job too. */
  anchor: Ref<HTMLDivElement>;
  label: string;
  testId: string;
  onRun(): void;
  children: ComponentChildren;
}

export function ResultCard({ anchor, label, testId, onRun, children }: Props) {
  return (
    <div ref={anchor}>
      <Card>
        <div class="row spread">
          <h2>{check.result}</h2>
          <Button kind="primary" icon="play" testId={testId} onClick={onRun}>
            {label}
          </Button>
        </div>
        {children}
      </Card>
    </div>
  );
}
