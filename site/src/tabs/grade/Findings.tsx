// All that was found of one student.
import { useEffect, useRef } from "preact/hooks";
import type { Cell, Column as Problem, Row } from "../../api/classes";
import { site } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import { local } from "../../state/language";
import { Button } from "../../ui/controls";
import { copy } from "../../ui/files";
import { classes } from "../../ui/helpers";
import { ErrorNote } from "../../ui/layout";
import { Listing } from "../check/Listing";
import { Remarks } from "../check/Verdict";
import { t as check } from "../check/words";
import type { Classroom } from "./classroom";
import { cellOf, toneOf } from "./columns";
import { saveHandout } from "./sheet";
import { t } from "./words";

interface Props {
  row: Row;
  classroom: Classroom;
  isContest: boolean;
}

export function Findings({ problems, ...props }: Props & { problems: Problem[] }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={panel} class="stack" aria-label={props.row.name} data-testid="student">
      {problems.map((problem) => (
        <Finding key={problem.name} problem={problem} {...props} />
      ))}
    </section>
  );
}

function Finding({ row, problem, classroom, isContest }: Props & { problem: Problem }) {
  const { record } = useObserved(classroom.state);
  const { troubles } = useObserved(classroom.lanes.state);
  const cell = cellOf(row, problem);
  const paper = record?.setting.papers.find(({ name }) => name === problem.name);
  const entry = record?.roll.students.find(({ name }) => name === row.name)?.entries[problem.name];
  const task = paper && entry && !paper.obstacle && !entry.lack && { paper, entry };
  const heading = [row.name, isContest && problem.name, cell.score_text, local(cell.headline)];
  return (
    <div class="stack findings">
      <h3>
        {heading.filter(Boolean).join(" · ")}{" "}
        <span class="muted" data-testid="entry-file">
          {[cell.file, cell.standard].filter(Boolean).join(" · ")}
        </span>
      </h3>
      <ErrorNote trouble={entry && troubles.get(entry.key)} />
      <Subtasks cell={cell} problem={problem} />
      {(cell.remarks.length > 0 || cell.detail) && <Remarks report={cell} />}
      <Counterexample cell={cell} />
      <div class="row">
        {task && (
          <Button
            icon="reset"
            testId="mark-again"
            onClick={!classroom.isMarking && (() => classroom.mark([task]))}
          >
            {t.markAgain}
          </Button>
        )}
        {cell.needs_file && (
          <Button icon="download" testId="handout" onClick={() => saveHandout(classroom, row.name)}>
            {t.handout}
          </Button>
        )}
        {cell.link && (
          <>
            <Button icon="share" testId="copy-student-link" onClick={() => copy(site + cell.link)}>
              {t.copyLink}
            </Button>
            <a class="link" href={cell.link} data-testid="student-link">
              {t.open}
            </a>
          </>
        )}
      </div>
    </div>
  );
}

function Subtasks({ cell: { subtasks, marks }, problem }: { cell: Cell; problem: Problem }) {
  if (!subtasks.length) return null;
  return (
    <div class="subtasks" data-testid="student-subtasks">
      {subtasks.map(({ label, score, points, tests }) => (
        <div key={label}>
          <p class="muted">
            {label} · {score}/{points}
          </p>
          <ol>
            {tests.map((at) => (
              <li key={at} class={classes(toneOf(marks[at]))} title={problem.tests[at]}>
                <small>{at + 1}</small>
                {marks[at]}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Counterexample({ cell }: { cell: Cell }) {
  const { verdict, minimal, input, expected, actual } = cell;
  if (input === null) return null;
  const title =
    verdict === "cannot_tell" ? check.doubtful : minimal ? check.smallest : check.failing;
  return (
    <div class="listings">
      <Listing title={title} text={input} testId="counterexample" />
      <Listing title={check.expected} text={expected ?? ""} testId="expected" />
      <Listing title={t.printed} text={actual ?? ""} testId="actual" />
    </div>
  );
}
