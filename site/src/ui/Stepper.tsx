import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { t } from "./words";

interface Props {
  step: number;
  steps: number;
  onChange(step: number): void;
  /** Milliseconds on this step while playing; none until the step has been drawn. */
  dwell?: number;
  autoplay?: boolean;
}

export function Stepper({ step, steps, onChange, dwell, autoplay = false }: Props) {
  const [playing, setPlaying] = useState(autoplay);
  const atEnd = step >= steps - 1;
  // A new callback must not restart the wait.
  useEffect(() => {
    if (atEnd) return setPlaying(false);
    if (!playing || dwell === undefined) return;
    const timer = setTimeout(() => onChange(step + 1), dwell);
    return () => clearTimeout(timer);
  }, [playing, step, atEnd, dwell]);

  const jump = (to: number) => {
    setPlaying(false);
    onChange(to);
  };
  const toggle = () => {
    if (atEnd) onChange(0);
    setPlaying(!playing);
  };
  return (
    <div class="row stepper">
      <Button
        icon="previous"
        label={t.back}
        testId="step-back"
        onClick={step > 0 && (() => jump(step - 1))}
      />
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
        onClick={!atEnd && (() => jump(step + 1))}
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
