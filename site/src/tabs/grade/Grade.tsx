// The Grade tab: a folder of programs in, and a sheet of marks out.
import { useMemo, useState } from "preact/hooks";
import type { Subject } from "../../api/classes";
import type { PuzzleId } from "../../api/views";
import { facts, site } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import { useQuery } from "../../runtime/query";
import { demand } from "../../runtime/solver/solver";
import { troubleOf } from "../../runtime/troubles";
import { language, local } from "../../state/language";
import { type TabPage, tabPage } from "../../state/pages";
import { screen } from "../../state/workspace";
import { notify, useAnnouncement } from "../../ui/announce";
import { Button, Checkbox, FileButton, FolderButtons, TextField } from "../../ui/controls";
import { saveAs, useDrop } from "../../ui/files";
import { Card, ErrorNote, Note, QueryError } from "../../ui/layout";
import { CompilerNote } from "../check/Language";
import { Progress, preparing } from "../check/Progress";
import { Classroom } from "./classroom";
import { Groups } from "./Groups";
import { Marks } from "./Marks";
import "./style.css";
import { t } from "./words";

interface Props {
  classroom: Classroom;
  subject: Pick<Subject, "fields" | "files">;
  /** What the problem's files are called unless the visitor says otherwise. */
  usualName?: string;
}

function Results({ classroom, title }: { classroom: Classroom; title: string }) {
  const { students, paper, running } = useObserved(classroom.state);
  const [chosen, choose] = useState<string>();
  const marked = useMemo(
    () =>
      JSON.stringify([{ ...paper, title }, students.map(({ entry, row }) => row ?? entry.name)]),
    [paper, students, title],
  );
  const query = useQuery("classes.sheet", { marked });
  const sheet = query.value;
  const save = (form: string) => () =>
    demand("classes.export", { marked, form, language: language.value, site }).then(
      ({ text }) => saveAs(`${t.fileName(title)}.${form}`, text),
      (error) => notify(local(troubleOf(error).message)),
    );
  if (!sheet) return <QueryError query={query} />;
  return (
    <div class="stack" data-testid="sheet" data-done={query.fresh && !running}>
      <QueryError query={query} />
      <Card>
        <div class="row spread">
          <h2>{t.scores}</h2>
          <div class="row">
            <Button icon="download" testId="grade-csv" onClick={save("csv")}>
              {t.csv}
            </Button>
            <Button icon="download" testId="grade-report" onClick={save("html")}>
              {t.report}
            </Button>
          </div>
        </div>
        <p class="muted">
          {local(sheet.basis)}
          <br />
          {t.howToRead}
        </p>
        <Marks {...{ sheet, classroom, chosen }} onChoose={choose} />
      </Card>
      <Groups groups={sheet.groups} onChoose={choose} />
    </div>
  );
}

export function Grade({ classroom, subject, usualName }: Props) {
  const { students, paper, running, downloaded, trouble } = useObserved(classroom.state);
  const choices = useObserved(classroom.choices);
  const named = { ...subject, ...choices };
  const mark = (files?: File[]) => files?.length !== 0 && classroom.markAll(named, files);
  const isStale = paper && !running && !classroom.isAbout(named);
  const done = students.filter(({ row }) => row).length;
  const progress = t.marked(done, students.length);
  useAnnouncement(!running && !!paper && progress);

  return (
    <div class="stack drop" {...useDrop(mark, true)}>
      <Card title={t.title}>
        {!paper && (
          <>
            <p>{t.intro}</p>
            <div class="layouts">
              {t
                .layouts(choices.name.trim() || usualName || "game")
                .split(" ")
                .map((path) => (
                  <code key={path}>{path}</code>
                ))}
            </div>
          </>
        )}
        <div class="row bottom">
          <FolderButtons onFiles={mark} folder={t.folder} files={t.files} testId="class" />
          <TextField
            label={t.fileNamed}
            value={choices.name}
            placeholder={usualName}
            testId="task-name"
            onChange={(name) => classroom.choices.set({ ...choices, name })}
          />
          <Checkbox
            label={t.strict}
            value={choices.strict}
            testId="strict-files"
            onChange={(strict) => {
              classroom.choices.set({ ...choices, strict });
              // Under the rule, programs are built and run otherwise, so every mark may change.
              classroom.markAll({ ...named, strict });
            }}
          />
        </div>
        {running && (
          <Progress
            stage={
              preparing({ downloaded }) ??
              (paper ? [progress, done / students.length] : [t.reading])
            }
            onStop={() => classroom.stop()}
          />
        )}
        <ErrorNote trouble={trouble ?? students.find((each) => each.trouble)?.trouble} />
        {isStale && <Note testId="old-marks">{t.oldMarks}</Note>}
        {!running && (paper || trouble) && (
          <div class="row">
            {done < students.length && (
              <Button kind="primary" icon="play" testId="resume" onClick={() => classroom.resume()}>
                {t.resume(students.length - done)}
              </Button>
            )}
            {classroom.hasClass && (
              <Button
                kind={isStale ? "primary" : undefined}
                icon="reset"
                testId="mark-all"
                onClick={() => mark()}
              >
                {t.markAll}
              </Button>
            )}
            {paper && (
              <FileButton
                multiple
                testId="late-files"
                onFiles={(files) => files.length && classroom.addLate(files)}
              >
                {t.addLate}
              </FileButton>
            )}
          </div>
        )}
        {!paper && <CompilerNote />}
        {!paper && <p class="muted">{t.limits}</p>}
      </Card>
      {paper && (
        <Results
          classroom={classroom}
          title={classroom.puzzle ? (screen.value.view?.puzzle.words.name ?? "") : paper.title}
        />
      )}
    </div>
  );
}

/** The tab of a puzzle that has a judge. */
export function gradeTab(puzzle: PuzzleId): TabPage {
  const usualName = facts(puzzle).files || puzzle;
  const classroom = new Classroom(puzzle);
  const subject = { fields: {}, files: [] };
  return tabPage({}, {}, () => <Grade {...{ classroom, subject, usualName }} />);
}
