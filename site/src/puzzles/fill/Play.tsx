import type { ComponentChildren } from "preact";
import { limit } from "../../runtime/build";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver/solver";
import { undoHere } from "../../state/undo";
import { useAnnouncement } from "../../ui/announce";
import { BigNumber } from "../../ui/BigNumber";
import { Button, NumberField, UndoButtons } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { clamp, cycle, randomSeed, range } from "../../ui/helpers";
import { Card, Columns, Legend, Note, QueryError, Result, Thumbnail } from "../../ui/layout";
import { PresentButton } from "../../ui/Present";
import { Board, Comparison } from "./Board";
import { t } from "./words";

const KEYS: Record<string, string> = { 0: "0", 1: "1", backspace: ".", delete: "." };

export function GamePreview({ fields }: { fields: { digits: string } }) {
  const { max } = limit("fill", "side");
  const rows = fields.digits.split("/", max).map((row) => row.slice(0, max));
  return (
    <Thumbnail cols={rows[0]?.length ?? 0}>
      <Board grid={rows.join("/")} />
    </Thumbnail>
  );
}

export function FillPlay({ fields }: { fields: { digits: string } }) {
  const sides = limit("fill", "side");
  const rows = fields.digits.split("/", sides.max);
  const n = rows.length;
  const m = clamp(rows[0]?.length ?? 0, sides.min, sides.max);
  const history = undoHere();
  const review = useQuery("fill/review", { grid: fields.digits });

  const digitAt = (row: number, col: number) => rows[row]?.[col] ?? ".";
  const gridOf = (n: number, m: number, digit: typeof digitAt) =>
    range(n)
      .map((row) =>
        range(m)
          .map((col) => digit(row, col))
          .join(""),
      )
      .join("/");
  const set = (row: number, col: number, digit: string) =>
    history.change({
      digits: gridOf(n, m, (r, c) => (r === row && c === col ? digit : digitAt(r, c))),
    });
  const resize = (height: number, width: number) =>
    history.change(
      { digits: gridOf(height, width, digitAt) },
      height < n || width < m ? "wholesale" : "edit",
    );
  const fillAtRandom = async () => {
    const { value } = await ask("fill/draw", { n, m, seed: randomSeed() });
    if (value) history.change({ digits: value.grid }, "example");
  };

  const { completions, forced = [], witness, standing } = review.value ?? {};
  const forcedDigits = new Map(forced.map(([row, col, digit]) => [`${row},${col}`, digit]));
  const decorate = (row: number, col: number) => {
    if (review.fresh && standing === "supposed" && digitAt(row, col) === ".")
      return { content: 0, class: "supposed", label: t.takenAsZero };
    const digit = forcedDigits.get(`${row},${col}`);
    return (
      digit !== undefined &&
      digitAt(row, col) === "." && { content: digit, class: "forced", label: t.forcedTo(digit) }
    );
  };
  // A cell that is not forced can be either digit.
  const fillNext = () => {
    const blank = gridOf(n, m, digitAt).replaceAll("/", "").indexOf(".");
    const [row, col] = [Math.floor(blank / m), blank % m];
    if (review.fresh && blank >= 0 && !witness)
      set(row, col, String(forcedDigits.get(`${row},${col}`) ?? randomSeed() % 2));
  };
  const legend: [ComponentChildren, string][] = witness
    ? [
        [<span key="a" class="key-a" />, t.pathA],
        [<span key="b" class="key-b" />, t.pathB],
      ]
    : [
        [
          <span key="forced" class="swatch forced">
            1
          </span>,
          t.forced,
        ],
      ];
  useAnnouncement(completions && t.said(completions));

  return (
    <Columns onKeyDown={history.onKeyDown}>
      <Card>
        <div class="row bottom">
          <NumberField label={t.n} value={n} {...sides} testId="n" onChange={(n) => resize(n, m)} />
          <NumberField label={t.m} value={m} {...sides} testId="m" onChange={(m) => resize(n, m)} />
          <Button icon="dice" testId="random" onClick={fillAtRandom}>
            {t.random}
          </Button>
        </div>
        <Figure main>
          <Board
            grid={gridOf(n, m, digitAt)}
            testId="board"
            witness={review.fresh ? witness : null}
            decorate={decorate}
            onActivate={(row, col) => set(row, col, cycle([".", "1", "0"], digitAt(row, col)))}
            onKey={(key, row, col) => {
              const digit = KEYS[key];
              if (digit) set(row, col, digit);
              return !!digit;
            }}
          />
          <Legend items={legend} />
        </Figure>
        <div class="row staged">
          <UndoButtons
            history={history}
            onReset={() => history.change({ digits: gridOf(n, m, () => ".") }, "example")}
          />
          <PresentButton back={history.undo} forward={history.redo ?? fillNext} />
        </div>
        <p class="muted">{t.howToPlay}</p>
      </Card>
      <Card title={t.remaining} pinned staged>
        <QueryError query={review} />
        <Result query={review}>
          {({ completions, witness, standing }) => (
            <>
              <BigNumber lines={[completions]} label={t.remaining} testId="remaining" />
              {standing === "valid" && (
                <Note kind="ok" testId="standing">
                  {t.valid}
                </Note>
              )}
              {witness && (
                <>
                  <Note kind="bad" testId="standing">
                    {standing === "supposed" && t.supposed} {t.broken}
                  </Note>
                  <Comparison witness={witness} />
                </>
              )}
            </>
          )}
        </Result>
      </Card>
    </Columns>
  );
}
