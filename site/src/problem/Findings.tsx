// What a job found, and how far it has got.
import type { FaultReply, Findings as Found } from "../api/jobs";
import type { Excerpt } from "../api/problem";
import type { JobState } from "../runtime/jobs/job";
import type { JobName } from "../runtime/jobs/loop";
import { local } from "../state/language";
import { Listing, Logs, withBlanksShown } from "../tabs/check/Listing";
import { Progress, preparing, type Stage } from "../tabs/check/Progress";
import { Headline, Remarks } from "../tabs/check/Verdict";
import { t as check } from "../tabs/check/words";
import { Button } from "../ui/controls";
import { copy, saveAs } from "../ui/files";
import { ErrorNote, Scroller } from "../ui/layout";
import { t as shared } from "../ui/words";
import { t } from "./words";

export function JobProgress({
  job,
  state,
  stage,
}: {
  job: { stop(): void };
  state: JobState<JobName, unknown>;
  /** Once it has got anywhere. */
  stage?: Stage | false;
}) {
  if (!state.running) return <ErrorNote trouble={state.trouble} />;
  return <Progress stage={preparing(state) ?? (stage || [t.building])} onStop={() => job.stop()} />;
}

function FaultData({ input, output }: FaultReply) {
  return (
    <div class="listings">
      {input !== null && <Listing title={t.itsInput} text={input} testId="fault-input" />}
      {output !== null && <Listing title={t.itsOutput} text={output} testId="fault-output" />}
    </div>
  );
}

export function Fault({ fault }: { fault: FaultReply }) {
  return (
    <div class="stack tight" data-testid="fault">
      <h3 class="unsure">{local(fault.headline)}</h3>
      <Remarks report={fault} />
      <FaultData {...fault} />
    </div>
  );
}

export function Marked({ title, part, testId }: { title: string; part: Excerpt; testId: string }) {
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      <Scroller label={title} follow="mark">
        <pre class="listing" data-testid={testId}>
          {withBlanksShown(part.before)}
          <mark>{withBlanksShown(part.marked)}</mark>
          {withBlanksShown(part.after)}
        </pre>
      </Scroller>
      <span class="muted">{t.at(part.line, part.column)}</span>
    </div>
  );
}

export function Findings({ found, hasBrute }: { found: Found; hasBrute: boolean }) {
  const right = hasBrute ? t.brute : check.expected;
  const { input, difference, fault } = found;
  const title = found.doubt ? check.doubtful : found.minimal ? t.smallest : check.failing;
  return (
    <>
      <Headline report={found} />
      <Remarks report={fault ?? found} />
      {fault && <FaultData {...fault} />}
      {input !== null && (
        <>
          <div class="listings">
            <Listing title={title} text={input} testId="counterexample" />
            {difference ? (
              <>
                <Marked title={right} part={difference.expected} testId="expected" />
                <Marked title={t.solution} part={difference.actual} testId="actual" />
              </>
            ) : (
              <>
                <Listing title={right} text={found.expected ?? ""} testId="expected" />
                <Listing title={t.solution} text={found.actual ?? ""} testId="actual" />
              </>
            )}
          </div>
          <Logs logs={found.logs} />
          <div class="row">
            <Button icon="copy" onClick={() => copy(input)}>
              {shared.copy}
            </Button>
            <Button icon="download" onClick={() => saveAs("failing.in", input)}>
              {shared.download}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
