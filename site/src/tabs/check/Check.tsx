// The Check tab (对拍), the same for every puzzle that has a judge.
import type { ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { type TabPage, tabPage } from "../../puzzles/contract";
import { problemOf } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { TIME_LIMIT_SECONDS } from "../../runtime/sandbox";
import { load, unsaved } from "../../state/storage";
import { edit, replace } from "../../state/workspace";
import { Button, FileButton } from "../../ui/controls";
import { useDrop } from "../../ui/files";
import { classes } from "../../ui/helpers";
import { Card, Columns, ErrorNote, Note } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { readText } from "../JudgeInput";
import { Presets } from "../Solve";
import { Editor } from "./Editor";
import { Packs } from "./Packs";
import { type Report, useCheck } from "./session";
import { Verdict } from "./Verdict";
import { t } from "./words";

interface Setup {
  puzzle: string;
  starter: string;
  wrong: string;
  /** Draws a counterexample. */
  Board: ComponentType<{ input: string }>;
}

function Progress({ report, onStop }: { report?: Report; onStop(): void }) {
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
  return tabPage({ code: starter, seed: "1" }, ({ fields: { code, seed } }) => {
    const check = useCheck(puzzle);
    const { report, running } = check;
    const result = useRef<HTMLDivElement>(null);
    const [fileProblem, setFileProblem] = useState<Problem>();
    const watch = (work: Promise<void>) => {
      result.current?.scrollIntoView({ block: "nearest" });
      return work;
    };
    const run = () => watch(check.run(code, seed));
    const open = (files: File[]) => {
      setFileProblem(undefined);
      if (files.length)
        readText(puzzle, files).then(
          (text) => replace({ code: text }),
          (error) => setFileProblem(problemOf(error)),
        );
    };
    const foreign =
      ![starter, load(`${puzzle}.code`), check.source].includes(code) && !unsaved.value;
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
                onChange={(text) => edit({ code: text })}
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
              {running && <Progress report={report} onStop={check.stop} />}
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
          onOutputs={(files) => files.length && watch(check.grade(files, seed))}
        />
      </div>
    );
  });
}
