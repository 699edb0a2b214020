// The Judge tab (评测): a solution on the problem's tests.
import { useRef } from "preact/hooks";
import type { Judged } from "../api/jobs";
import { local } from "../state/language";
import { SingleRun } from "../tabs/check/SingleRun";
import { Headline, Remarks } from "../tabs/check/Verdict";
import { t as check } from "../tabs/check/words";
import { classes } from "../ui/helpers";
import { Card, Columns, Note } from "../ui/layout";
import { Cases } from "./Cases";
import { Fault, JobProgress } from "./Findings";
import type { Opened } from "./opened";
import { Programs, useBlame } from "./Programs";
import { ResultCard } from "./ResultCard";
import { Rows, Subtasks } from "./Rows";
import { Rules } from "./Rules";
import { programs, RULES, Runs } from "./results";
import { NextStep } from "./start/NextStep";
import { TestFiles } from "./TestFiles";
import { t } from "./words";

const DECIDING = [...programs("solution", "brute"), ...RULES, "cases"] as const;
export const judging = new Runs("jobs.judge", DECIDING, "result.judge");
const trying = new Runs("jobs.trial", [...DECIDING, "trial"], "result.trial");

function Outcome({ judged }: { judged: Judged }) {
  const { fault, tests, subtasks, is_done } = judged;
  const isInDoubt = [judged, ...tests].some(({ verdict }) => verdict === "cannot_tell");
  const hasRun = !judged.detail && (judged.done > 0 || !fault);
  return (
    <>
      <div class="row spread">
        <Headline report={{ ...judged, remarks: [], phase: is_done ? "done" : "testing" }} />
        {hasRun && judged.total > 0 && (
          <h3 data-testid={judged.score === null ? "score-so-far" : "score"}>
            {local(judged.scoreline)}
          </h3>
        )}
      </div>
      {fault && <Fault fault={fault} />}
      {hasRun && subtasks.length > 0 && <Subtasks subtasks={subtasks} />}
      {hasRun && <Rows rows={tests} />}
      {isInDoubt && (
        <Note testId="can-tell">
          <p>{t.canTell}</p>
          <code>gridcount judge a.cpp tests</code>
        </Note>
      )}
      <div class={classes("stack", hasRun && "small-print")}>
        <Remarks report={judged} />
      </div>
    </>
  );
}

export function Judge({ own }: { own: Opened }) {
  const [state, trial] = [judging.use(own), trying.use(own)];
  const judged = state.standing;
  const stale = judging.changes(state, own).length > 0;
  const culprit = judged?.fault ?? (judged?.line ? judged : judged?.tests.find(({ line }) => line));
  const blame = useBlame(own, state, culprit);
  // It answers the tests that have no answer.
  const hasBrute = !!own.problem.brute.trim() || blame.role === "brute";

  const result = useRef<HTMLDivElement>(null);
  const run = () => {
    result.current?.scrollIntoView({ block: "nearest" });
    void judging.start(own);
  };
  const [done, total] = [judged?.done ?? 0, judged?.tests.length ?? 0];

  return (
    <Columns>
      <div class="stack">
        <Programs
          own={own}
          roles={["solution", "checker", ...(hasBrute ? (["brute"] as const) : [])]}
          {...blame}
          hasRun={!!(state.about ?? trial.about)}
          onRun={run}
        />
        <TestFiles own={own}>
          {(given) => (given ? t.testsRead(given.tests.length) : t.dropTests)}
        </TestFiles>
        <div class="later">
          <Rules own={own} />
        </div>
      </div>
      <div class="stack">
        <ResultCard anchor={result} label={t.judge} testId="run-judge" onRun={run}>
          <JobProgress
            job={judging.job(own)}
            state={state}
            stage={done > 0 && [check.testing(done, total), done / total]}
          />
          {judged && stale && <Note testId="old-result">{t.oldResult}</Note>}
          {judged ? (
            <div class={classes("stack", stale && "stale")} data-testid="judged">
              <Outcome judged={judged} />
            </div>
          ) : (
            <p>{t.judgeIntro}</p>
          )}
          {judged?.verdict === "accepted" && !stale && !state.running && <NextStep own={own} />}
        </ResultCard>
        <Card>
          <SingleRun
            text={own.problem.trial}
            state={trial}
            stale={trying.changes(trial, own).length > 0}
            onType={(trial) => own.edit({ trial })}
            onRun={() => trying.start(own)}
            onStop={() => trying.stop(own)}
          />
        </Card>
        <Cases own={own} about={t.casesJudged} />
      </div>
    </Columns>
  );
}
