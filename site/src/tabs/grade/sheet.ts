// The sheet of a class as Python gives it, on screen and in files.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Download, Sheet } from "../../api/classes";
import { site } from "../../runtime/build";
import type { Reply } from "../../runtime/protocol";
import { ask, demand } from "../../runtime/solver/solver";
import { troubleOf } from "../../runtime/troubles";
import type { ClassRecord, Marks } from "../../state/classes";
import { language, local } from "../../state/language";
import { screen } from "../../state/workspace";
import { notify } from "../../ui/announce";
import { saveAs } from "../../ui/files";
import type { Classroom } from "./classroom";
import { choicesOf, materials } from "./reading";

/** The jobs need the same Python, so a sheet that took a second is followed by this many of rest. */
const REST = 5;

/** A puzzle's name is the page's to give, in the visitor's language. */
export function titleOf({ setting }: ClassRecord): string {
  const puzzle = screen.value.view?.puzzle;
  return puzzle && !puzzle.example ? puzzle.words.name : setting.title;
}

/** With `names`, just those students, in that order. */
function markedOf(record: ClassRecord, marks: Marks, names?: string[]): string {
  const [title, { papers }] = [titleOf(record), record.setting];
  const byName = new Map(record.roll.students.map((student) => [student.name, student]));
  const students = (names ?? [...byName.keys()]).flatMap((name) => byName.get(name) ?? []);
  return JSON.stringify({ title, date: choicesOf(record).date, papers, students, marks });
}

interface Drawn {
  record: ClassRecord;
  marks: Marks;
  reply: Reply<Sheet>;
}

/** It follows the marks as they arrive. Unlike a query, it never abandons a request. */
export function useSheet(record: ClassRecord, marks: Marks, isMarking: boolean) {
  const [drawn, setDrawn] = useState<Drawn>();
  const pace = useRef({ isAsking: false, nextAt: 0 }).current;
  const isFresh = drawn?.record === record && drawn.marks === marks;
  useEffect(() => {
    if (isFresh || pace.isAsking) return;
    const draw = async () => {
      pace.isAsking = true;
      const start = performance.now();
      const reply = await ask("classes.sheet", { marked: markedOf(record, marks) });
      pace.isAsking = false;
      pace.nextAt = performance.now() + REST * (performance.now() - start);
      setDrawn({ record, marks, reply });
    };
    const rest = isMarking && drawn?.record === record ? pace.nextAt - performance.now() : 0;
    const timer = setTimeout(draw, rest);
    return () => clearTimeout(timer);
  }, [record, marks, drawn, isMarking]);
  const retry = () => setDrawn(undefined);
  return { sheet: drawn?.reply.value, error: drawn?.reply.error, isFresh, retry };
}

function save(making: Promise<Download>): void {
  making.then(
    ({ name, data }) => saveAs(name, data),
    (error) => notify(local(troubleOf(error).message)),
  );
}

/** The students come in the order of `names`. */
export function saveSheet({ state }: Classroom, form: "csv" | "xlsx" | "html", names: string[]) {
  const marked = markedOf(state.value.record as ClassRecord, state.value.marks, names);
  save(demand("classes.export", { marked, form, language: language.value, site }));
}

/** One student's findings, with each failing test whole. */
export function saveHandout({ state, puzzle }: Classroom, student: string): void {
  const record = state.value.record as ClassRecord;
  const marked = markedOf(record, state.value.marks);
  const { generated } = record.setting;
  const args = { generated, marked, student, puzzle, language: language.value, site };
  save(
    materials(choicesOf(record), record.problem).then((given) =>
      demand("classes.handout", { ...given, ...args }),
    ),
  );
}
