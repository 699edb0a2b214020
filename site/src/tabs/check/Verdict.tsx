import type { ComponentType } from "preact";
import type { SubtaskResult, Worded } from "../../api/check";
import { local } from "../../state/language";
import { openTab } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { copy } from "../../ui/files";
import { classes } from "../../ui/helpers";
import { Icon } from "../../ui/Icon";
import { Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { t } from "./words";

const MOST_SHOWN = 600;
const WHITESPACE: Record<string, string> = { " ": "·", "\t": "→", "\r": "␍", "\n": "↵" };

/** Text with its blanks and line ends made visible. */
export function Listing({ title, text, testId }: { title: string; text: string; testId: string }) {
  const pieces = text.slice(0, MOST_SHOWN).split(/([ \t\r\n])/);
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      <Scroller label={title}>
        <pre class="listing" data-testid={testId} data-empty={text ? undefined : t.nothing}>
          {pieces.map((piece, index) =>
            index % 2 ? (
              <span key={index} class="blank" data-mark={WHITESPACE[piece]}>
                {piece}
              </span>
            ) : (
              piece
            ),
          )}
          {text.length > MOST_SHOWN && "…"}
        </pre>
      </Scroller>
    </div>
  );
}

function Score({ line, subtasks }: { line: string; subtasks: SubtaskResult[] }) {
  return (
    <table class="plain">
      <caption data-testid="score">{line}</caption>
      <thead>
        <tr>
          <th scope="col">{t.subtask}</th>
          <th scope="col">{t.points}</th>
        </tr>
      </thead>
      <tbody>
        {subtasks.map(({ label, points, passed }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class={passed ? "ok" : "bad"}>
              <Icon name={passed ? "tick" : "cross"} /> {passed ? points : 0} / {points}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Headline({ report }: { report: Worded }) {
  const { verdict, headline, remarks, hazards } = report;
  useAnnouncement([headline, ...remarks].map(local).join(" "));
  const passed = ["accepted", "finished"].includes(verdict);
  const failed = !passed && !["incomplete", "cannot_tell"].includes(verdict);
  const unsure = verdict === "cannot_tell" || (passed && hazards.length > 0);
  return (
    <p
      class={classes("verdict", unsure ? "unsure" : passed && "ok", failed && "bad")}
      data-testid="verdict"
      data-verdict={verdict}
      data-phase={report.phase}
    >
      {verdict !== "incomplete" && <Icon name={unsure ? "warning" : failed ? "cross" : "tick"} />}
      {local(headline)}
    </p>
  );
}

export function Remarks({ report: { remarks, detail } }: { report: Worded }) {
  return (
    <>
      <div class="prose" data-testid="remarks">
        {remarks.map(local).map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </div>
      {detail && (
        <Scroller label={t.details}>
          <pre class="listing" data-testid="detail">
            {detail}
          </pre>
        </Scroller>
      )}
    </>
  );
}

export function Verdict({
  report,
  Board,
}: {
  report: Worded;
  Board: ComponentType<{ input: string }>;
}) {
  const { input, scoreline, subtasks } = report;
  return (
    <>
      <Headline report={report} />
      <Remarks report={report} />
      {input !== null && (
        <>
          <div class="listings">
            <Listing
              title={report.doubt ? t.doubtful : report.minimal ? t.smallest : t.failing}
              text={input}
              testId="counterexample"
            />
            <Listing title={t.expected} text={report.expected ?? ""} testId="expected" />
            <Listing title={t.actual} text={report.actual ?? ""} testId="actual" />
          </div>
          <div class="row">
            <Button icon="copy" onClick={() => copy(input)}>
              {shared.copy}
            </Button>
            <Button icon="hint" testId="explain-case" onClick={() => openTab("explain", { input })}>
              {t.explain}
            </Button>
          </div>
          <Board input={input} />
        </>
      )}
      {scoreline && <Score line={local(scoreline)} subtasks={subtasks} />}
    </>
  );
}
