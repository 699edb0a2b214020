// The Result card: a check or a single run, from its start to its end.
import type { ComponentType } from "preact";
import type { Trial } from "../../api/check";
import { classes } from "../../ui/helpers";
import { ErrorNote } from "../../ui/layout";
import { Listing, Logs } from "./Listing";
import { downloading, Progress, type Stage } from "./Progress";
import type { CheckState, Session } from "./session";
import { Headline, Remarks, Verdict } from "./Verdict";
import { t } from "./words";

function progressOf({ downloaded, compiling, soFar, report }: CheckState): Stage {
  if (downloaded !== undefined) return downloading(downloaded);
  if (compiling) return [(soFar ? t.tryingNewer : t.compiling)(compiling)];
  if (!report) return [t.preparing];
  if (report.phase === "testing")
    return [t.testing(report.ran, report.tests), report.ran / report.tests];
  return [report.phase === "shrinking" ? t.shrinking : t.studying];
}

function SingleRun({ report, output, errors, logs }: Trial) {
  return (
    <>
      <Headline report={report} />
      <Remarks report={report} />
      {output !== null && (
        <div class="listings">
          <Listing title={t.actual} text={output} testId="trial-output" />
          <Listing title={t.errors} text={errors} testId="trial-errors" />
        </div>
      )}
      <Logs logs={logs} />
    </>
  );
}

interface Props {
  state: CheckState;
  session: Session;
  stale: boolean;
  Board: ComponentType<{ input: string }>;
}

export function Outcome({ state, session, stale, Board }: Props) {
  const { running, report, trial, soFar, problem } = state;
  const hasVerdict = report && !(running && report.verdict === "incomplete");
  // Asking again cures neither bad input nor a file that lacks the compiler.
  const curable = !problem?.params && problem?.code !== "no_compiler" && !stale;
  return (
    <>
      {running && <Progress stage={progressOf(state)} onStop={() => session.stop()} />}
      <ErrorNote problem={problem} onRetry={curable ? () => session.retry() : undefined} />
      {hasVerdict || trial || soFar ? (
        <div class={classes("stack", stale && "stale")}>
          {hasVerdict && <Verdict report={report} Board={Board} />}
          {trial && <SingleRun {...trial} />}
          {soFar && <Remarks report={soFar} />}
        </div>
      ) : (
        <p>{t.intro}</p>
      )}
    </>
  );
}
