// Judge's result: a row for every test, and the subtasks.
import { useState } from "preact/hooks";
import type { SubtaskResult, TestRow } from "../api/jobs";
import { local } from "../state/language";
import { Remarks } from "../tabs/check/Verdict";
import { t as check } from "../tabs/check/words";
import { classes } from "../ui/helpers";
import { Icon } from "../ui/Icon";
import { Scroller } from "../ui/layout";
import { Marked } from "./Findings";
import { t } from "./words";

const TONES: Record<string, string> = {
  accepted: "ok",
  not_judged: "muted",
  finished: "muted",
  cannot_tell: "unsure",
};
const toneOf = (verdict: string) => TONES[verdict] ?? "bad";

function summaryOf({ message, difference, remarks: [remark], detail }: TestRow): string {
  if (message) return message;
  if (!difference) return remark ? local(remark) : (detail ?? "");
  const { expected, actual } = difference;
  const shown = (text: string) => (text.trim() ? text : t.nothing);
  return t.differs(actual.line, actual.column, shown(expected.marked), shown(actual.marked));
}

/** Python has already cut the text to its ends. */
function Ends({ title, text, testId }: { title: string; text: string | null; testId: string }) {
  return text === null ? null : (
    <div class="stack tight">
      <h3>{title}</h3>
      <Scroller label={title}>
        <pre class="listing" data-testid={testId} data-empty={text ? undefined : check.nothing}>
          {text}
        </pre>
      </Scroller>
    </div>
  );
}

function Details({ row }: { row: TestRow }) {
  const { difference, message } = row;
  return (
    <div class="stack opened">
      {message && <p class="message">{t.checkerSays(message)}</p>}
      {(row.remarks.length > 0 || row.detail) && <Remarks report={row} testId="row-remarks" />}
      {difference && (
        <div class="listings">
          <Marked title={t.answerThere} part={difference.expected} testId="expected" />
          <Marked title={t.outputThere} part={difference.actual} testId="actual" />
        </div>
      )}
      <div class="listings">
        <Ends title={t.input} text={row.input} testId="row-input" />
        <Ends title={t.answer} text={row.expected} testId="row-answer" />
        <Ends title={check.actual} text={row.actual} testId="row-output" />
      </div>
    </div>
  );
}

function Row({ row }: { row: TestRow }) {
  const [isOpen, setOpen] = useState(false);
  const { name, verdict, share, milliseconds, megabytes } = row;
  const hasDetails = row.input !== null || row.remarks.length > 0;
  const isPartial = share !== null && share > 0 && share < 1;
  return (
    <li data-testid="test-row" data-name={name} data-verdict={verdict} data-share={share}>
      <button
        type="button"
        aria-expanded={isOpen && hasDetails}
        aria-disabled={!hasDetails}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="next" />
        <span class="name">{name}</span>
        <b class={toneOf(verdict)}>
          {row.mark}
          {isPartial && ` ${Math.floor(100 * share)}%`}
        </b>
        <span class="number">{milliseconds !== null && `${milliseconds} ms`}</span>
        <span class="number">
          {megabytes !== null ? `${megabytes} MB` : milliseconds !== null && "–"}
        </span>
        <span class="summary muted">{summaryOf(row)}</span>
      </button>
      {isOpen && hasDetails && <Details row={row} />}
    </li>
  );
}

export function Rows({ rows }: { rows: TestRow[] }) {
  return (
    <ol class="test-rows" aria-label={t.testData}>
      {rows.map((row, place) => (
        <Row key={`${place} ${row.name}`} row={row} />
      ))}
    </ol>
  );
}

export function Subtasks({ subtasks }: { subtasks: SubtaskResult[] }) {
  const rules: Record<string, string> = { sum: t.sum, min: t.min, max: t.max };
  return (
    <ul class="stack tight subtask-scores">
      {subtasks.map(({ label, score, points, passed, rule, needs, tests }) => (
        <li key={label} data-testid="subtask" data-score={score}>
          <b class={classes(passed && "ok", passed === false && "bad")}>
            {t.subtask(label, score, points)}
          </b>{" "}
          <span class="muted">
            {[rules[rule], needs.length && t.needs(needs.join(", ")), spanOf(tests)]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </li>
      ))}
    </ul>
  );
}

function spanOf(tests: { name: string }[]): string {
  const names = tests.map(({ name }) => name);
  return (names.length > 6 ? [...names.slice(0, 4), "…", names.at(-1)] : names).join(", ");
}
