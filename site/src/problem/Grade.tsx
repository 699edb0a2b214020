// The Grade tab of a visitor's problem: on a dropped contest, on the problem's test files, or on
// what its programs make.
import type { Dropped } from "../api/problem";
import type { View } from "../state/address";
import { BLANK, isSaved } from "../state/problems";
import { keepGuest, screen } from "../state/workspace";
import { Classroom } from "../tabs/grade/classroom";
import { Grade } from "../tabs/grade/Grade";
import { isDropped } from "../tabs/grade/reading";
import { Columns } from "../ui/layout";
import { type Opened, opened, perProblem } from "./opened";
import { problemFrom } from "./problem";
import { Rules } from "./Rules";
import { TestFiles } from "./TestFiles";
import { t } from "./words";

export const classroomOf = perProblem(({ id, held }) => {
  const problem = () => ({ ...problemFrom(held()), drops: held().drops ?? "" });
  return new Classroom(id, undefined, problem);
});

/** A class is found again through its problem, so that has to be saved. */
async function enrol(files: Dropped[]): Promise<void> {
  keepGuest();
  const own = opened(screen.value.view as View);
  const classroom = classroomOf(own);
  await classroom.add(files);
  const setting = classroom.state.value.record?.setting;
  if (!setting) return;
  const name = isDropped(setting) ? setting.title : "";
  // An example that was never touched has nothing to do with a contest.
  if (isDropped(setting) && !isSaved(own.id)) own.edit({ ...BLANK, name });
  else own.edit({ name: own.held().name || name });
}

export function OwnGrade({ own }: { own: Opened }) {
  return (
    <Grade classroom={classroomOf(own)} usualName={own.problem.fileName} onFiles={enrol}>
      <Columns>
        <TestFiles own={own}>
          {(given) => (given ? t.givenTests(given.tests.length) : t.madeTests)}
        </TestFiles>
        <Rules own={own} />
      </Columns>
    </Grade>
  );
}
