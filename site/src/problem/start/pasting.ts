// The statement fills in the problem. Python reads it, and says which fields are to change.
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Reading } from "../../api/problem";
import { type Query, useQuery } from "../../runtime/query";
import type { Fields } from "../../state/link";
import { dropsMost, typed } from "../../state/typing";
import { keptProblem, openProblem } from "../../state/workspace";
import { notify } from "../../ui/announce";
import { isExamples } from "../examples";
import type { Opened } from "../opened";
import { withCases } from "../problem";
import { t } from "./words";

/**
 * While an edit waits to be read, this field holds the text before it, as JSON. Python may be a
 * while in starting, and a reload must not leave the earlier text's samples behind.
 */
const BEFORE = "statementBefore";

export function typeStatement(own: Opened, text: string): void {
  const { statement = "", [BEFORE]: waiting } = own.held();
  typed("statement", text, { [BEFORE]: waiting || JSON.stringify(statement) }, own.place);
}

/** Is the statement yet to be read? An empty box waits for what will be pasted in it. */
export function isUnread(own: Opened): boolean {
  return !!own.held()[BEFORE] && !!own.problem.statement.trim();
}

/** What the statement gives. A single line is a remark, and gives nothing worth showing. */
export function useReading(own: Opened): Query<Reading> & { isShown: boolean } {
  const { statement: text, name, cases, timeLimit, memoryLimit, fileName } = own.problem;
  const fields = useMemo(
    () => ({ name, cases, timeLimit, memoryLimit, fileName }),
    [name, cases, timeLimit, memoryLimit, fileName],
  );
  const [isWaiting, isShown] = [isUnread(own), text.trim().includes("\n")];
  const before: string = isWaiting ? JSON.parse(own.held()[BEFORE] as string) : text;
  const query = useQuery(
    "problem.statement",
    isWaiting || isShown ? { text, before, fields } : null,
  );
  const reading = isWaiting && query.fresh ? query.value : undefined;
  useLayoutEffect(() => {
    if (!reading || own.held().statement !== text) return;
    if (isAnotherProblem(own, before, reading)) moveOut(own, before, reading);
    else own.edit({ ...reading.changes, [BEFORE]: "" });
  }, [reading]);
  return { ...query, isShown };
}

function isAnotherProblem({ problem }: Opened, before: string, reading: Reading): boolean {
  const wasWhole = reading.is_another || isExamples("generator", problem.generator);
  return wasWhole && reading.samples.length > 0 && dropsMost(before, problem.statement);
}

/** No test, brute force or setting of one problem may judge another, and none may be lost. */
function moveOut(own: Opened, before: string, { stated, samples }: Reading): void {
  const { statement, solution, solutionLanguage } = own.problem;
  const program: Fields = isExamples("solution", solution) ? {} : { solution, solutionLanguage };
  const id = keptProblem({ statement, ...stated, ...withCases(samples), ...program });
  own.edit({ statement: before, [BEFORE]: "" });
  openProblem(id);
  notify(t.movedOut);
}
