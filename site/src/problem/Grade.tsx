// The Grade tab of a visitor's problem: on its test files, or on what its programs make.
import { useRef } from "preact/hooks";
import { Classroom } from "../tabs/grade/classroom";
import { Grade } from "../tabs/grade/Grade";
import { Columns } from "../ui/layout";
import { useFiles } from "./files";
import { type Opened, perProblem } from "./opened";
import { Rules } from "./Rules";
import { TestFiles } from "./TestFiles";
import { t } from "./words";

const classroomOf = perProblem(() => new Classroom());

export function OwnGrade({ own }: { own: Opened }) {
  const read = useFiles(own);
  // The sheet stays in place for the moment that new files take to be read.
  const last = useRef(read.files);
  if (read.files || read.trouble) last.current = read.files;
  const files = last.current;
  return (
    <>
      <Columns>
        <TestFiles own={own}>
          {(given) => (given ? t.givenTests(given.tests.length) : t.madeTests)}
        </TestFiles>
        <Rules own={own} />
      </Columns>
      {files && (
        <Grade
          classroom={classroomOf(own)}
          subject={{ fields: own.problem, files }}
          usualName={own.problem.fileName}
        />
      )}
    </>
  );
}
