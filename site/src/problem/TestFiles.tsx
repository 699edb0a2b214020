// The place to drop tests, and what was read of them.
import type { ComponentChildren } from "preact";
import type { GivenTests } from "../api/jobs";
import type { Dropped } from "../api/problem";
import { Observable, useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { useQuery } from "../runtime/query";
import { troubleOf } from "../runtime/troubles";
import { dropsOf } from "../state/drops";
import { local } from "../state/language";
import { Button, DeleteButton, FolderButtons } from "../ui/controls";
import { handedIn, useDrop } from "../ui/files";
import { Card, ErrorNote, QueryError } from "../ui/layout";
import { t as shared } from "../ui/words";
import { addFiles, removeDrop, testsIn, useFiles } from "./files";
import { type Opened, perProblem } from "./opened";
import { t } from "./words";

interface Intake {
  isBusy?: boolean;
  trouble?: Trouble;
  /** Files that were refused beside the present ones, and are sound by themselves. */
  alone?: Dropped[];
}

/** Drops are taken in turn, so that each is read together with those before it. */
const intakeOf = perProblem(() => ({ state: new Observable<Intake>({}), last: Promise.resolve() }));

// A query is asked again whenever an argument is another object.
const [WITH_CHECKER, WITHOUT] = [{ checker: "given" }, {}];

function take(own: Opened, work: () => Promise<unknown>, files?: Dropped[]): void {
  const intake = intakeOf(own);
  intake.last = intake.last.then(async () => {
    intake.state.set({ isBusy: true });
    try {
      await work();
      intake.state.set({});
    } catch (error) {
      const isSound = files && own.held().drops && (await testsIn(own, files).catch(() => false));
      intake.state.set({ trouble: troubleOf(error), alone: isSound ? files : undefined });
    }
  });
}

export function TestFiles(props: { own: Opened; children(given?: GivenTests): ComponentChildren }) {
  const { own, children } = props;
  const { isBusy, trouble, alone } = useObserved(intakeOf(own).state);
  const stored = useFiles(own);
  const fields = own.problem.checker.trim() ? WITH_CHECKER : WITHOUT;
  const query = useQuery(
    "jobs.tests",
    stored.files?.length ? { fields, files: stored.files } : null,
  );
  const given = query.fresh ? query.value : undefined;
  const drops = dropsOf(own.held());
  const isOverlaid =
    !!stored.files && stored.files.length < drops.reduce((sum, { count }) => sum + count, 0);
  const add = (chosen: File[]) => {
    const files = handedIn(chosen);
    if (files.length) take(own, () => addFiles(own, files, false), files);
  };

  return (
    <div class="drop" data-testid="tests-drop" {...useDrop(add)}>
      <Card title={t.testData}>
        {(given || !drops.length) && <p data-testid="tests-used">{children(given)}</p>}
        {drops.length > 0 && (
          <ul class="drops" data-testid="drops">
            {drops.map((drop, index) => (
              <li key={drop.id} class="row">
                <span class="grow">
                  {drop.name} <span class="muted">{shared.dropSize(drop.count, drop.size)}</span>
                </span>
                <DeleteButton
                  label={t.removeDrop(drop.name)}
                  question={t.reallyRemove}
                  testId={`remove-drop-${index}`}
                  onDelete={() => take(own, () => removeDrop(own, drop))}
                />
              </li>
            ))}
          </ul>
        )}
        {isOverlaid && (
          <p class="muted" data-testid="same-names">
            {t.sameNames}
          </p>
        )}
        {!!given?.notes.length && (
          <div class="stack tight muted" data-testid="tests-notes">
            {given.notes.map(local).map((note) => (
              <p key={note}>{note}</p>
            ))}
          </div>
        )}
        <div class="row">
          <FolderButtons onFiles={add} folder={t.testsFolder} files={t.testsFiles} testId="tests" />
          {isBusy && (
            <span class="muted" data-testid="tests-busy">
              {t.readingFiles}
            </span>
          )}
        </div>
        <ErrorNote trouble={trouble ?? stored.trouble} />
        {!trouble && <QueryError query={query} />}
        {alone && (
          <Button
            testId="replace-tests"
            onClick={() => take(own, () => addFiles(own, alone, true))}
          >
            {t.replaceTests}
          </Button>
        )}
      </Card>
    </div>
  );
}
