import { useState } from "preact/hooks";
import { useQuery } from "../../runtime/query";
import { typed } from "../../state/typing";
import { undoHere } from "../../state/undo";
import type { Change } from "../../state/work";
import { edit, goToTab } from "../../state/workspace";
import { JudgeInput } from "../../tabs/JudgeInput";
import { ModulusField } from "../../tabs/ModulusField";
import { type Preset, Presets } from "../../tabs/Presets";
import { Answers } from "../../tabs/solve/Answers";
import { FormFrame } from "../../tabs/solve/form";
import { SolveButton, useSolution } from "../../tabs/solve/solution";
import { t as frame } from "../../tabs/words";
import { useAnnouncement } from "../../ui/announce";
import { Button, Select, UndoButtons } from "../../ui/controls";
import { revealFigure } from "../../ui/figure/Figure";
import { saveAs } from "../../ui/files";
import { Card, Columns, ErrorNote } from "../../ui/layout";
import { ExactChance, Impossibility } from "./Board";
import { Dimensions, Painter } from "./Editor";
import { awaitBoard } from "./Explain";
import { type PositionFields, placeOf, usePresets } from "./model";
import { usePainting } from "./painting";
import { t } from "./words";

const puzzle = "minefield";

function explain(): void {
  awaitBoard();
  goToTab("explain");
}

export function MinefieldSolve({
  fields,
}: {
  fields: PositionFields & Record<"mod" | "lastTotal", string>;
}) {
  const { input, format, flags } = fields;
  const args = { text: input, format, flags };
  const [brush, setBrush] = useState("");
  const history = undoHere();
  const picture = useQuery("minefield/picture", args);
  const question = { puzzle, text: input, settings: { format, flags } } as const;
  const { error, blame, run, ...counts } = useSolution(question, fields.mod, picture);
  const { position, current, paint } = usePainting(input, picture, history);
  const { positions, sizes } = usePresets();
  const chosen = placeOf(fields.cell, position?.rows);
  const solved = picture.fresh && picture.value?.status === "solved";
  const chance = useQuery(
    "minefield/chance",
    chosen && solved ? { ...args, row: chosen[0], col: chosen[1] } : null,
  );
  useAnnouncement(chance.fresh && chance.value && t.percent(chance.value.percent));

  const load = (text: string, change: Change) => {
    history.change({ input: text, format: "", cell: "" }, change);
    revealFigure();
  };
  const written = picture.fresh && picture.value?.text;
  const presets = positions.map(({ id, text }): Preset => [t[id], () => ({ input: text })]);
  const formats = {
    "": t.detect,
    mine: "mine",
    minesweepr: "minesweepr",
    toollib: "toollib",
    metasweeper: "metasweeper",
    typed: t.typed,
    dotted: t.dotted,
  };

  return (
    <Columns lean="left" onKeyDown={history.onKeyDown}>
      <Card>
        {position && (
          <FormFrame current={current}>
            <Painter
              position={position}
              findings={picture.value}
              stale={!picture.fresh}
              chosen={chosen}
              brush={brush}
              setBrush={setBrush}
              onChoose={(place) => edit({ cell: String(place) })}
              onChange={(next, continues) =>
                paint(next, continues ? history.extend : history.change)
              }
            />
          </FormFrame>
        )}
        <div class="row">
          <UndoButtons history={history} />
          <Button
            icon="download"
            testId="save-mine"
            onClick={!!written && (() => saveAs("position.mine", written))}
          >
            {t.save}
          </Button>
        </div>
      </Card>
      <div class="stack outcome">
        <Answers {...counts} question={question} mod={fields.mod} label={t.count} />
        <Card pinned={!!chosen && solved} staged>
          {picture.fresh && picture.value && <Impossibility {...picture.value} />}
          {chosen && chance.fresh && chance.value ? (
            <div class="row grow-first">
              <ExactChance place={chosen} chance={chance.value} />
              <Button icon="hint" testId="why" onClick={explain}>
                {t.why}
              </Button>
            </div>
          ) : (
            <p class="muted" data-testid="brush-help">
              {brush ? t.painting : t.chooseCell}
            </p>
          )}
        </Card>
        <Card>
          <JudgeInput
            puzzle={puzzle}
            text={input}
            label={t.text}
            rows={6}
            onType={(text) => typed("input", text)}
            onOpen={(text) => load(text, "wholesale")}
            onRun={run}
            blame={blame}
          >
            <SolveButton onClick={run} />
          </JudgeInput>
          <ErrorNote trouble={error} />
          <div class="row bottom">
            <Select
              label={t.format}
              value={format}
              options={formats}
              testId="format"
              onChange={(format) => edit({ format })}
            />
            <Select
              label={t.flags}
              value={flags}
              options={{ "": t.trust, ignore: t.ignore }}
              testId="flags"
              onChange={(flags) => edit({ flags })}
            />
            <ModulusField name="mod" value={fields.mod} />
          </div>
          <Presets presets={presets} apply={({ input = "" }) => load(input, "example")} />
        </Card>
        <Card title={frame.statement}>
          <p>{t.statement}</p>
          <p class="muted">{t.formats}</p>
        </Card>
      </div>
      <Card>
        {position && (
          <FormFrame current={current}>
            <Dimensions
              position={position}
              sizes={sizes}
              lastTotal={fields.lastTotal}
              onChange={(next, change) => paint(next, (changes) => history.change(changes, change))}
            />
          </FormFrame>
        )}
        <p class="muted">{t.hotkeys}</p>
      </Card>
    </Columns>
  );
}
