import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../api/minefield";
import { limit } from "../../runtime/build";
import type { Reply, Trouble } from "../../runtime/protocol";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver/solver";
import { undoHere } from "../../state/undo";
import type { Change } from "../../state/work";
import { edit, openTab } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button, Checkbox, NumberField, UndoButtons } from "../../ui/controls";
import { Figure, revealFigure } from "../../ui/figure/Figure";
import { randomSeed, whole } from "../../ui/helpers";
import { Card, Columns, ErrorNote, Note, QueryError, Result, Thumbnail } from "../../ui/layout";
import { PresentButton } from "../../ui/Present";
import { t as shared } from "../../ui/words";
import { Board, HeatLegend } from "./Board";
import { awaitBoard } from "./Explain";
import { usePresets } from "./model";
import { t } from "./words";

type Fields = Record<"game" | "width" | "height" | "mines" | "noGuess" | "chances", string>;

const puzzle = "minefield";

function study({ text }: Game): void {
  awaitBoard();
  openTab("explain", { input: text });
}

export function GamePreview({ fields: { game } }: { fields: { game: string } }) {
  const { value, error } = useQuery("minefield/show_game", game ? { game } : null);
  if (!value) return <p class="muted">{error || !game ? shared.nothingToShow : shared.waiting}</p>;
  const { rows, total, status } = value;
  const width = rows[0]?.length ?? 0;
  return (
    <Thumbnail
      cols={width}
      caption={`${t.game(width, rows.length, total)} · ${t[`${status}Game`]}`}
    >
      <Board rows={rows} testId="game-preview" />
    </Thumbnail>
  );
}

export function MinefieldPlay({ fields }: { fields: Fields }) {
  const history = undoHere();
  const [flagging, setFlagging] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const { sizes } = usePresets();
  const shown = useQuery(
    "minefield/show_game",
    fields.game ? { game: fields.game, chances: !!fields.chances } : null,
  );
  const game = shown.value;

  // Quick clicks wait their turn, so that each is made on the game that the last one left.
  const turn = useRef(Promise.resolve());
  const advance = (
    next: (game: string) => Promise<Reply<Game>>,
    change: Change,
    also: Partial<Fields> = {},
  ) => {
    turn.current = turn.current.then(async () => {
      const before = history.latest().game ?? "";
      const { value, error } = await next(before);
      setTrouble(error);
      if (!value || value.game === before || history.latest().game !== before) return;
      (before ? history.change : history.extend)({ ...also, game: value.game }, change);
    });
  };
  const move = (action: string, row: number, col: number) =>
    advance((game) => ask("minefield/move", { game, action, row, col }), "edit");
  const start = (changes: Partial<Fields> = {}) => {
    const { width, height, mines, noGuess } = { ...fields, ...changes };
    const args = {
      width: whole(width),
      height: whole(height),
      mines: whole(mines),
      no_guess: !!noGuess,
      seed: randomSeed(),
    };
    advance(() => ask("minefield/new_game", args), "example", changes);
  };
  const startAndShow = (changes?: Partial<Fields>) => {
    start(changes);
    revealFigure();
  };
  // Only the lack of a game starts one unasked.
  useEffect(() => {
    if (!fields.game) start();
  }, [fields.game]);
  // A board that has not been touched is still the next game.
  const setNoGuess = (on: boolean) => {
    edit({ noGuess: on ? "1" : "" });
    advance(async (stored) => {
      const now = await ask("minefield/show_game", { game: stored });
      if (now.value?.status !== "ready") return now;
      const { rows, total } = now.value;
      const size = { width: rows[0]?.length ?? 0, height: rows.length, mines: total };
      return ask("minefield/new_game", { ...size, no_guess: on, seed: randomSeed() });
    }, "example");
  };
  // It never guesses: with no safe cell it shows the chances, and leaves the choice to the room.
  const openSafeCell = () =>
    advance(async (stored) => {
      const now = await ask("minefield/show_game", { game: stored, chances: true });
      if (!now.value) return now;
      const { status, dealt, rows, chances } = now.value;
      const middle = [rows.length >> 1, (rows[0]?.length ?? 0) >> 1] as const;
      const [row, col] = status === "ready" && !dealt ? middle : (chances?.heat?.safe[0] ?? []);
      if (row !== undefined && col !== undefined)
        return ask("minefield/move", { game: stored, action: "open", row, col });
      edit({ chances: "1" });
      return now;
    }, "edit");
  const standing = game && t[game.status === "ready" && game.dealt ? "again" : game.status];
  useAnnouncement(game && `${standing} ${t.minesLeft(game.mines_left)}`);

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
            <Figure main>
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
              {fields.chances && <HeatLegend />}
            </Figure>
          )}
        </Result>
        <div class="row staged">
          <UndoButtons
            history={history}
            onReset={() => advance((game) => ask("minefield/restart", { game }), "example")}
          />
          <PresentButton back={history.undo} forward={history.redo ?? openSafeCell} />
        </div>
      </Card>
      <div class="stack">
        <Card title={game && t.minesLeft(game.mines_left)} pinned staged>
          <ErrorNote trouble={trouble} />
          <QueryError query={shown} />
          {game && (
            <Note
              kind={game.status === "lost" ? "bad" : game.status === "won" ? "ok" : "info"}
              testId="standing"
            >
              {standing}
            </Note>
          )}
          {game?.chances?.status === "too_hard" && <Note>{t.tooHard}</Note>}
        </Card>
        <Card>
          {game && <p data-testid="game-kind">{game.no_guess ? t.noGuessKind : t.randomKind}</p>}
          <p class="muted">{t.howToPlay}</p>
          <Button icon="hint" testId="study" onClick={game && (() => study(game))}>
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
                onClick={() =>
                  startAndShow({ width: `${width}`, height: `${height}`, mines: `${total}` })
                }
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
            <Button icon="dice" kind="primary" testId="new-game" onClick={() => startAndShow()}>
              {t.newGame}
            </Button>
            <Checkbox
              label={t.noGuess}
              value={!!fields.noGuess}
              testId="no-guess"
              onChange={setNoGuess}
            />
          </div>
        </Card>
      </div>
    </Columns>
  );
}
