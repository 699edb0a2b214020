import { useEffect, useRef, useState } from "preact/hooks";
import { limit } from "../../build";
import type { Args, Problem } from "../../runtime/protocol";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver";
import { useUndo } from "../../state/undo";
import { edit, openTab } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button, Checkbox, NumberField, UndoButtons } from "../../ui/controls";
import { randomSeed, whole } from "../../ui/helpers";
import { useMounted } from "../../ui/hooks";
import { Card, Columns, ErrorNote, Note, QueryError, Result } from "../../ui/layout";
import { Board, HeatLegend } from "./Board";
import { type Findings, usePresets } from "./model";
import { t } from "./words";

interface Game {
  game: string;
  status: "ready" | "playing" | "won" | "lost";
  rows: string[];
  mines_left: number;
  text: string;
  chances: Findings | null;
}

type Fields = Record<"game" | "width" | "height" | "mines" | "noGuess" | "chances", string>;

const puzzle = "minefield";

export function MinefieldPlay({ fields }: { fields: Fields }) {
  const history = useUndo(fields);
  const mounted = useMounted();
  const [flagging, setFlagging] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const { sizes } = usePresets();
  const shown = useQuery<Game>(
    puzzle,
    "show_game",
    fields.game ? { game: fields.game, chances: !!fields.chances } : null,
  );
  const game = shown.value;

  // Quick clicks wait their turn, so that each is made on the game that the last one left.
  const latest = useRef({ game: fields.game, history, turn: Promise.resolve() }).current;
  Object.assign(latest, { game: fields.game, history });
  const advance = (view: string, args: () => Args, also: Partial<Fields> = {}) => {
    latest.turn = latest.turn.then(async () => {
      const { value, error } = await ask<Game>({ puzzle, view, args: args() });
      if (!mounted.current) return;
      setProblem(error);
      if (!value || value.game === latest.game) return;
      (latest.game ? latest.history.change : edit)({ ...also, game: value.game });
      latest.game = value.game;
    });
  };
  const move = (action: string, row: number, col: number) =>
    advance("move", () => ({ game: latest.game, action, row, col }));
  const start = (changes: Partial<Fields> = {}) => {
    const { width, height, mines, noGuess } = { ...fields, ...changes };
    const args = {
      width: whole(width),
      height: whole(height),
      mines: whole(mines),
      no_guess: !!noGuess,
      seed: randomSeed(),
    };
    advance("new_game", () => args, changes);
  };
  // Only the lack of a game starts one unasked.
  useEffect(() => {
    if (!fields.game) start();
  }, [fields.game]);
  useAnnouncement(game && `${t[game.status]} ${t.minesLeft(game.mines_left)}`);

  const number = (name: "width" | "height" | "mines", label: string, limitName: string) => (
    <NumberField
      label={label}
      value={whole(fields[name])}
      {...limit(puzzle, limitName)}
      testId={name}
      onChange={(value) => edit({ [name]: String(value) })}
    />
  );
  return (
    <Columns lean="left" onKeyDown={history.onKeyDown}>
      <Card>
        <div class="row">
          <Button pressed={!flagging} onClick={() => setFlagging(false)}>
            {t.open}
          </Button>
          <Button
            icon="flag"
            pressed={flagging}
            testId="flagging"
            onClick={() => setFlagging(true)}
          >
            {t.placeFlag}
          </Button>
          <Checkbox
            label={t.liveChances}
            value={!!fields.chances}
            testId="live-chances"
            onChange={(on) => edit({ chances: on ? "1" : "" })}
          />
        </div>
        <Result query={shown}>
          {({ rows, chances }) => (
            <Board
              rows={rows}
              findings={chances}
              onActivate={(row, col) =>
                move(
                  /\d/.test(rows[row]?.[col] ?? "") ? "chord" : flagging ? "flag" : "open",
                  row,
                  col,
                )
              }
              onSecondary={(row, col) => move("flag", row, col)}
              onKey={(key, row, col) => {
                if (key === "f") move("flag", row, col);
                return key === "f";
              }}
            />
          )}
        </Result>
        {fields.chances && <HeatLegend />}
        <div class="row">
          <UndoButtons
            history={history}
            onReset={() => advance("restart", () => ({ game: latest.game }))}
          />
        </div>
      </Card>
      <div class="stack">
        <Card title={game && t.minesLeft(game.mines_left)}>
          <ErrorNote problem={problem} />
          <QueryError query={shown} />
          {game && (
            <Note
              kind={game.status === "lost" ? "bad" : game.status === "won" ? "ok" : "info"}
              testId="standing"
            >
              {t[game.status]}
            </Note>
          )}
          {game?.chances?.status === "too_hard" && <Note>{t.tooHard}</Note>}
          <p class="muted">{t.howToPlay}</p>
          <Button
            icon="hint"
            testId="study"
            onClick={
              game &&
              (() =>
                openTab("explain", { input: game.text, format: "", flags: "ignore", cell: "" }))
            }
          >
            {t.study}
          </Button>
        </Card>
        <Card title={t.settings}>
          <div class="row chips">
            {sizes.map(({ id, width, height, total }) => (
              <Button
                key={id}
                kind="chip"
                testId={`size-${id}`}
                onClick={() => start({ width: `${width}`, height: `${height}`, mines: `${total}` })}
              >
                {t[id]}
              </Button>
            ))}
          </div>
          <div class="row bottom">
            {number("width", t.width, "columns")}
            {number("height", t.height, "rows")}
            {number("mines", t.total, "minefield.total")}
          </div>
          <div class="row">
            <Button icon="dice" kind="primary" testId="new-game" onClick={() => start()}>
              {t.newGame}
            </Button>
            <Checkbox
              label={t.noGuess}
              value={!!fields.noGuess}
              testId="no-guess"
              onChange={(on) => edit({ noGuess: on ? "1" : "" })}
            />
          </div>
        </Card>
      </div>
    </Columns>
  );
}
