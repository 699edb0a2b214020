import { useQuery } from "../../runtime/query";
import { useUndo } from "../../state/undo";
import { edit, openTab } from "../../state/workspace";
import { Answers } from "../../tabs/Answers";
import { JudgeInput } from "../../tabs/JudgeInput";
import {
  FormFrame,
  ModulusField,
  type Preset,
  Presets,
  SolveButton,
  useForm,
  useSolution,
} from "../../tabs/Solve";
import { t as frame } from "../../tabs/words";
import { useAnnouncement } from "../../ui/announce";
import { Button, Select, UndoButtons } from "../../ui/controls";
import { saveAs } from "../../ui/files";
import { Card, Columns, ErrorNote } from "../../ui/layout";
import { ExactChance, HeatLegend, Impossibility } from "./Board";
import { Dimensions, Painter } from "./Editor";
import {
  type Chance,
  type Picture,
  type Position,
  type PositionFields,
  placeOf,
  usePresets,
  write,
} from "./model";
import { t } from "./words";

const puzzle = "minefield";

export function MinefieldSolve({ fields }: { fields: PositionFields & { mod: string } }) {
  const { input, format, flags } = fields;
  const args = { text: input, format, flags };
  const history = useUndo(fields);
  const picture = useQuery<Picture>(puzzle, "picture", args);
  const { judge, error, blame, run } = useSolution(puzzle, input, { format, flags }, picture);
  const { model: position, current, change } = useForm(input, picture, write);
  const { positions, sizes } = usePresets();
  const chosen = placeOf(fields.cell, position?.rows);
  const solved = picture.fresh && picture.value?.status === "solved";
  const chance = useQuery<Chance>(
    puzzle,
    "chance",
    chosen && solved ? { ...args, row: chosen[0], col: chosen[1] } : null,
  );
  useAnnouncement(chance.fresh && chance.value && t.percent(chance.value.percent));

  // The editor writes .mine text, whatever format the position came in.
  const onChange = (next: Position, continues?: boolean) =>
    change(next, (changes) => (continues ? edit : history.change)({ ...changes, format: "" }));
  const load = (text: string) => history.change({ input: text, format: "", cell: "" });
  const presets = positions.map(({ id, text }): Preset => [t[id], () => ({ input: text })]);
  const formats = {
    "": t.detect,
    mine: "mine",
    minesweepr: "minesweepr",
    toollib: "toollib",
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
              onChoose={(place) => edit({ cell: String(place) })}
              onChange={onChange}
            />
            <HeatLegend />
          </FormFrame>
        )}
        <div class="row">
          <UndoButtons history={history} />
          <Button
            icon="download"
            testId="save-mine"
            onClick={position && current && (() => saveAs("position.mine", write(position)))}
          >
            {t.save}
          </Button>
        </div>
      </Card>
      <div class="stack outcome">
        <Answers puzzle={puzzle} judge={judge} args={args} mod={fields.mod} label={t.count} />
        <Card>
          {picture.fresh && picture.value && <Impossibility {...picture.value} />}
          {chosen && chance.fresh && chance.value ? (
            <>
              <ExactChance place={chosen} chance={chance.value} />
              <Button icon="hint" testId="why" onClick={() => openTab("explain", {})}>
                {t.why}
              </Button>
            </>
          ) : (
            <p class="muted">{t.chooseCell}</p>
          )}
          <JudgeInput
            puzzle={puzzle}
            text={input}
            label={t.text}
            rows={6}
            onChange={(text, wholesale) => (wholesale ? load(text) : edit({ input: text }))}
            onRun={run}
            blame={blame}
          >
            <SolveButton onClick={run} />
          </JudgeInput>
          <ErrorNote problem={error} />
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
          <Presets presets={presets} apply={({ input = "" }) => load(input)} />
        </Card>
        <Card title={frame.statement}>
          <p>{t.statement}</p>
          <p class="muted">{t.formats}</p>
        </Card>
      </div>
      <Card>
        {position && (
          <FormFrame current={current}>
            <Dimensions position={position} sizes={sizes} onChange={onChange} />
          </FormFrame>
        )}
        <p class="muted">{t.hotkeys}</p>
      </Card>
    </Columns>
  );
}
