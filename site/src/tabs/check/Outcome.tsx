// The Result card: a check, from its start to its end.
import type { ComponentType } from "preact";
import { classes } from "../../ui/helpers";
import { ErrorNote } from "../../ui/layout";
import { Progress, preparing, type Stage } from "./Progress";
import type { CheckState, Session } from "./session";
import { Remarks, Verdict } from "./Verdict";
import { t } from "./words";

function stageOf(state: CheckState): Stage {
  const report = state.standing;
  if (state.compiling && report?.verdict === "incomplete" && report.detail)
    return [t.tryingNewer(state.compiling)];
  const early = preparing(state);
  if (early || !report?.ran) return early ?? [t.preparing];
  if (report.phase === "testing")
    return [t.testing(report.ran, report.tests), report.ran / report.tests];
  return [report.phase === "shrinking" ? t.shrinking : t.studying];
}

interface Props {
  state: CheckState;
  session: Session;
  stale: boolean;
  Board: ComponentType<{ input: string }>;
}

export function Outcome({ state, session, stale, Board }: Props) {
  const { running, standing: report, trouble } = state;
  const isStopped = trouble?.code === "stopped";
  const hasVerdict =
    report &&
    (!trouble || isStopped) &&
    (report.verdict !== "incomplete" || (!running && report.ran));
  // Why it did not compile under the standards that have been tried. It is not yet a verdict.
  const soFar = running && report?.verdict === "incomplete" && report.detail;
  // Asking again cures neither bad input nor a file that lacks the compiler.
  const curable = !trouble?.params && trouble?.code !== "no_compiler" && !stale;
  return (
    <>
      {running && <Progress stage={stageOf(state)} onStop={() => session.checking.stop()} />}
      <ErrorNote trouble={trouble} onRetry={curable ? () => session.retry() : undefined} />
      {hasVerdict || soFar ? (
        <div class={classes("stack", stale && "stale")}>
          {hasVerdict ? <Verdict report={report} Board={Board} /> : <Remarks report={report} />}
        </div>
      ) : (
        <p>{t.intro}</p>
      )}
    </>
  );
}
