// The Stress tab (对拍).
import { useRef } from "preact/hooks";
import type { Findings as Found } from "../api/jobs";
import type { KeptCase } from "../api/problem";
import type { Fields } from "../state/link";
import type { Stage } from "../tabs/check/Progress";
import { t as check } from "../tabs/check/words";
import { TextField } from "../ui/controls";
import { classes } from "../ui/helpers";
import { Columns } from "../ui/layout";
import { Cases } from "./Cases";
import { Findings, JobProgress } from "./Findings";
import { FullSize } from "./FullSize";
import type { Opened } from "./opened";
import { Pack } from "./Pack";
import { Programs, useBlame } from "./Programs";
import { casesOf, ROLES, withCases } from "./problem";
import { ResultCard } from "./ResultCard";
import { Rules } from "./Rules";
import { programs, type Result, RULES, Runs } from "./results";
import { NextStep } from "./start/NextStep";
import { t } from "./words";

const DECIDING = [
  ...programs(...ROLES),
  ...RULES,
  "generatorArguments",
  "largeArguments",
  "seed",
  "tests",
  "cases",
] as const;
const stressing = new Runs("jobs.stress", DECIDING, "result.stress");

/** The cases travel in every link. A longer failure can be downloaded. */
const LONGEST_KEPT = 20_000;

function keepFailure(own: Opened, { input }: Found): void {
  const cases = casesOf(own.held());
  const isNew =
    input &&
    input.length <= LONGEST_KEPT &&
    cases.every((each) => each.input.trim() !== input.trim());
  if (isNew) own.edit(withCases([...cases, { input, output: "" }]));
}

function isOutdated(own: Opened, result: Result<"jobs.stress">): boolean {
  const { about = {}, standing } = result;
  // The run keeps its own failure among the cases, and that changes nothing it found.
  const matters = ({ input, output }: KeptCase) =>
    input.trim() && (output || input !== standing?.input);
  const cases = (fields: Fields) => JSON.stringify(casesOf(fields).filter(matters));
  const changes = stressing.changes(result, own).filter((name) => name !== "cases");
  return changes.length > 0 || cases(about) !== cases(own.problem);
}

function stageOf(found: Found): Stage | false {
  const { phase, ran, tests, distinct, large_done: done, large_total: total } = found;
  if (total) return [t.testingLarge(Math.min(done + 1, total), total), done / total];
  const doing = phase === "shrinking" ? check.shrinking : t.testing(ran, tests, distinct);
  return ran > 0 && [doing, ran / tests];
}

function Settings({ own, isLargeOnly }: { own: Opened; isLargeOnly: boolean }) {
  const { seed, tests } = own.problem;
  return (
    <div class="row bottom">
      <TextField
        label={t.seed}
        value={seed}
        testId="seed"
        onChange={(seed) => own.edit({ seed })}
      />
      {!isLargeOnly && (
        <TextField
          label={t.tests}
          value={tests}
          placeholder={check.automatic}
          testId="tests"
          onChange={(tests) => own.edit({ tests })}
        />
      )}
    </div>
  );
}

export function Stress({ own }: { own: Opened }) {
  const state = stressing.use(own);
  const found = state.standing;
  const blame = useBlame(own, state, found?.fault ?? found);

  const result = useRef<HTMLDivElement>(null);
  const run = async () => {
    result.current?.scrollIntoView({ block: "nearest" });
    const ended = await stressing.start(own);
    if (ended?.standing) keepFailure(own, ended.standing);
  };
  const isLargeOnly = !own.problem.brute.trim() && !!own.problem.generator.trim();
  const intro = isLargeOnly ? t.introLarge : t.intro;

  return (
    <Columns>
      <div class="stack">
        <Programs own={own} roles={ROLES} {...blame} hasRun={!!state.about} onRun={run} />
        <div class="later">
          <Rules own={own} />
        </div>
      </div>
      <div class="stack">
        <ResultCard
          anchor={result}
          label={isLargeOnly ? t.runLarge : t.run}
          testId="run-stress"
          onRun={run}
        >
          <JobProgress job={stressing.job(own)} state={state} stage={found && stageOf(found)} />
          {found && found.verdict !== "incomplete" ? (
            <div class={classes("stack", isOutdated(own, state) && "stale")}>
              <Findings found={found} hasBrute={!!state.about?.brute?.trim()} />
              {/* A result that an earlier release stored has no such rows. */}
              {!!found.large?.length && (
                <FullSize
                  own={own}
                  rows={found.large}
                  milliseconds={found.milliseconds}
                  about={state.about ?? {}}
                />
              )}
            </div>
          ) : (
            <p>{found && !state.running ? t.soFar(found.distinct) : intro}</p>
          )}
          {found && !found.fault && !state.running && <NextStep own={own} />}
          <Settings own={own} isLargeOnly={isLargeOnly} />
        </ResultCard>
        <Cases own={own} about={t.casesAbout} />
        <Pack own={own} />
      </div>
    </Columns>
  );
}
