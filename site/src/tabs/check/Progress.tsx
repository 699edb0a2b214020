import { COMPILER_BYTES, whereabouts } from "../../runtime/cpp/toolchain";
import { Button } from "../../ui/controls";
import { megabytes } from "../../ui/helpers";
import { t as shared } from "../../ui/words";
import { t } from "./words";

export type Stage = [label: string, share?: number];

export function downloading(share: number): Stage {
  const fetching = t.downloading(megabytes(share * COMPILER_BYTES), megabytes(COMPILER_BYTES));
  return [whereabouts.value === "here" ? t.preparing : fetching, share];
}

export function Progress({ stage: [label, share = 0], onStop }: { stage: Stage; onStop(): void }) {
  return (
    <div class="row" data-testid="check-progress">
      <Button icon="stop" testId="stop" onClick={onStop}>
        {shared.stop}
      </Button>
      {/* Never indeterminate: with no GPU, that animation takes the processor from the compiler. */}
      <progress value={share} aria-label={label} />
      <span class="muted">{label}</span>
    </div>
  );
}
