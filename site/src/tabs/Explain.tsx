// The frame of an Explain tab: one figure and one idea a step, on the visitor's own input.
import type { ComponentChildren } from "preact";
import { useQuery } from "../runtime/query";
import { edit } from "../state/workspace";
import { useAnnouncement } from "../ui/announce";
import { BigNumber } from "../ui/BigNumber";
import { Button } from "../ui/controls";
import { whole } from "../ui/helpers";
import { Card, Columns, QueryError, Result } from "../ui/layout";
import { Stepper } from "../ui/Stepper";
import { JudgeInput } from "./JudgeInput";
import { t } from "./words";

/** What `locate` in steps.py adds to every step. The last step has the answer. */
export interface Step<Chapter extends string> {
  step: number;
  steps: number;
  chapter: Chapter;
  offset: number;
  chapters: Record<Chapter, number>;
  answer?: string;
}

export interface Slide {
  figure: ComponentChildren;
  text: string[];
}

interface Props<Chapter extends string, Frame> {
  puzzle: string;
  /** The input, the step, and the puzzle's own options. */
  fields: { input: string; step: string };
  options?: ComponentChildren;
  title(chapter: Chapter): string;
  slide(frame: Frame): Slide;
}

export function Explain<Chapter extends string, Frame extends Step<Chapter>>(
  props: Props<Chapter, Frame>,
) {
  const { input, step, ...options } = props.fields;
  const query = useQuery<Frame>(props.puzzle, "explain", {
    text: input,
    ...options,
    step: whole(step),
  });
  const frame = query.value;
  const slide = frame && props.slide(frame);
  const goTo = (to: number) => edit({ step: String(to) });
  useAnnouncement(query.fresh && slide?.text.join(" "));

  // A chapter's first step brings new words to read; its later ones repeat a pattern.
  const dwell = frame?.offset ? 1600 : 6000;
  return (
    <div class="stack">
      <div class="card lesson">
        <div class="row bottom grow-first">
          <JudgeInput
            puzzle={props.puzzle}
            text={input}
            rows={2}
            onChange={(text) => edit({ input: text, step: "0" })}
          />
          {props.options}
        </div>
        {frame && (
          <div class="stack">
            <div class="row chips" role="group" aria-label={t.chapters}>
              {(Object.entries(frame.chapters) as [Chapter, number][]).map(([chapter, start]) => (
                <Button
                  key={chapter}
                  kind="chip"
                  pressed={chapter === frame.chapter}
                  testId={`chapter-${chapter}`}
                  onClick={() => goTo(start)}
                >
                  {props.title(chapter)}
                </Button>
              ))}
            </div>
            <Stepper
              step={Math.min(whole(step), frame.steps - 1)}
              steps={frame.steps}
              onChange={goTo}
              dwell={query.fresh ? dwell : undefined}
            />
          </div>
        )}
      </div>
      <QueryError query={query} />
      <Result query={query}>
        {({ chapter, answer }) => (
          <Columns lean="left">
            <div class="card figure">{slide?.figure}</div>
            <Card title={props.title(chapter)}>
              <div class="prose" data-testid="explanation">
                {slide?.text.map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
              </div>
              {answer !== undefined && (
                <div class="answer">
                  <h3>{t.answer}</h3>
                  <BigNumber lines={[answer]} label={t.answer} testId="answer" />
                </div>
              )}
            </Card>
          </Columns>
        )}
      </Result>
    </div>
  );
}
