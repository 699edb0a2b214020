// The Stress tab (对拍).
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Findings as Found } from "../api/jobs";
import type { KeptCase } from "../api/problem";
import { Job } from "../runtime/jobs/job";
import { useObserved } from "../runtime/observable";
import { fieldsAt, type Place } from "../state/work";
import { edit, screen } from "../state/workspace";
import { t as check } from "../tabs/check/words";
import { Button, Select, TextField } from "../ui/controls";
import { classes } from "../ui/helpers";
import { Card, Columns } from "../ui/layout";
import { Cases } from "./Cases";
import { Findings, JobProgress } from "./Findings";
import { Frame } from "./Frame";
import { Pack } from "./Pack";
import { Programs } from "./Programs";
import { casesOf, type Problem, ROLES, type Role, withCases } from "./problem";
import { t } from "./words";

const job = new Job<"jobs.stress", Problem>();

const DECIDING = [
  ...ROLES,
  ...ROLES.map((role) => `${role}Language` as const),
  "seed",
  "tests",
  "compare",
] as const;
/** Storage holds a few megabytes in all. A longer failure can be downloaded. */
const LONGEST_KEPT = 20_000;

function keepFailure(findings: Found, about: Problem, place: Place): void {
  const [now, input] = [fieldsAt(place), findings.input];
  const cases = casesOf(now);
  const isNew =
    input &&
    input.length <= LONGEST_KEPT &&
    cases.every((each) => each.input.trim() !== input.trim());
  // Another problem may have been opened meanwhile.
  if (isNew && now.generator === about.generator)
    edit(withCases([...cases, { input, output: "" }]), "edit", place);
}

function isOutdated(about: Problem, now: Problem, failure?: string | null): boolean {
  // The run keeps its own failure among the cases, and that changes nothing it found.
  const matters = ({ input, output }: KeptCase) => input.trim() && (output || input !== failure);
  const cases = (problem: Problem) => JSON.stringify(casesOf(problem).filter(matters));
  return DECIDING.some((name) => about[name] !== now[name]) || cases(about) !== cases(now);
}

function Settings({ seed, tests, compare }: Problem) {
  const way = ["", "tokens"].includes(compare) ? compare : "1e-6";
  // Emptying the field to type another tolerance must not take the field away.
  const setTolerance = (text: string) => edit({ compare: text || " " });
  return (
    <div class="row bottom">
      <TextField label={t.seed} value={seed} testId="seed" onChange={(seed) => edit({ seed })} />
      <TextField
        label={t.tests}
        value={tests}
        placeholder={check.automatic}
        testId="tests"
        onChange={(tests) => edit({ tests })}
      />
      <Select
        label={t.compare}
        value={way}
        options={{ "": t.byLines, tokens: t.byTokens, "1e-6": t.withTolerance }}
        testId="compare"
        onChange={(compare) => edit({ compare })}
      />
      {way === "1e-6" && (
        <TextField
          label={t.tolerance}
          value={compare.trim()}
          testId="tolerance"
          onChange={setTolerance}
        />
      )}
    </div>
  );
}

export function Stress({ fields: problem }: { fields: Problem }) {
  const latest = useObserved(job.state);
  // A result for other programs altogether says nothing here.
  const state =
    latest.running || ROLES.some((role) => latest.about?.[role] === problem[role]) ? latest : {};
  const found = state.standing;
  const stale = !state.about || isOutdated(state.about, problem, found?.input);
  const [role, setRole] = useState<Role>("solution");
  const blamed = (found?.fault?.program ?? "solution") as Role;
  const line = (found?.fault ?? found)?.line ?? 0;
  useLayoutEffect(() => {
    if (!stale && (found?.fault || line)) setRole(blamed);
  }, [found]);

  const result = useRef<HTMLDivElement>(null);
  const run = async () => {
    const place = screen.value.view as Place;
    result.current?.scrollIntoView({ block: "nearest" });
    const ended = await job.start("jobs.stress", { fields: problem, files: [] }, problem);
    if (ended?.standing) keepFailure(ended.standing, problem, place);
  };
  const progress = ({ phase, ran, tests, distinct }: Found) =>
    phase === "shrinking" ? check.shrinking : t.testing(ran, tests, distinct);

  return (
    <Frame problem={problem}>
      <Columns>
        <Programs
          problem={problem}
          roles={ROLES}
          role={role}
          onRole={setRole}
          marked={role === blamed && state.about?.[role] === problem[role] ? line : 0}
          hasRun={!!state.about}
          onRun={run}
        />
        <div class="stack">
          <div ref={result}>
            <Card>
              <div class="row spread">
                <h2>{check.result}</h2>
                <Button kind="primary" icon="play" testId="run-stress" onClick={run}>
                  {t.run}
                </Button>
              </div>
              <JobProgress
                job={job}
                state={state}
                stage={found?.ran ? [progress(found), found.ran / found.tests] : undefined}
              />
              {found && found.verdict !== "incomplete" ? (
                <div class={classes("stack", stale && "stale")}>
                  <Findings found={found} hasBrute={!!state.about?.brute.trim()} />
                </div>
              ) : (
                <p>{found && !state.running ? t.soFar(found.distinct) : t.intro}</p>
              )}
              <Settings {...problem} />
            </Card>
          </div>
          <Cases problem={problem} />
          <Pack problem={problem} />
        </div>
      </Columns>
    </Frame>
  );
}
