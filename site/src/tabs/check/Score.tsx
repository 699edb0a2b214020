// The contest's tests as a row of verdicts, grouped by subtask.
import type { Worded } from "../../api/jobs";
import { local } from "../../state/language";
import { t } from "./words";

const TONES: Record<string, string> = { accepted: "ok", not_judged: "", cannot_tell: "" };

export function Score({ report: { score, scoreline, subtasks } }: { report: Worded }) {
  if (!scoreline) return null;
  const tests = subtasks.flatMap((subtask) => subtask.tests);
  return (
    <div class="stack tight">
      <h3 data-testid={score === null ? "score-so-far" : "score"}>{local(scoreline)}</h3>
      <div class="subtasks" data-testid="contest-tests">
        {subtasks.map((subtask) => (
          <div key={subtask.label}>
            <p class="muted">
              {subtask.label} · {subtask.score}/{subtask.points}
            </p>
            <ol>
              {subtask.tests.map((test) => (
                <li
                  key={test.name}
                  class={TONES[test.verdict] ?? "bad"}
                  data-verdict={test.verdict}
                  title={test.input}
                >
                  <small>{tests.indexOf(test) + 1}</small>
                  {test.mark}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {score === null && <p class="muted">{t.openMarks}</p>}
      <details>
        <summary>{t.contestInputs}</summary>
        <ol class="inputs">
          {tests.map(({ input }) => (
            <li key={input}>
              <code>{input}</code>
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}
