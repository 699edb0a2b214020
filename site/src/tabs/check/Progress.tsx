import { COMPILER_BYTES, whereabouts } from "../../runtime/cpp/toolchain";
import type { Progress as News } from "../../runtime/jobs/loop";
import { Button } from "../../ui/controls";
import { megabytes } from "../../ui/helpers";
import { t as shared } from "../../ui/words";
import { t } from "./words";

export type Stage = [label: string, share?: number];

function downloading(share: number): Stage {
  const fetching = t.downloading(megabytes(share * COMPILER_BYTES), megabytes(COMPILER_BYTES));
  return [whereabouts.value === "here" ? t.preparing : fetching, share];
}

/** The stage of a job that is waiting for the compiler, if it is. */
export function preparing({ downloaded, compiling }: News<unknown>): Stage | undefined {
  if (downloaded !== undefined) return downloading(downloaded);
  return compiling ? [t.compiling(compiling)] : undefined;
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
