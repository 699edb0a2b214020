import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { useClicker } from "./Present";
import { t } from "./words";

interface Props {
  step: number;
  steps: number;
  onChange(step: number): void;
  /** Milliseconds on this step while playing; none until the step has been drawn. */
  dwell?: number;
  autoplay?: boolean;
  /** What the next press does instead of moving on. */
  beforeNext?: (() => void) | false;
}

export function Stepper({ step, steps, onChange, dwell, autoplay = false, beforeNext }: Props) {
  const [playing, setPlaying] = useState(autoplay);
  const atEnd = step >= steps - 1;
  // A new callback must not restart the wait.
  useEffect(() => {
    if (atEnd && !beforeNext) return setPlaying(false);
    if (!playing || dwell === undefined) return;
    const timer = setTimeout(beforeNext || (() => onChange(step + 1)), dwell);
    return () => clearTimeout(timer);
  }, [playing, step, atEnd, dwell, !beforeNext]);

  const jump = (to: number) => {
    setPlaying(false);
    onChange(to);
  };
  const toggle = () => {
    if (atEnd) onChange(0);
    setPlaying(!playing);
  };
  const back = step > 0 && (() => jump(step - 1));
  const forward = beforeNext || (!atEnd && (() => jump(step + 1)));
  useClicker({ back, forward });
  return (
    <div class="row stepper staged">
      <Button icon="previous" label={t.back} testId="step-back" onClick={back} />
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t.pause : t.play}
        testId="step-play"
        onClick={toggle}
      />
      <Button
        icon="next"
        kind="primary"
        label={t.forward}
        testId="step-forward"
        onClick={forward}
      />
      <input
        type="range"
        min={0}
        max={steps - 1}
        value={step}
        aria-label={t.step}
        data-testid="step-scrub"
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <span class="muted" data-testid="step-count">
        {step + 1} / {steps}
      </span>
    </div>
  );
}
