// The frame of a Solve tab.
import type { ComponentChildren } from "preact";
import type { PuzzleId } from "../../api/views";
import type { Query } from "../../runtime/query";
import type { Fields } from "../../state/link";
import { typed } from "../../state/typing";
import { replacing } from "../../state/workspace";
import { Card, ErrorNote, Result } from "../../ui/layout";
import { JudgeInput } from "../JudgeInput";
import { ModulusField } from "../ModulusField";
import { type Preset, Presets } from "../Presets";
import { t } from "../words";
import { Answers } from "./Answers";
import { SolveButton, useSolution } from "./solution";

interface Props<Picture> {
  puzzle: PuzzleId;
  fields: { input: string; mod: string };
  /** The puzzle's own options that the answer depends on. */
  settings?: Fields;
  presets: Preset[];
  form: ComponentChildren;
  options?: ComponentChildren;
  statement: ComponentChildren;
  pictureTitle: string;
  picture: Query<Picture>;
  children(picture: Picture): ComponentChildren;
}

export function Solve<Picture>(props: Props<Picture>) {
  const { puzzle, picture, settings } = props;
  const { input, mod } = props.fields;
  const question = { puzzle, text: input, settings };
  const replace = replacing("wholesale");
  const { error, blame, run, ...counts } = useSolution(question, mod, picture);
  return (
    <div class="solve">
      <Card>
        <JudgeInput
          puzzle={puzzle}
          text={input}
          rows={3}
          onType={(text) => typed("input", text)}
          onOpen={(text) => replace({ input: text })}
          onRun={run}
          blame={blame}
        >
          <SolveButton onClick={run} />
        </JudgeInput>
        <ErrorNote trouble={error} />
      </Card>
      <div class="stack outcome">
        <Answers {...counts} question={question} mod={mod} />
        <Card title={props.pictureTitle} staged>
          {counts.judge.fresh && <ErrorNote trouble={picture.error} />}
          <Result query={picture}>{props.children}</Result>
        </Card>
      </div>
      <Card>
        {props.form}
        <div class="row bottom">
          {props.options}
          <ModulusField name="mod" value={mod} />
        </div>
        <Presets presets={props.presets} />
      </Card>
      <Card title={t.statement}>{props.statement}</Card>
    </div>
  );
}
