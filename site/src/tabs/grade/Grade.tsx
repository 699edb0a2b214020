// The Grade tab: a folder of programs in, a roll to look over, and a sheet of marks out.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Correction } from "../../api/classes";
import type { Dropped } from "../../api/problem";
import type { PuzzleId } from "../../api/views";
import { facts } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import type { ClassRecord } from "../../state/classes";
import { type TabPage, tabPage } from "../../state/pages";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { handedIn, useDrop } from "../../ui/files";
import { useAfter, useStateFor } from "../../ui/hooks";
import { Card, ErrorNote, Note } from "../../ui/layout";
import { Progress, preparing } from "../check/Progress";
import { Classroom } from "./classroom";
import { Intake } from "./Intake";
import { Results } from "./Results";
import { Questions, Roll } from "./Roll";
import { choicesOf, isDropped, tasksIn } from "./reading";
import "./style.css";
import { t } from "./words";

interface Props {
  classroom: Classroom;
  /** What the problem's files are called unless the visitor says otherwise. */
  usualName?: string;
  onFiles?(files: Dropped[]): void;
  /** The problem's own settings. A contest brings its own. */
  children?: ComponentChildren;
}

export function Grade({ classroom, usualName, onFiles, children }: Props) {
  const { record, isOpen, isReading, downloaded, trouble } = useObserved(classroom.state);
  const isSlow = useAfter(!!isReading, 150);
  useEffect(() => void classroom.open(), [classroom]);
  const add = onFiles ?? ((files) => classroom.add(files));
  const take = (files: File[]) => files.length && add(handedIn(files));
  const drop = useDrop(take, true);

  return (
    <div class="stack" data-testid="classroom" data-busy={!isOpen || !!isReading}>
      <div class="stack drop" data-testid="class-drop" {...drop}>
        <Intake classroom={classroom} usualName={usualName} onFiles={take} />
        {isSlow && !record && (
          <Progress
            stage={preparing({ downloaded }) ?? [t.reading]}
            onStop={() => classroom.stop()}
          />
        )}
        <ErrorNote trouble={trouble} />
        {record && <Enrolled classroom={classroom} record={record} isReading={isSlow} />}
      </div>
      {!isDropped(record?.setting) && children}
    </div>
  );
}

interface EnrolledProps {
  classroom: Classroom;
  record: ClassRecord;
  isReading: boolean;
}

function Enrolled({ classroom, record, isReading }: EnrolledProps) {
  const { marks } = useObserved(classroom.state);
  const { left, troubles } = useObserved(classroom.lanes.state);
  const { students, questions, unused } = record.roll;
  const [total, unmarked] = [tasksIn(record).length, classroom.unmarked.length];
  // Marks under other keys count, so that the sheet keeps its place while the rules change.
  const hasBegun = Object.keys(marks).length + left + troubles.size > 0;
  const hasSheet = !questions.length && (hasBegun || !total);
  // New files open the roll, so that it is seen before they count. Marking puts it away.
  const lots = JSON.stringify(choicesOf(record).lots);
  const [wantsRoll, showRoll] = useStateFor<boolean | undefined>(lots, undefined);
  const isShown = wantsRoll ?? (questions.length > 0 || (unmarked > 0 && !left) || !total);
  const correct = (correction: Correction) => {
    showRoll(true);
    classroom.correct(correction);
  };

  return (
    <>
      <Card>
        <div class="row spread">
          <h2>
            {t.roll}{" "}
            <span class="muted" data-testid="roll-count">
              {t.rollCount(students.length, unused.length)}
            </span>
          </h2>
          <Button pressed={isShown} testId="show-roll" onClick={() => showRoll(!isShown)}>
            {t.showRoll}
          </Button>
        </div>
        <Questions questions={questions} onCorrect={correct} />
        {isShown && <Roll record={record} onCorrect={correct} />}
        <Marking {...{ classroom, record, isReading }} onStart={() => showRoll(false)} />
      </Card>
      {hasSheet && <Results classroom={classroom} record={record} />}
    </>
  );
}

function Marking({ classroom, record, isReading, onStart }: EnrolledProps & { onStart(): void }) {
  const { downloaded } = useObserved(classroom.state);
  const { left, troubles } = useObserved(classroom.lanes.state);
  const { isStale, unmarked } = classroom;
  const tasks = tasksIn(record);
  const done = tasks.length - Math.max(left, unmarked.length);
  const progress = t.marked(done, tasks.length);
  useAnnouncement(!left && done > 0 && progress);
  const isSettled = !record.roll.questions.length;
  const start = (these?: typeof tasks) => () => {
    onStart();
    void classroom.mark(these);
  };

  if (left || isReading) {
    const stage = left ? ([progress, done / tasks.length] as const) : ([t.reading, 0] as const);
    return (
      <Progress stage={preparing({ downloaded }) ?? [...stage]} onStop={() => classroom.stop()} />
    );
  }
  return (
    <>
      <ErrorNote trouble={[...troubles.values()][0]} />
      {isStale && <Note testId="old-marks">{t.oldMarks}</Note>}
      <div class="row">
        {unmarked.length > 0 && !isStale && (
          <Button kind="primary" icon="play" testId="resume" onClick={isSettled && start()}>
            {done ? t.resume(unmarked.length) : t.start}
          </Button>
        )}
        {(done > 0 || isStale) && (
          <Button
            kind={isStale ? "primary" : undefined}
            icon="reset"
            testId="mark-all"
            onClick={(isSettled || isStale) && start(isStale ? undefined : tasks)}
          >
            {isStale ? t.markChanged : t.markAll}
          </Button>
        )}
        {!isSettled && <span class="muted">{t.answerFirst}</span>}
      </div>
    </>
  );
}

/** The tab of a puzzle that has a judge. */
export function gradeTab(puzzle: PuzzleId): TabPage {
  const usualName = facts(puzzle).files || puzzle;
  const classroom = new Classroom(puzzle, puzzle);
  return tabPage({}, {}, () => <Grade classroom={classroom} usualName={usualName} />);
}
