// The Check tab (对拍), the same for every puzzle that has a judge.
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleId } from "../../api/views";
import { build, facts } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import type { Trouble } from "../../runtime/protocol";
import { warmUp } from "../../runtime/python/program";
import { useQuery } from "../../runtime/query";
import { whenIdle } from "../../runtime/solver/solver";
import { troubleOf } from "../../runtime/troubles";
import { type TabPage, tabPage } from "../../state/pages";
import { typedProgram } from "../../state/typing";
import { edit, openTab, replacing, screen } from "../../state/workspace";
import { Button, FileButton } from "../../ui/controls";
import { useDrop } from "../../ui/files";
import { Card, Columns, ErrorNote, Note } from "../../ui/layout";
import { Presets } from "../Presets";
import { Editor } from "./Editor";
import { CompilerNote, LanguageFields } from "./Language";
import { Outcome } from "./Outcome";
import { Packs } from "./Packs";
import { Returned } from "./Returned";
import { SingleRun } from "./SingleRun";
import { type About, Session, type Submission } from "./session";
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
  const settings = {
    seed: "1",
    language: "",
    standard: "",
    trial: facts(puzzle).example,
    returned: "",
  };

  return tabPage({ code: starter.cpp }, settings, ({ fields }) => {
    const { seed, trial, returned, ...submission } = fields;
    const { code } = submission;
    const guest = screen.value.view?.guest?.id;
    // A result for a link's code says nothing of the visitor's own, nor the other way round.
    const ours = <State extends { about?: About }>(state: State): Partial<State> =>
      state.about?.guest === guest || state.about?.submission?.code === code ? state : {};
    const isEdited = ({ about }: { about?: About }) =>
      !!about?.submission && !same(about.submission, submission);
    const state = ours(useObserved(session.checking.state));
    const tried = ours(useObserved(session.trying.state));
    const stale = isEdited(state) || (state.about?.seed ?? seed) !== seed;
    const running = state.running || tried.running;

    const example = [starter, wrong].find((each) => Object.values(each).includes(code));
    const reading = useQuery("jobs.check.recognise", example ? null : { source: code });
    const recognised = example
      ? example.cpp === code
        ? "cpp"
        : "python"
      : reading.value?.language;
    const language = submission.language || recognised;
    // A clean worker is made ready between checks, so that the next starts at once.
    useEffect(() => {
      if (language === "python" && !running)
        whenIdle()
          .then(warmUp)
          .catch(() => {});
    }, [language, running]);

    const result = useRef<HTMLDivElement>(null);
    const watching = (start: () => void) => () => {
      result.current?.scrollIntoView({ block: "nearest" });
      start();
    };
    const check = watching(() => session.check(submission, seed));
    useEffect(() => {
      if (awaited === code) check();
      awaited = undefined;
    }, []);

    const [fileTrouble, setFileTrouble] = useState<Trouble>();
    const grade = (files: File[]) => files.length && watching(() => session.grade(files, seed))();
    const open = (files: File[]) => {
      setFileTrouble(undefined);
      const sources = files.filter(({ name }) => SOURCE_NAME.test(name));
      if (files.some(({ name }) => isOutput(name, puzzle))) grade(files);
      else if (files.length)
        readSource(sources.length ? sources : files).then(replacing("wholesale"), (error) =>
          setFileTrouble(troubleOf(error)),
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
    const reports = [
      !isEdited(state) && state.standing,
      !isEdited(tried) && tried.standing?.report,
    ];
    // A verdict that an earlier release saved has no flaws.
    const lines = reports.map(
      (each) =>
        each && (each.line ?? each.hazards[0]?.line ?? each.hint_line ?? each.flaws?.[0]?.line),
    );
    const { milliseconds, compiledSlowness, pythonSlowness } = build.usualLimits;
    const slowness = language === "python" ? pythonSlowness : compiledSlowness;

    return (
      <div class="stack">
        {returned && <Returned text={returned} />}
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
                marked={lines.find(Boolean) || 0}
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
              <ErrorNote trouble={fileTrouble} />
              {language && language !== "python" && !state.trouble && !tried.trouble && (
                <CompilerNote />
              )}
              <Presets
                presets={[
                  [t.starter, preset(starter)],
                  [t.wrongExample, preset(wrong)],
                ]}
              />
              <SingleRun
                text={trial}
                state={tried}
                stale={isEdited(tried) || tried.about?.text !== trial}
                onRun={() => session.runOnce(submission, trial)}
                onStop={() => session.trying.stop()}
              />
              <p class="muted">{t.keys}</p>
            </Card>
          </div>
          <div ref={result}>
            <Card title={t.result}>
              <Outcome state={state} session={session} stale={stale} Board={Board} />
              <p class="muted">{t.limits((slowness * milliseconds) / 1000)}</p>
            </Card>
          </div>
        </Columns>
        <Packs puzzle={puzzle} seed={seed} onOutputs={grade} />
      </div>
    );
  });
}
