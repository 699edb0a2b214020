// The Start tab (题面), on which a new problem opens: the statement, the solution and the next step.
import { goToTab } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { Card, Columns } from "../../ui/layout";
import { Cases } from "../Cases";
import { judging } from "../Judge";
import type { Opened } from "../opened";
import { Programs, useBlame } from "../Programs";
import { casesOf } from "../problem";
import { toBrute, toFullSize } from "./NextStep";
import { isUnread } from "./pasting";
import { Statement } from "./Statement";
import "./style.css";
import { t } from "./words";

const STEPS = ["samples", "fullSize", "brute"] as const;
const GO = { samples: toSamples, fullSize: toFullSize, brute: toBrute };

/** With no tests, the Judge tab is where to add some. */
function toSamples(own: Opened): void {
  goToTab("judge");
  if (casesOf(own.problem).length || own.held().drops) void judging.start(own);
  // On a phone, the result is two screens down.
  setTimeout(() => {
    const button = document.querySelector<HTMLElement>("[data-testid=run-judge]");
    const isNarrow = matchMedia("(max-width: 899px)").matches;
    button?.closest(".card")?.scrollIntoView({ block: isNarrow ? "start" : "nearest" });
    button?.focus();
  });
}

function nextStep(own: Opened): (typeof STEPS)[number] {
  const held = own.held();
  if (held["result.stress"] || own.problem.brute.trim()) return "brute";
  return held["result.judge"] ? "fullSize" : "samples";
}

export function Start({ own }: { own: Opened }) {
  const blame = useBlame(own, {});
  const hasSolution = !!own.problem.solution.trim();
  const isReady = hasSolution && !isUnread(own);
  return (
    <div class="stack start">
      <Columns>
        <Card title={t.statement}>
          <Statement own={own} />
        </Card>
        <Programs
          own={own}
          roles={["solution"]}
          {...blame}
          hasRun={false}
          onRun={() => isReady && toSamples(own)}
        />
      </Columns>
      <Card>
        <ol class="steps" aria-label={t.steps}>
          {STEPS.map((step, index) => (
            <li key={step}>
              <Button
                kind={isReady && step === nextStep(own) ? "primary" : undefined}
                testId={`step-${index + 1}`}
                onClick={isReady && (() => GO[step](own))}
              >
                {index + 1}. {t[step]}
              </Button>
              <p class="muted">{index || hasSolution ? t[`${step}About`] : t.solutionFirst}</p>
            </li>
          ))}
        </ol>
      </Card>
      {own.problem.statement.trim() && <Cases own={own} about={t.checkSamples} />}
    </div>
  );
}
