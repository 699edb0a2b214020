import type { ComponentType } from "preact";
import type { Worded } from "../../api/jobs";
import { local } from "../../state/language";
import { openTab } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { copy } from "../../ui/files";
import { classes } from "../../ui/helpers";
import { Icon } from "../../ui/Icon";
import { Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { Listing, Logs } from "./Listing";
import { Score } from "./Score";
import "./style.css";
import { t } from "./words";

type Headed = Pick<Worded, "verdict" | "headline" | "remarks"> &
  Partial<Pick<Worded, "hazards" | "flaws" | "phase">>;

export function Headline({ report, testId = "verdict" }: { report: Headed; testId?: string }) {
  const { verdict, headline, remarks, hazards = [], flaws = [], phase = "done" } = report;
  useAnnouncement([headline, ...remarks].map(local).join(" "));
  const passed = ["accepted", "finished"].includes(verdict);
  const failed = !passed && !["incomplete", "cannot_tell", "not_judged"].includes(verdict);
  const isWarned = passed && hazards.length + flaws.length > 0;
  const unsure = ["cannot_tell", "not_judged"].includes(verdict) || isWarned;
  return (
    <p
      class={classes("verdict", unsure ? "unsure" : passed && "ok", failed && "bad")}
      data-testid={testId}
      data-verdict={verdict}
      data-phase={phase}
    >
      {verdict !== "incomplete" && <Icon name={unsure ? "warning" : failed ? "cross" : "tick"} />}
      {local(headline)}
    </p>
  );
}

export function Remarks({
  report: { remarks, detail },
  testId = "remarks",
}: {
  testId?: string;
  report: Pick<Worded, "remarks" | "detail">;
}) {
  return (
    <>
      <div class="prose remarks" data-testid={testId}>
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
  const { input, repeat, first_difference: marked } = report;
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
            <Listing
              title={t.expected}
              text={report.expected ?? ""}
              marked={marked}
              testId="expected"
            />
            <Listing title={t.actual} text={report.actual ?? ""} marked={marked} testId="actual" />
            {repeat && repeat.actual !== report.actual && (
              <Listing title={t.repeated} text={repeat.actual} testId="repeated" />
            )}
          </div>
          <Logs logs={report.logs} />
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
      <Score report={report} />
    </>
  );
}
