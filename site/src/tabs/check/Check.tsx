// The Check tab (对拍), the same for every puzzle that has a judge.
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Worded } from "../../api/check";
import type { PuzzleId } from "../../api/views";
import { useObserved } from "../../runtime/observable";
import { problemOf } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { TIME_LIMIT_SECONDS, warmUp } from "../../runtime/python-runner";
import { whenIdle } from "../../runtime/solver";
import { type TabPage, tabPage } from "../../state/pages";
import { typed } from "../../state/typing";
import { replacing, screen } from "../../state/workspace";
import { Button, FileButton } from "../../ui/controls";
import { readText, useDrop } from "../../ui/files";
import { classes } from "../../ui/helpers";
import { Card, Columns, ErrorNote, Note } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { Presets } from "../Presets";
import { Editor } from "./Editor";
import { Packs } from "./Packs";
import { type CheckState, Session } from "./session";
import { Verdict } from "./Verdict";
import { t } from "./words";

interface Setup {
  puzzle: PuzzleId;
  starter: string;
  wrong: string;
  /** Draws a counterexample. */
  Board: ComponentType<{ input: string }>;
}

function Progress({ report, onStop }: { report?: Worded; onStop(): void }) {
  const testing = report?.phase === "testing";
  const label = !report
    ? t.preparing
    : testing
      ? t.testing(report.ran, report.tests)
      : report.phase === "shrinking"
        ? t.shrinking
        : t.studying;
  return (
    <div class="row" data-testid="check-progress">
      <Button icon="stop" testId="stop" onClick={onStop}>
        {shared.stop}
      </Button>
      {testing ? (
        <progress value={report.ran} max={report.tests} aria-label={label} />
      ) : (
        <progress aria-label={label} />
      )}
      <span class="muted">{label}</span>
    </div>
  );
}

export function checkTab({ puzzle, starter, wrong, Board }: Setup): TabPage {
  const session = new Session(puzzle);
  return tabPage({ code: starter }, { seed: "1" }, ({ fields: { code, seed } }) => {
    const guest = screen.value.view?.guest?.id;
    const latest = useObserved(session.state);
    // A verdict on a link's code says nothing of the visitor's own, nor the other way round.
    const check: CheckState = latest.guest === guest || latest.source === code ? latest : {};
    const { report, running } = check;
    // A clean worker is made ready between checks, so that the next starts at once.
    useEffect(() => {
      if (!running)
        whenIdle()
          .then(warmUp)
          .catch(() => {});
    }, [running]);
    const result = useRef<HTMLDivElement>(null);
    const [fileProblem, setFileProblem] = useState<Problem>();
    const watch = (work: Promise<void>) => {
      result.current?.scrollIntoView({ block: "nearest" });
      return work;
    };
    const run = () => watch(session.run(code, seed));
    const open = (files: File[]) => {
      const replace = replacing("wholesale");
      setFileProblem(undefined);
      if (files.length)
        readText(files).then(
          (text) => replace({ code: text }),
          (error) => setFileProblem(problemOf(error)),
        );
    };
    const foreign = !!guest && ![starter, check.source].includes(code);
    const stale = check.source !== undefined && check.source !== code;

    return (
      <div class="stack">
        <Columns>
          <div class="drop" {...useDrop(open)}>
            <Card title={t.yourCode}>
              {foreign && <Note testId="foreign-code">{t.fromLink}</Note>}
              <Editor
                text={code}
                label={t.yourCode}
                onChange={(text) => typed("code", text)}
                onRun={run}
              />
              <div class="row">
                <Button kind="primary" icon="play" testId="run-check" onClick={run}>
                  {t.run}
                </Button>
                <FileButton onFiles={open} testId="code-file">
                  {t.openFile}
                </FileButton>
              </div>
              <ErrorNote problem={fileProblem} />
              <Presets
                presets={[
                  [t.starter, () => ({ code: starter })],
                  [t.wrongExample, () => ({ code: wrong })],
                ]}
              />
              <p class="muted">{t.keys}</p>
            </Card>
          </div>
          <div ref={result}>
            <Card title={t.result}>
              {running && <Progress report={report} onStop={() => session.stop()} />}
              <ErrorNote problem={check.problem} />
              {report && !(running && report.verdict === "incomplete") ? (
                <div class={classes("stack", stale && "stale")}>
                  <Verdict report={report} Board={Board} />
                </div>
              ) : (
                <p>{t.intro}</p>
              )}
              <p class="muted">{t.limits(TIME_LIMIT_SECONDS)}</p>
            </Card>
          </div>
        </Columns>
        <Packs
          puzzle={puzzle}
          seed={seed}
          onOutputs={(files) => files.length && watch(session.grade(files, seed))}
        />
      </div>
    );
  });
}
