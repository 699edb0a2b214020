// The Check tab (对拍), the same for every puzzle that has a judge.
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleId } from "../../api/views";
import { facts } from "../../runtime/build";
import { TIME_LIMIT_SECONDS as CPP_SECONDS } from "../../runtime/cpp/runner";
import { useObserved } from "../../runtime/observable";
import { problemOf } from "../../runtime/problems";
import type { Problem } from "../../runtime/protocol";
import { TIME_LIMIT_SECONDS as PYTHON_SECONDS, warmUp } from "../../runtime/python-runner";
import { useQuery } from "../../runtime/query";
import { whenIdle } from "../../runtime/solver";
import { type TabPage, tabPage } from "../../state/pages";
import { typedProgram } from "../../state/typing";
import { edit, openTab, replacing, screen } from "../../state/workspace";
import { Button, FileButton } from "../../ui/controls";
import { useDrop } from "../../ui/files";
import { isRunShortcut } from "../../ui/helpers";
import { Card, Columns, ErrorNote, Note } from "../../ui/layout";
import { Presets } from "../Presets";
import { Editor } from "./Editor";
import { CompilerNote, LanguageFields } from "./Language";
import { Outcome } from "./Outcome";
import { Packs } from "./Packs";
import { type CheckState, Session, type Submission } from "./session";
import { readSource } from "./source";
import { t } from "./words";

type Examples = Record<"cpp" | "python", string>;

interface Setup {
  puzzle: PuzzleId;
  starter: Examples;
  wrong: Examples;
  /** Draws a counterexample. */
  Board: ComponentType<{ input: string }>;
}

const exampleIn = (examples: Examples, language?: string) =>
  language === "python" ? examples.python : examples.cpp;

const SOURCE_NAME = /\.(c|cc|cpp|cxx|py)$/i;
/** Test data, which must never take the place of the visitor's code. */
const isOutput = (name: string, puzzle: PuzzleId) =>
  new RegExp(`\\.(in|out|ans|zip)$|^${puzzle}\\d+\\.txt$`, "i").test(name);

function same(a: Submission, b: Submission): boolean {
  return a.code === b.code && a.language === b.language && a.standard === b.standard;
}

/** Code of our own that is to be checked as soon as the tab opens on it. */
let awaited: string | undefined;

export function runInCheck(code: string): void {
  awaited = code;
  openTab("check", { code }, ["trial", "seed"]);
}

export function checkTab({ puzzle, starter, wrong, Board }: Setup): TabPage {
  const session = new Session(puzzle);
  const settings = { seed: "1", language: "", standard: "", trial: facts(puzzle).example };

  return tabPage({ code: starter.cpp }, settings, ({ fields: { seed, trial, ...submission } }) => {
    const { code } = submission;
    const guest = screen.value.view?.guest?.id;
    const latest = useObserved(session.state);
    // A verdict on a link's code says nothing of the visitor's own, nor the other way round.
    const state: CheckState =
      latest.guest === guest || latest.submission?.code === code ? latest : {};
    const edited = !!state.submission && !same(state.submission, submission);
    const stale = edited || (state.seed ?? seed) !== seed;

    const example = [starter, wrong].find((each) => Object.values(each).includes(code));
    const reading = useQuery("check.recognise", example ? null : { source: code });
    const recognised = example
      ? example.cpp === code
        ? "cpp"
        : "python"
      : reading.value?.language;
    const language = submission.language || recognised;
    // A clean worker is made ready between checks, so that the next starts at once.
    useEffect(() => {
      if (language === "python" && !state.running)
        whenIdle()
          .then(warmUp)
          .catch(() => {});
    }, [language, state.running]);

    const result = useRef<HTMLDivElement>(null);
    const watching = (start: () => void) => () => {
      result.current?.scrollIntoView({ block: "nearest" });
      start();
    };
    const check = watching(() => session.check(submission, seed));
    const runOnce = watching(() => session.runOnce(submission, trial));
    useEffect(() => {
      if (awaited === code) check();
      awaited = undefined;
    }, []);

    const [fileProblem, setFileProblem] = useState<Problem>();
    const grade = (files: File[]) => files.length && watching(() => session.grade(files, seed))();
    const open = (files: File[]) => {
      setFileProblem(undefined);
      const sources = files.filter(({ name }) => SOURCE_NAME.test(name));
      if (files.some(({ name }) => isOutput(name, puzzle))) grade(files);
      else if (files.length)
        readSource(sources.length ? sources : files).then(replacing("wholesale"), (error) =>
          setFileProblem(problemOf(error)),
        );
    };
    // An example that has not been touched follows the language.
    const chooseLanguage = (chosen: string) =>
      example && ["cpp", "python"].includes(chosen)
        ? edit({ code: exampleIn(example, chosen), language: "" }, "example")
        : edit({ language: chosen });
    const preset = (examples: Examples) => () => ({
      code: exampleIn(examples, language),
      language: "",
    });
    const blamed = state.report ?? state.trial?.report ?? state.soFar;

    return (
      <div class="stack">
        <Columns>
          <div class="drop" {...useDrop(open)}>
            <Card title={t.yourCode}>
              {guest && !example && !session.hasRun.has(guest) && (
                <Note testId="foreign-code">{t.fromLink}</Note>
              )}
              <LanguageFields
                submission={submission}
                recognised={recognised}
                onLanguage={chooseLanguage}
              />
              <Editor
                text={code}
                language={language}
                marked={edited ? 0 : (blamed?.line ?? blamed?.hazards[0]?.line ?? 0)}
                label={t.yourCode}
                onChange={(text) => typedProgram("code", text, "language")}
                onRun={check}
              />
              <div class="row">
                <Button kind="primary" icon="play" testId="run-check" onClick={check}>
                  {t.run}
                </Button>
                <FileButton onFiles={open} testId="code-file">
                  {t.openFile}
                </FileButton>
              </div>
              <ErrorNote problem={fileProblem} />
              {language && language !== "python" && !state.problem && <CompilerNote />}
              <Presets
                presets={[
                  [t.starter, preset(starter)],
                  [t.wrongExample, preset(wrong)],
                ]}
              />
              <div class="row bottom">
                <label class="field grow">
                  <span>{t.trialInput}</span>
                  <textarea
                    rows={2}
                    value={trial}
                    spellcheck={false}
                    data-testid="trial-input"
                    onInput={(event) => edit({ trial: event.currentTarget.value })}
                    onKeyDown={(event) => isRunShortcut(event) && runOnce()}
                  />
                </label>
                <Button testId="run-once" onClick={runOnce}>
                  {t.runOnce}
                </Button>
              </div>
              <p class="muted">{t.keys}</p>
            </Card>
          </div>
          <div ref={result}>
            <Card title={t.result}>
              <Outcome state={state} session={session} stale={stale} Board={Board} />
              <p class="muted">{t.limits(language === "python" ? PYTHON_SECONDS : CPP_SECONDS)}</p>
            </Card>
          </div>
        </Columns>
        <Packs puzzle={puzzle} seed={seed} onOutputs={grade} />
      </div>
    );
  });
}
