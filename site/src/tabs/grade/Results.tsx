// The sheet: students by problems, which opens into each problem's tests and groups.
import { useState } from "preact/hooks";
import type { Column as Problem, Sheet } from "../../api/classes";
import { useObserved } from "../../runtime/observable";
import type { ClassRecord } from "../../state/classes";
import { local } from "../../state/language";
import { Button } from "../../ui/controls";
import { useStateFor } from "../../ui/hooks";
import { Card, ErrorNote, Note } from "../../ui/layout";
import type { Classroom } from "./classroom";
import { cellOf, contestColumns, problemColumns, type Sorting, sorted } from "./columns";
import { Findings } from "./Findings";
import { Groups } from "./Groups";
import { Marks } from "./Marks";
import { saveHandout, saveSheet, titleOf, useSheet } from "./sheet";
import { t } from "./words";

export function Results({ classroom, record }: { classroom: Classroom; record: ClassRecord }) {
  const { marks, isReading } = useObserved(classroom.state);
  const isMarking = useObserved(classroom.lanes.state).left > 0;
  const { sheet, error, isFresh, retry } = useSheet(record, marks, isMarking);
  if (!sheet) return <ErrorNote trouble={error} onRetry={retry} />;
  return (
    <div class="stack" data-testid="sheet" data-done={isFresh && !isMarking && !isReading}>
      <Scores sheet={{ ...sheet, title: titleOf(record) }} classroom={classroom} />
    </div>
  );
}

function Scores({ sheet, classroom }: { sheet: Sheet; classroom: Classroom }) {
  const { problems, students } = sheet;
  const [opened, open] = useState("");
  const [chosen, choose] = useState<string>();
  const [sorting, setSorting] = useStateFor<Sorting | undefined>(opened, undefined);
  const problem = problems.find(({ name }) => name === opened || problems.length === 1);
  const columns = problem ? problemColumns(sheet, problem) : contestColumns(sheet);
  const rows = sorted(students, columns, sorting);
  const names = rows.map(({ name }) => name);
  const shown = students.find(({ name }) => name === chosen);

  return (
    <>
      <Card>
        <div class="row spread">
          <h2>
            {t.scores} <span class="muted">{`${sheet.title} ${sheet.date}`}</span>
          </h2>
          <Exports classroom={classroom} names={names} />
        </div>
        {problems.length > 1 && <Problems problems={problems} open={problem} onOpen={open} />}
        <p class="muted">
          {problem && local(problem.basis)} {problem ? t.howToRead : t.howToReadContest}
        </p>
        <Marks
          {...{ rows, columns, sorting, chosen }}
          verdictOf={(row) => problem && cellOf(row, problem).verdict}
          onSort={setSorting}
          onChoose={(student, name = opened) => {
            choose(student);
            open(name);
          }}
        />
        {problem && <Tests tests={problem.tests} />}
        {shown && (
          <Findings
            key={`${shown.name} ${opened}`}
            row={shown}
            problems={problem ? [problem] : problems}
            isContest={problems.length > 1}
            classroom={classroom}
          />
        )}
        <Handouts sheet={sheet} classroom={classroom} />
      </Card>
      {problem && <Groups groups={problem.groups} onChoose={choose} />}
    </>
  );
}

function Exports({ classroom, names }: { classroom: Classroom; names: string[] }) {
  const button = (form: "xlsx" | "csv" | "html", testId: string) => (
    <Button icon="download" testId={testId} onClick={() => saveSheet(classroom, form, names)}>
      {t[form]}
    </Button>
  );
  return (
    <div class="row">
      {button("xlsx", "grade-xlsx")}
      {button("csv", "grade-csv")}
      {button("html", "grade-report")}
    </div>
  );
}

function Problems(props: { problems: Problem[]; open?: Problem; onOpen(name: string): void }) {
  const { problems, open, onOpen } = props;
  return (
    <div class="row chips" role="group" aria-label={t.problems}>
      <Button pressed={!open} testId="all-problems" onClick={() => onOpen("")}>
        {t.allProblems}
      </Button>
      {problems.map(({ name }, at) => (
        <Button
          key={name}
          pressed={name === open?.name}
          testId={`problem-${at + 1}`}
          onClick={() => onOpen(name)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

function Tests({ tests }: { tests: string[] }) {
  if (!tests.length) return null;
  return (
    <details>
      <summary>{t.tests}</summary>
      <ol class="inputs">
        {tests.map((test, at) => (
          <li key={at}>
            <code>{test}</code>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** For those whose failing input is too long for a link. */
function Handouts({ sheet, classroom }: { sheet: Sheet; classroom: Classroom }) {
  if (!sheet.notes.length) return null;
  const inNeed = sheet.students.filter(({ problems }) =>
    Object.values(problems).some(({ needs_file }) => needs_file),
  );
  return (
    <Note testId="sheet-notes">
      {sheet.notes.map(local).map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="row chips">
        {inNeed.map(({ name }) => (
          <Button key={name} icon="download" onClick={() => saveHandout(classroom, name)}>
            {name}
          </Button>
        ))}
      </div>
    </Note>
  );
}
