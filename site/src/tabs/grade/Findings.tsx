// All that was found of one student.
import { useEffect, useRef } from "preact/hooks";
import type { Row } from "../../api/classes";
import { site } from "../../runtime/build";
import { useObserved } from "../../runtime/observable";
import { local } from "../../state/language";
import { Button } from "../../ui/controls";
import { copy } from "../../ui/files";
import { ErrorNote } from "../../ui/layout";
import { Listing } from "../check/Listing";
import { Remarks } from "../check/Verdict";
import { t as check } from "../check/words";
import type { Classroom } from "./classroom";
import { t } from "./words";

export function Findings({ row, classroom }: { row: Row; classroom: Classroom }) {
  const { students, running } = useObserved(classroom.state);
  const student = students.find(({ entry }) => entry.name === row.name);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  const inputTitle =
    row.verdict === "cannot_tell" ? check.doubtful : row.minimal ? check.smallest : check.failing;
  return (
    <section ref={panel} class="stack findings" aria-label={row.name} data-testid="student">
      <h3>
        {row.name} · {row.score_text} · {local(row.headline)} <span class="muted">{row.file}</span>
      </h3>
      <ErrorNote trouble={student?.trouble} />
      <Remarks report={row} />
      {row.input !== null && (
        <div class="listings">
          <Listing title={inputTitle} text={row.input} testId="counterexample" />
          <Listing title={check.expected} text={row.expected ?? ""} testId="expected" />
          <Listing title={t.printed} text={row.actual ?? ""} testId="actual" />
        </div>
      )}
      <div class="row">
        {student && !student.entry.lack && (
          <Button
            icon="reset"
            testId="mark-again"
            onClick={!running && (() => classroom.markAlone(student.entry))}
          >
            {t.markAgain}
          </Button>
        )}
        {row.link && (
          <>
            <Button icon="share" testId="copy-student-link" onClick={() => copy(site + row.link)}>
              {t.copyLink}
            </Button>
            <a class="link" href={row.link} data-testid="student-link">
              {t.open}
            </a>
          </>
        )}
      </div>
    </section>
  );
}
