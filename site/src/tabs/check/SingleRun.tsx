// Run once: an input to type, and all that the program wrote on it.
import type { Tried } from "../../api/jobs";
import type { Progress as News } from "../../runtime/jobs/loop";
import type { Trouble } from "../../runtime/protocol";
import { edit } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { classes, isRunShortcut } from "../../ui/helpers";
import { ErrorNote } from "../../ui/layout";
import { Listing, Logs } from "./Listing";
import { Progress, preparing } from "./Progress";
import { Headline, Remarks } from "./Verdict";
import { t } from "./words";

interface Props {
  /** The field `trial`. */
  text: string;
  state: News<Tried> & { running?: boolean; trouble?: Trouble };
  stale: boolean;
  onType?(text: string): void;
  onRun(): void;
  onStop(): void;
}

function Result({ report, output, expected, errors, logs, fault }: Tried) {
  if (fault) return <Remarks report={{ ...fault, remarks: [fault.headline, ...fault.remarks] }} />;
  const marked = report.first_difference;
  return (
    <>
      <Headline report={report} testId="trial-verdict" />
      <Remarks report={report} testId="trial-remarks" />
      {output !== null && (
        <div class="listings">
          {expected !== null && (
            <Listing title={t.expected} text={expected} marked={marked} testId="trial-expected" />
          )}
          <Listing title={t.actual} text={output} marked={marked} testId="trial-output" />
          {errors && <Listing title={t.errors} text={errors} testId="trial-errors" />}
        </div>
      )}
      <Logs logs={logs} />
    </>
  );
}

const editTrial = (trial: string) => edit({ trial });

export function SingleRun({ text, state, stale, onType = editTrial, onRun, onStop }: Props) {
  const { running, standing, trouble } = state;
  return (
    <>
      <div class="row bottom">
        <label class="field grow">
          <span>{t.trialInput}</span>
          <textarea
            rows={2}
            value={text}
            spellcheck={false}
            data-testid="trial-input"
            onInput={(event) => onType(event.currentTarget.value)}
            onKeyDown={(event) => isRunShortcut(event) && onRun()}
          />
        </label>
        <Button testId="run-once" onClick={onRun}>
          {t.runOnce}
        </Button>
      </div>
      {running && <Progress stage={preparing(state) ?? [t.preparing]} onStop={onStop} />}
      <ErrorNote trouble={trouble} />
      {standing && !running && !trouble && (
        <div class={classes("stack trial", stale && "stale")} data-testid="trial">
          <Result {...standing} />
        </div>
      )}
    </>
  );
}
