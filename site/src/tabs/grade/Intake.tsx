// Where a class is handed in: its files, the rules, and what was read of the problems.
import type { Paper } from "../../api/classes";
import { build } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import type { ClassRecord } from "../../state/classes";
import { local } from "../../state/language";
import {
  Button,
  Checkbox,
  DeleteButton,
  FileButton,
  FolderButtons,
  Select,
  TextField,
} from "../../ui/controls";
import { handedIn } from "../../ui/files";
import { Card, Note } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { CompilerNote } from "../check/Language";
import { t as check } from "../check/words";
import type { Classroom } from "./classroom";
import { choicesOf, isDropped } from "./reading";
import { t } from "./words";

interface Props {
  classroom: Classroom;
  /** What the problem's files are called unless the visitor says otherwise. */
  usualName?: string;
}

export function Intake(props: Props & { onFiles(files: File[]): void }) {
  const { classroom, usualName, onFiles } = props;
  const { record } = useObserved(classroom.state);
  const papers = record?.setting.papers ?? [];
  return (
    <Card>
      <div class="row spread">
        <h2>{record && isDropped(record.setting) ? t.contest(record.setting.title) : t.title}</h2>
        {record && <History classroom={classroom} record={record} />}
      </div>
      {record ? <Lots classroom={classroom} record={record} /> : <Introduction {...props} />}
      <div class="row">
        <FolderButtons
          onFiles={onFiles}
          folder={record ? t.addFolder : t.folder}
          files={record ? t.addFiles : t.files}
          testId="class"
        />
      </div>
      <RuleFields classroom={classroom} usualName={usualName} />
      {papers.map((paper) => (
        <Obstacle key={paper.name} paper={paper} classroom={classroom} />
      ))}
      <PaperNotes papers={papers} />
      {!record && <CompilerNote />}
      {!record && <p class="muted">{t.limits}</p>}
    </Card>
  );
}

function Introduction({ classroom, usualName }: Props) {
  const { rules } = useObserved(classroom.state);
  const layouts = t.layouts(rules.name.trim() || usualName || "game").split(" ");
  return (
    <>
      <p>{t.intro}</p>
      <div class="layouts">
        {layouts.map((path) => (
          <code key={path}>{path}</code>
        ))}
      </div>
      <p>{classroom.puzzle ? <a href="#/own/grade">{t.toContest}</a> : t.introContest}</p>
    </>
  );
}

function History({ classroom, record }: { classroom: Classroom; record: ClassRecord }) {
  const travel = (by: number) => !!record.steps[record.at + by] && (() => classroom.travel(by));
  return (
    <div class="row">
      <Button icon="undo" testId="undo" onClick={travel(-1)}>
        {shared.undo}
      </Button>
      <Button icon="redo" label={shared.redo} testId="redo" onClick={travel(1)} />
      <DeleteButton
        label={t.deleteClass}
        question={t.reallyDelete}
        testId="delete-class"
        onDelete={() => classroom.delete()}
      />
    </div>
  );
}

function Lots({ classroom, record }: { classroom: Classroom; record: ClassRecord }) {
  const { lots, testsOnly } = choicesOf(record);
  const late = lots
    .filter(({ id }) => id !== testsOnly)
    .slice(1)
    .map(({ id }) => id);
  return (
    <ul class="stack tight lots" data-testid="lots">
      {lots.map(({ id, name, count, size }, at) => (
        <li key={id} class="row">
          <span class="grow">
            {id === testsOnly && <span class="badge">{t.testsOnly}</span>}
            {late.includes(id) && <span class="badge">{t.added}</span>} {name}{" "}
            <span class="muted">{shared.dropSize(count, size)}</span>
          </span>
          <div class="row">
            {id === late.at(-1) && (
              <Button testId="replace-class" once onClick={() => classroom.replace()}>
                {t.replace}
              </Button>
            )}
            {lots.length > 1 && (
              <Button
                icon="cross"
                label={t.remove(name)}
                testId={`remove-lot-${at}`}
                once
                onClick={() => classroom.removeLot(id)}
              />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

function RuleFields({ classroom, usualName }: Props) {
  const { record, rules } = useObserved(classroom.state);
  const isContest = isDropped(record?.setting);
  const papers = record?.setting.papers ?? [];
  return (
    <div class="row bottom">
      {!isContest && (
        <TextField
          label={t.fileNamed}
          value={rules.name}
          placeholder={usualName}
          testId="task-name"
          onChange={(name) => classroom.draftRules({ name })}
        />
      )}
      <Select
        label={check.standard}
        value={rules.standard}
        options={{ "": isContest ? t.asContest : check.automatic, ...build.standards.cpp }}
        testId="standard"
        onChange={(standard) => classroom.setRules({ standard })}
      />
      <Checkbox
        label={t.strict}
        value={rules.strict ?? papers.some(({ strict }) => strict)}
        testId="strict-files"
        onChange={(strict) => classroom.setRules({ strict })}
      />
    </div>
  );
}

function Obstacle({ paper, classroom }: { paper: Paper; classroom: Classroom }) {
  const { name, obstacle, wants_checker } = paper;
  const give = (files: File[]) => files.length && classroom.giveChecker(name, handedIn(files));
  if (!obstacle) return null;
  return (
    <Note kind="bad" testId="obstacle">
      <p>
        <b>{t.notJudged(name)}</b> {local(obstacle)}
      </p>
      {wants_checker && (
        <FileButton testId="checker-source" onFiles={give}>
          {t.giveChecker}
        </FileButton>
      )}
    </Note>
  );
}

/** What is true of several problems is said once. */
function PaperNotes({ papers }: { papers: Paper[] }) {
  const notes = [...new Set(papers.flatMap(({ notes }) => notes.map(local)))];
  const about = (note: string) =>
    papers.filter(({ notes }) => notes.map(local).includes(note)).map(({ name }) => name);
  if (!notes.length) return null;
  return (
    <div class="stack tight muted" data-testid="paper-notes">
      {notes.map((note) => (
        <p key={note}>
          {papers.length > 1 && <b>{about(note).join(" · ")}</b>} {note}
        </p>
      ))}
    </div>
  );
}
