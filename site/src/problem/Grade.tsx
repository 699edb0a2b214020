// The Grade tab of a visitor's problem: on their own tests, or on what their programs make.
import { useState } from "preact/hooks";
import type { Dropped } from "../api/problem";
import { Observable, useObserved } from "../runtime/observable";
import type { Trouble } from "../runtime/protocol";
import { demand } from "../runtime/solver/solver";
import { troubleOf } from "../runtime/troubles";
import { Classroom } from "../tabs/grade/classroom";
import { Grade } from "../tabs/grade/Grade";
import { Button, FolderButtons } from "../ui/controls";
import { handedIn, useDrop } from "../ui/files";
import { Card, ErrorNote } from "../ui/layout";
import { Frame } from "./Frame";
import type { Problem } from "./problem";
import { t } from "./words";

const classroom = new Classroom();
const given = new Observable({ files: [] as Dropped[], count: 0 });

export function OwnGrade({ fields: problem }: { fields: Problem }) {
  const { files, count } = useObserved(given);
  const [trouble, setTrouble] = useState<Trouble>();
  const read = async (chosen: File[]) => {
    setTrouble(undefined);
    const files = handedIn(chosen);
    const { tests } = await demand("jobs.tests", { fields: problem, files });
    given.set({ files, count: tests.length });
  };
  const open = (files: File[]) =>
    files.length && read(files).catch((error) => setTrouble(troubleOf(error)));

  return (
    <Frame problem={problem}>
      <div class="drop" {...useDrop(open)}>
        <Card title={t.testData}>
          <p data-testid="tests-used">{count ? t.givenTests(count) : t.madeTests}</p>
          <div class="row">
            <FolderButtons
              onFiles={open}
              folder={t.testsFolder}
              files={t.testsFiles}
              testId="tests"
            />
            {count > 0 && (
              <Button onClick={() => given.set({ files: [], count: 0 })}>{t.useGenerator}</Button>
            )}
          </div>
          <ErrorNote trouble={trouble} />
        </Card>
      </div>
      <Grade classroom={classroom} subject={{ fields: problem, files }} />
    </Frame>
  );
}
