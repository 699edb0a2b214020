// Who the students are, and which file is whose entry. It is a guess, so the coach can correct it.
import type { Correction, Paper, Question, Student } from "../../api/classes";
import type { ClassRecord } from "../../state/classes";
import { local } from "../../state/language";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Note, Scroller } from "../../ui/layout";
import { t } from "./words";

interface Correcting {
  onCorrect(correction: Correction): void;
}

/** The id of the list of names that every field for a name suggests. */
const NAMES = "roll-names";

/** It applies on Enter or blur, since half a name may be another student's. */
function NameField(props: {
  label: string;
  name?: string;
  hint?: string;
  testId: string;
  onName(name: string): void;
}) {
  const { label, name = "", hint, testId, onName } = props;
  return (
    <input
      type="text"
      class="name"
      list={NAMES}
      defaultValue={name}
      placeholder={hint}
      title={name}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      data-testid={testId}
      onChange={({ currentTarget: field }) => {
        const typed = field.value.trim();
        if (typed && typed !== name) onName(typed);
        else field.value = name;
      }}
    />
  );
}

export function Questions({ questions, onCorrect }: Correcting & { questions: Question[] }) {
  return (
    <>
      {questions.map(({ text, readings }) => {
        const owner = readings.find(({ correction }) => correction.kind === "owner")?.correction;
        return (
          <Note key={text.en} testId="question">
            <p>{local(text)}</p>
            <div class="row">
              {readings.map(({ label, correction }) => (
                <Button key={label.en} testId="reading" onClick={() => onCorrect(correction)}>
                  {local(label)}
                </Button>
              ))}
              {owner && (
                <NameField
                  label={t.whose(owner.about)}
                  hint={t.typeName}
                  testId="owner"
                  onName={(value) => onCorrect({ ...owner, value })}
                />
              )}
            </div>
          </Note>
        );
      })}
    </>
  );
}

function EntryChoice(props: Correcting & { student: Student; paper: Paper }) {
  const { student, paper, onCorrect } = props;
  const { file = "", is_guess, others = [], misplaced } = student.entries[paper.name] ?? {};
  const doubt = is_guess ? t.guessed : misplaced ? t.misplaced : others.length > 0 && t.hasOthers;
  const choose = (chosen: string) =>
    onCorrect({ kind: "entry", about: chosen || file, value: chosen && paper.name });
  return (
    <>
      <select
        value={file}
        title={file}
        aria-label={t.entryOf(student.name, paper.name)}
        data-testid="entry"
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t.noEntry}</option>
        {[...new Set([file, ...student.files])].filter(Boolean).map((path) => (
          <option key={path} value={path}>
            {withoutShared(path, student.files)}
          </option>
        ))}
      </select>
      {doubt && (
        <p class="doubt unsure">
          <Icon name="warning" /> {doubt}
        </p>
      )}
    </>
  );
}

/** The end of a path says most, and a narrow field shows only the start. */
function withoutShared(path: string, all: string[]): string {
  const parts = path.split("/");
  const isShared = (depth: number) =>
    all.every((other) => other.startsWith(`${parts.slice(0, depth + 1).join("/")}/`));
  const first = parts.findIndex((_, depth) => !isShared(depth));
  return parts.slice(first).join("/");
}

function Students({ record: { setting, roll }, onCorrect }: Correcting & { record: ClassRecord }) {
  const { papers } = setting;
  const rename = (about: string, value: string) => onCorrect({ kind: "student", about, value });
  return (
    <Scroller label={t.roll}>
      <table class="roll" data-testid="roll-table">
        <thead>
          <tr>
            <th scope="col">{t.student}</th>
            {papers.map(({ name }) => (
              <th key={name} scope="col">
                {papers.length > 1 ? name : t.entry}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {roll.students.map((student) => (
            // A row that is renamed is still the same row, and keeps the focus.
            <tr key={student.files[0] ?? student.name} data-enrolled={student.name}>
              <td>
                <NameField
                  key={student.name}
                  label={t.nameOf(student.name)}
                  name={student.name}
                  testId="student-name"
                  onName={(name) => rename(student.name, name)}
                />
              </td>
              {papers.map((paper) => (
                <td key={paper.name} data-problem={paper.name}>
                  <EntryChoice {...{ student, paper, onCorrect }} />
                </td>
              ))}
              <td>
                <Button
                  icon="bin"
                  label={t.remove(student.name)}
                  testId="remove-student"
                  once
                  onClick={() => rename(student.name, "")}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Unused({ files, onCorrect }: Correcting & { files: string[] }) {
  return (
    <div class="stack tight">
      <h3>{t.unused(files.length)}</h3>
      <Scroller label={t.unused(files.length)}>
        <ul class="unused" data-testid="unused">
          {files.map((file) => (
            <li key={file} class="row">
              <code class="grow">{file}</code>
              <NameField
                label={t.whose(file)}
                hint={t.giveTo}
                testId="give-to"
                onName={(value) => onCorrect({ kind: "owner", about: file, value })}
              />
            </li>
          ))}
        </ul>
      </Scroller>
    </div>
  );
}

export function Roll({ record, onCorrect }: Correcting & { record: ClassRecord }) {
  const { students, unused } = record.roll;
  return (
    <>
      <p class="muted">{t.aboutRoll}</p>
      <Students record={record} onCorrect={onCorrect} />
      {unused.length > 0 && <Unused files={unused} onCorrect={onCorrect} />}
      <datalist id={NAMES}>
        {students.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
