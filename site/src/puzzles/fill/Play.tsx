import { limit } from "../../build";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver";
import { useUndo } from "../../state/undo";
import { useAnnouncement } from "../../ui/announce";
import { BigNumber } from "../../ui/BigNumber";
import { Button, NumberField, UndoButtons } from "../../ui/controls";
import { clamp, cycle, randomSeed, range } from "../../ui/helpers";
import { useMounted } from "../../ui/hooks";
import { Card, Columns, Legend, Note, QueryError, Result } from "../../ui/layout";
import { Board, Comparison, type Witness } from "./Board";
import { t } from "./words";

interface Review {
  completions: string;
  forced: [row: number, col: number, digit: number][];
  witness: Witness | null;
  supposed: boolean;
}

const KEYS: Record<string, string> = { 0: "0", 1: "1", backspace: ".", delete: "." };

export function FillPlay({ fields }: { fields: { digits: string } }) {
  const sides = limit("fill", "side");
  const rows = fields.digits.split("/", sides.max);
  const n = rows.length;
  const m = clamp(rows[0]?.length ?? 0, sides.min, sides.max);
  const history = useUndo(fields);
  const mounted = useMounted();
  const review = useQuery<Review>("fill", "review", { grid: fields.digits });

  const digitAt = (row: number, col: number) => rows[row]?.[col] ?? ".";
  const gridOf = (n: number, m: number, digit: typeof digitAt) =>
    range(n)
      .map((row) =>
        range(m)
          .map((col) => digit(row, col))
          .join(""),
      )
      .join("/");
  const change = (...args: Parameters<typeof gridOf>) =>
    history.change({ digits: gridOf(...args) });
  const set = (row: number, col: number, digit: string) =>
    change(n, m, (r, c) => (r === row && c === col ? digit : digitAt(r, c)));
  const fillAtRandom = async () => {
    const { value } = await ask<{ grid: string }>({
      puzzle: "fill",
      view: "draw",
      args: { n, m, seed: randomSeed() },
    });
    if (value && mounted.current) history.change({ digits: value.grid });
  };

  const { completions, forced = [], witness } = review.value ?? {};
  const forcedDigits = new Map(forced.map(([row, col, digit]) => [`${row},${col}`, digit]));
  const decorate = (row: number, col: number) => {
    const digit = forcedDigits.get(`${row},${col}`);
    return (
      digit !== undefined &&
      digitAt(row, col) === "." && { content: digit, class: "forced", label: t.forcedTo(digit) }
    );
  };
  useAnnouncement(completions && t.said(completions));

  return (
    <Columns onKeyDown={history.onKeyDown}>
      <Card>
        <div class="row bottom">
          <NumberField
            label={t.n}
            value={n}
            {...sides}
            testId="n"
            onChange={(n) => change(n, m, digitAt)}
          />
          <NumberField
            label={t.m}
            value={m}
            {...sides}
            testId="m"
            onChange={(m) => change(n, m, digitAt)}
          />
          <Button icon="dice" testId="random" onClick={fillAtRandom}>
            {t.random}
          </Button>
        </div>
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
        <Legend
          items={[
            [
              <span key="forced" class="swatch forced">
                1
              </span>,
              t.forced,
            ],
          ]}
        />
        <div class="row">
          <UndoButtons history={history} onReset={() => change(n, m, () => ".")} />
        </div>
      </Card>
      <Card title={t.remaining}>
        <QueryError query={review} />
        <Result query={review}>
          {({ completions, witness, supposed }) => (
            <>
              <BigNumber lines={[completions]} label={t.remaining} testId="remaining" />
              {!witness && !fields.digits.includes(".") && (
                <Note kind="ok" testId="standing">
                  {t.valid}
                </Note>
              )}
              {witness && (
                <>
                  <Note kind="bad" testId="standing">
                    {supposed && t.supposed} {t.broken}
                  </Note>
                  <Comparison witness={witness} />
                </>
              )}
            </>
          )}
        </Result>
        <p class="muted">{t.howToPlay}</p>
      </Card>
    </Columns>
  );
}
