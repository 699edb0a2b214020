// The frame of an Explain tab: one figure and one idea a step, on the visitor's own input.
import type { ComponentChildren } from "preact";
import type { Step } from "../../api/core";
import type { Query } from "../../runtime/query";
import { typed } from "../../state/typing";
import { edit, replacing } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { whole } from "../../ui/helpers";
import { QueryError, Result } from "../../ui/layout";
import { JudgeInput } from "../JudgeInput";
import { Chapters } from "./Chapters";
import { type Slide, SlideView } from "./Slide";

interface Props<Frame extends Step & { chapter: string }> {
  fields: { input: string; step: string };
  query: Query<Frame>;
  options?: ComponentChildren;
  titles: Record<Frame["chapter"], string>;
  slide(frame: Frame): Slide;
}

export function Explain<Frame extends Step & { chapter: string }>(props: Props<Frame>) {
  const { fields, query, titles } = props;
  const frame = query.value;
  const slide = frame && props.slide(frame);
  const replace = replacing("wholesale");
  useAnnouncement(query.fresh && slide?.text.join(" "));

  return (
    <div class="stack">
      <div class="card lesson">
        <div class="row bottom grow-first">
          <JudgeInput
            text={fields.input}
            rows={2}
            onType={(text) => typed("input", text, { step: "0" })}
            onOpen={(input) => replace({ input, step: "0" })}
          />
          {props.options}
        </div>
        {frame && (
          <Chapters<Frame["chapter"]>
            frame={frame}
            titles={titles}
            step={whole(fields.step)}
            drawn={query.fresh}
            onStep={(step) => edit({ step: String(step) })}
          />
        )}
      </div>
      <QueryError query={query} />
      <Result query={query}>
        {({ chapter, answer }) =>
          slide && (
            <SlideView title={titles[chapter as Frame["chapter"]]} answer={answer} {...slide} />
          )
        }
      </Result>
    </div>
  );
}
