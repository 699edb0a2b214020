// The Grade tab of a visitor's problem: on their own tests, or on what their programs make.
import { useState } from "preact/hooks";
import type { GivenTest } from "../api/classes";
import { Observable, useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { demand } from "../runtime/solver/solver";
import { troubleOf } from "../runtime/troubles";
import { Classroom } from "../tabs/grade/classroom";
import { Grade } from "../tabs/grade/Grade";
import { handedIn } from "../tabs/grade/reading";
import { Button, FolderButtons } from "../ui/controls";
import { useDrop } from "../ui/files";
import { Card, ErrorNote } from "../ui/layout";
import { Frame } from "./Frame";
import { type Problem, programOf } from "./problem";
import { t } from "./words";

const classroom = new Classroom();
const given = new Observable<GivenTest[]>([]);

export function OwnGrade({ fields: problem }: { fields: Problem }) {
  const tests = useObserved(given);
  const [trouble, setTrouble] = useState<Trouble>();
  const programs = tests.length
    ? []
    : [programOf(problem, "brute"), programOf(problem, "generator")];
  // Tests from files may be of any problem, so only the way of comparing carries over to them.
  const fields = tests.length ? { compare: problem.compare } : problem;
  const read = async (files: File[]) => {
    setTrouble(undefined);
    given.set((await demand("grade.tests", { files: await handedIn(files, true) })).tests);
  };
  const open = (files: File[]) =>
    files.length && read(files).catch((error) => setTrouble(troubleOf(error)));

  return (
    <Frame problem={problem}>
      <div class="drop" {...useDrop(open)}>
        <Card title={t.testData}>
          <p data-testid="tests-used">{tests.length ? t.givenTests(tests.length) : t.madeTests}</p>
          <div class="row">
            <FolderButtons
              onFiles={open}
              folder={t.testsFolder}
              files={t.testsFiles}
              testId="tests"
            />
            {tests.length > 0 && <Button onClick={() => given.set([])}>{t.useGenerator}</Button>}
          </div>
          <ErrorNote trouble={trouble} />
        </Card>
      </div>
      <Grade classroom={classroom} subject={{ fields, tests, programs }} />
    </Frame>
  );
}
