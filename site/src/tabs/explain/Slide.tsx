// One step of an explanation: a figure, and the words that go with it.
import type { ComponentChildren } from "preact";
import { BigNumber } from "../../ui/BigNumber";
import { WrappingFormula } from "../../ui/Formula";
import { Legend } from "../../ui/layout";
import { type Excerpt, ExcerptText, type Program } from "./program";
import { t } from "./words";

export interface Slide {
  /** Its parts of class "result" can be hidden together with `result`. */
  figure: ComponentChildren;
  text: string[];
  formulas?: [label: string, latex: string][];
  /** The formulas that are in the figure itself. */
  drawn?: string[];
  code?: Excerpt;
  /** What the step comes to, which a teacher may keep back. */
  result?: string;
  /** The program that the figure shows, if it shows one. */
  program?: Program;
  actions?: ComponentChildren;
  /** What to call the answer to the visitor's input, on a slide about something else. */
  answerLabel?: string;
}

export function latexOf({ formulas = [], drawn = [] }: Slide): string[] {
  return [...drawn, ...formulas.map(([, latex]) => latex)];
}

/** The legend of a figure that marks the entries that its step reads and writes. */
export function flowItems(): [ComponentChildren, string][] {
  return [
    [<span key="read" class="swatch read" />, t.reads],
    [<span key="lit" class="swatch lit" />, t.writes],
  ];
}

export function FlowLegend() {
  return <Legend items={flowItems()} />;
}

export function Words({ slide, answer }: { slide: Slide; answer?: string }) {
  const { text, formulas = [], code, result, actions, answerLabel = t.yourAnswer } = slide;
  return (
    <>
      <div class="prose" data-testid="explanation">
        {text.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {formulas.length > 0 && (
          <div class="formulas">
            {formulas.map(([label, latex]) => (
              <p key={latex}>
                {label && <span class="muted">{label}</span>}
                <WrappingFormula latex={latex} />
              </p>
            ))}
          </div>
        )}
        {code && <ExcerptText lines={code} />}
        {result && (
          <p class="result" data-testid="result">
            {result}
          </p>
        )}
      </div>
      {answer !== undefined && (
        <div class="answer result">
          <h2>{answerLabel}</h2>
          <BigNumber lines={[answer]} label={answerLabel} testId="answer" />
        </div>
      )}
      {actions && <div class="row unframed">{actions}</div>}
    </>
  );
}
