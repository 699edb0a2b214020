// The frame of an Explain tab: one figure and one idea a step, on the visitor's own input.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../../api/core";
import { useObserved } from "../../runtime/observable";
import type { Query } from "../../runtime/query";
import { typed } from "../../state/typing";
import { edit, replacing } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { FigureTools } from "../../ui/figure/Figure";
import { Fit } from "../../ui/figure/Fit";
import { copy } from "../../ui/files";
import { classes, whole } from "../../ui/helpers";
import { useStateFor } from "../../ui/hooks";
import { Fresh, QueryError } from "../../ui/layout";
import { PresentButton, presenting } from "../../ui/Present";
import { Stepper } from "../../ui/Stepper";
import { t as shared } from "../../ui/words";
import { JudgeInput } from "../JudgeInput";
import { Chapters } from "./Chapters";
import { MarkdownButtons } from "./MarkdownButtons";
import { chapterBlocks } from "./markdown";
import { latexOf, type Slide, Words } from "./Slide";
import { t } from "./words";

/** `at` names the step. `step` is its number in the first release, and counts only with no name. */
export const START = { at: "", step: "0" };
export type ExplainFields = typeof START & { input: string };

/** The arguments that every puzzle's `explain` view takes. */
export function stepAsked({ input, at, step }: ExplainFields) {
  return { text: input, at, step: whole(step) };
}

interface Props<Frame extends Step & { chapter: string }> {
  fields: ExplainFields;
  query: Query<Frame>;
  frameAt(at: string): Promise<Frame>;
  options?: ComponentChildren;
  titles: Record<Frame["chapter"], string>;
  slide(frame: Frame): Slide;
}

function nameOf({ chapters }: Step, step: number): string {
  const [chapter, start] = Object.entries(chapters).findLast(([, start]) => start <= step) ?? [];
  return `${chapter}.${step - (start ?? 0)}`;
}

/** The step that is wanted, which `frame` may not be yet: a clicker is quicker than Python. */
function numberOf(frame: Step, at: string): number {
  const [chapter = "", offset] = at.split(".");
  const start = Object.hasOwn(frame.chapters, chapter) ? frame.chapters[chapter] : undefined;
  return start === undefined ? frame.step : Math.min(start + whole(offset), frame.steps - 1);
}

/** Tells the style sheet how far down the page the lesson starts, so that it ends on the screen. */
function useRoomBelow() {
  const lesson = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = () => {
      const above = lesson.current?.querySelector(".top")?.getBoundingClientRect().top ?? 0;
      lesson.current?.style.setProperty("--above", `${Math.ceil(above + scrollY)}px`);
    };
    measure();
    // Not within the notice itself, since the page's height changes again.
    const resize = new ResizeObserver(() => requestAnimationFrame(measure));
    resize.observe(document.body);
    return () => resize.disconnect();
  }, []);
  return lesson;
}

export function Explain<Frame extends Step & { chapter: string }>(props: Props<Frame>) {
  const { fields, query } = props;
  const titles: Record<string, string> = props.titles;
  const { value: frame, fresh } = query;
  const slide = frame && props.slide(frame);
  const latex = slide ? latexOf(slide).join("\n") : "";
  const replace = replacing("wholesale");

  const onStage = useObserved(presenting);
  const [withholding, setWithholding] = useState(false);
  const [revealed, setRevealed] = useStateFor(String(frame?.step), false);
  const withheld = onStage && withholding && !revealed && !!(slide?.result || frame?.answer);
  useAnnouncement(fresh && slide && [...slide.text, withheld ? "" : slide.result].join(" "));

  return (
    <div ref={useRoomBelow()} class={classes("lesson", withheld && "withheld")}>
      <Fresh.Provider value={fresh}>
        <div class={classes("stage", !frame && query.error && "bare")}>
          <div class="top">
            {frame && (
              <Chapters
                chapters={Object.keys(frame.chapters)}
                current={frame.chapter}
                titles={titles}
                onChoose={(chapter) => edit({ at: `${chapter}.0` })}
              />
            )}
          </div>
          {!frame && (
            <p class="placeholder">{query.error ? shared.nothingToShow : shared.waiting}</p>
          )}
          {frame && slide && (
            <>
              <div class={classes("card figure staged", !fresh && "stale")}>
                <Fit key={frame.step} testId="figure">
                  {slide.figure}
                </Fit>
              </div>
              <section
                class={classes("card words staged", !fresh && "stale")}
                aria-label={titles[frame.chapter]}
                tabIndex={0}
              >
                {onStage && <h2 class="title">{titles[frame.chapter]}</h2>}
                <Words slide={slide} answer={frame.answer} />
              </section>
              <div class="row bar staged">
                <Stepper
                  step={fresh ? frame.step : numberOf(frame, fields.at)}
                  steps={frame.steps}
                  onChange={(step) => edit({ at: nameOf(frame, step) })}
                  beforeNext={withheld && (() => setRevealed(true))}
                  // A chapter's first step brings new words to read; its later ones often repeat.
                  dwell={fresh ? (frame.offset ? 2500 : 6000) : undefined}
                />
                {onStage && (
                  <Button
                    icon="hide"
                    label={t.withhold}
                    pressed={withholding}
                    testId="withhold"
                    onClick={() => setWithholding(!withholding)}
                  />
                )}
                <PresentButton />
              </div>
            </>
          )}
        </div>
        {frame && slide && (
          <div class="row tools takeaway">
            <FigureTools main>{slide.figure}</FigureTools>
            <Button
              icon="copy"
              label={t.copyLatex}
              testId="copy-latex"
              onClick={fresh && !!latex && (() => copy(latex))}
            >
              LaTeX
            </Button>
            <MarkdownButtons
              input={fields.input}
              body={() => chapterBlocks(frame, titles, props.frameAt, props.slide)}
            />
          </div>
        )}
      </Fresh.Provider>
      <div class="row bottom grow-first given">
        <JudgeInput
          text={fields.input}
          rows={2}
          onType={(text) => typed("input", text, START)}
          onOpen={(input) => replace({ input, ...START })}
        />
        {props.options}
      </div>
      <QueryError query={query} />
    </div>
  );
}
