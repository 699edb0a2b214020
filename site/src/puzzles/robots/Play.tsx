import { useState } from "preact/hooks";
import { limit } from "../../runtime/build";
import { useQuery } from "../../runtime/query";
import { undoHere } from "../../state/undo";
import { useAnnouncement } from "../../ui/announce";
import { BigNumber } from "../../ui/BigNumber";
import { Button, NumberField, UndoButtons } from "../../ui/controls";
import { Figure, revealFigure } from "../../ui/figure/Figure";
import { randomSeed, range, seedIn, whole } from "../../ui/helpers";
import { Card, Columns, Note, QueryError, Result, Thumbnail } from "../../ui/layout";
import { PresentButton, presenting } from "../../ui/Present";
import { Stepper } from "../../ui/Stepper";
import { t as shared } from "../../ui/words";
import { Board, letter, type Shape } from "./Board";
import { t } from "./words";

type Fields = Record<"rowCount" | "columnCount" | "steps" | "moves" | "dance", string>;

function Dance({ shape, frames }: { shape: Shape; frames: number[][] }) {
  const [step, setStep] = useState(0);
  return (
    <>
      <Figure main>
        <Board shape={shape} cells={frames[step] ?? []} class="roomy-cells" testId="dance-board" />
      </Figure>
      <Stepper
        step={step}
        steps={frames.length}
        onChange={setStep}
        dwell={900}
        autoplay={!presenting.value && !matchMedia("(prefers-reduced-motion)").matches}
      />
    </>
  );
}

export function GamePreview({ fields }: { fields: Omit<Fields, "dance"> }) {
  const { rowCount, columnCount, moves } = fields;
  const sides = limit("robots", "rows");
  const shape: Shape = [whole(rowCount, sides), whole(columnCount, sides)];
  const steps = whole(fields.steps, limit("robots", "steps"));
  const { value } = useQuery("robots/review", { grid: shape.join("x"), steps, moves });
  return (
    <Thumbnail cols={shape[1]} caption={t.game(...shape, steps, moves.length)}>
      {value && <Board shape={shape} cells={value.cells} />}
    </Thumbnail>
  );
}

export function RobotsPlay({ fields }: { fields: Fields }) {
  const sides = limit("robots", "rows");
  const stepLimit = limit("robots", "steps");
  const shape: Shape = [whole(fields.rowCount, sides), whole(fields.columnCount, sides)];
  const size = shape[0] * shape[1];
  const steps = whole(fields.steps, stepLimit);
  const mostByHand = limit("robots", "cells").max;
  const game = { grid: shape.join("x"), steps };
  const history = undoHere();

  // A board past every limit is still sent, so that Python says why it is refused.
  const watchOnly = size > mostByHand && size <= sides.max;
  const review = useQuery("robots/review", watchOnly ? null : { ...game, moves: fields.moves });
  const seed = seedIn(fields.dance);
  const dance = useQuery("robots/dance", fields.dance ? { ...game, seed } : null);
  const frames = dance.fresh && dance.value?.frames;
  const now = !watchOnly && review.value?.cells.length === size ? review.value : undefined;

  const setUp = (name: keyof Fields) => (value: number) =>
    history.change({ [name]: String(value), moves: "", dance: "" }, "example");
  const move = (cell: number) => {
    if (review.fresh && now?.options.includes(cell))
      history.change({ moves: fields.moves + letter(cell).toLowerCase() });
  };
  const watch = () => {
    history.change({ dance: String(randomSeed()) });
    revealFigure();
  };
  const hopeless = now?.ways === "0";
  const standing =
    now &&
    (hopeless
      ? t.hopeless
      : now.mover === null
        ? t.finished
        : t.turn(now.step + 1, steps, letter(now.mover)));
  useAnnouncement(!frames && standing);

  return (
    <Columns onKeyDown={history.onKeyDown}>
      <Card>
        <div class="row bottom">
          <NumberField
            label={shared.rows}
            value={shape[0]}
            {...sides}
            testId="rows"
            onChange={setUp("rowCount")}
          />
          <NumberField
            label={shared.columns}
            value={shape[1]}
            {...sides}
            testId="columns"
            onChange={setUp("columnCount")}
          />
          <NumberField
            label={t.steps}
            value={steps}
            {...stepLimit}
            testId="steps"
            onChange={setUp("steps")}
          />
        </div>
        {frames && <Dance key={seed} shape={shape} frames={frames} />}
        {!frames && size <= sides.max && (
          <Figure main>
            <Board
              shape={shape}
              cells={now?.cells ?? range(size)}
              mover={now?.mover}
              lit={now?.options}
              class="roomy-cells"
              testId="board"
              onPick={watchOnly ? undefined : move}
            />
          </Figure>
        )}
        <div class="row staged">
          <UndoButtons
            history={history}
            onReset={() => history.change({ moves: "", dance: "" }, "example")}
          />
          {/* A dance has a stepper of its own. */}
          <PresentButton
            back={!frames && history.undo}
            forward={!frames && (history.redo ?? watch)}
          />
        </div>
      </Card>
      <Card title={frames || watchOnly ? t.danceTitle : t.remaining} staged>
        <QueryError query={review.error ? review : dance} />
        {frames && <p>{t.aboutDance}</p>}
        {watchOnly && <p class="muted">{t.watchOnly(mostByHand)}</p>}
        {!frames && !watchOnly && !review.error && (
          <Result query={review}>
            {({ ways, mover }) => (
              <>
                <BigNumber lines={[ways]} label={t.remaining} testId="remaining" />
                <Note kind={hopeless ? "bad" : mover === null ? "ok" : "info"} testId="standing">
                  {standing}
                </Note>
                <p class="muted">{t.howToPlay}</p>
              </>
            )}
          </Result>
        )}
        <div class="row">
          <Button icon="dice" testId="dance" onClick={watch}>
            {t.dance}
          </Button>
          {frames && !watchOnly && (
            <Button onClick={() => history.change({ dance: "" })}>{t.byHand}</Button>
          )}
        </div>
      </Card>
    </Columns>
  );
}
