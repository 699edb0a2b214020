// Painting a position, and setting its size and total.
import { useRef } from "preact/hooks";
import type { Findings, Position, Size } from "../../api/minefield";
import { limit } from "../../runtime/build";
import type { Change } from "../../state/work";
import { edit } from "../../state/workspace";
import { Button, Checkbox, NumberField } from "../../ui/controls";
import { Figure, revealFigure } from "../../ui/figure/Figure";
import { range, replaceAt, whole } from "../../ui/helpers";
import { Board, glyph, HeatLegend } from "./Board";
import type { Place } from "./model";
import { t } from "./words";

const MARKS = "HF012345678";

interface Props {
  position: Position;
  findings?: Findings;
  stale: boolean;
  chosen?: Place;
  /** The mark that choosing a cell paints; with none, it is inspected. */
  brush: string;
  setBrush(mark: string): void;
  onChoose(place: Place): void;
  /** A stroke's later cells `continue` its first, so that one undo takes back all of it. */
  onChange(position: Position, continues?: boolean): void;
}

export function Painter({ position, onChange, onChoose, brush, setBrush, ...board }: Props) {
  const { rows } = position;
  // A quick drag paints again before the last stroke has been drawn.
  const latest = useRef(position);
  latest.current = position;
  const paint = (mark: string, cells: Place[], continues?: boolean) => {
    const painted = [...latest.current.rows];
    for (const [row, col] of cells) painted[row] = replaceAt(painted[row] ?? "", col, mark);
    latest.current = { ...position, rows: painted };
    onChange(latest.current, continues);
  };
  return (
    <>
      <div class="row brushes" role="group" aria-label={t.brush}>
        <Button pressed={!brush} testId="brush-inspect" onClick={() => setBrush("")}>
          {t.inspect}
        </Button>
        {[...MARKS].map((mark) => (
          <Button
            key={mark}
            pressed={mark === brush}
            label={glyph(mark).label}
            testId={`brush-${mark}`}
            onClick={() => setBrush(mark)}
          >
            {mark === "H" ? (
              <span class="swatch hidden" />
            ) : mark === "F" ? (
              glyph(mark).content
            ) : (
              mark
            )}
          </Button>
        ))}
      </div>
      <Figure main>
        <Board
          rows={rows}
          {...board}
          onActivate={(row, col) => (brush ? paint(brush, [[row, col]]) : onChoose([row, col]))}
          onDrag={brush ? (cells) => paint(brush, cells, true) : undefined}
          onSecondary={(row, col) => paint(rows[row]?.[col] === "F" ? "H" : "F", [[row, col]])}
          onKey={(key, row, col) => {
            const mark = ["backspace", "delete"].includes(key)
              ? "H"
              : [...MARKS].find((mark) => mark === key.toUpperCase());
            if (mark) paint(mark, [[row, col]]);
            return !!mark;
          }}
        />
        <HeatLegend />
      </Figure>
    </>
  );
}

export function Dimensions({
  position,
  sizes,
  lastTotal,
  onChange,
}: {
  position: Position;
  sizes: Size[];
  /** What the total was when it was last unticked. */
  lastTotal: string;
  onChange(position: Position, change?: Change): void;
}) {
  const { rows, total } = position;
  const width = rows[0]?.length ?? 0;
  const totals = limit("minefield", "minefield.total");
  const resized = (width: number, height: number, from = rows) =>
    range(height).map((row) => (from[row] ?? "").slice(0, width).padEnd(width, "H"));
  const resize = (across: number, down: number) =>
    onChange(
      { total, rows: resized(across, down) },
      across < width || down < rows.length ? "wholesale" : "edit",
    );
  return (
    <>
      <div class="row bottom">
        <NumberField
          label={t.width}
          value={width}
          {...limit("minefield", "columns")}
          testId="width"
          onChange={(width) => resize(width, rows.length)}
        />
        <NumberField
          label={t.height}
          value={rows.length}
          {...limit("minefield", "rows")}
          testId="height"
          onChange={(height) => resize(width, height)}
        />
        {total !== null && (
          <NumberField
            label={t.total}
            value={total}
            {...totals}
            testId="total"
            onChange={(total) => onChange({ rows, total })}
          />
        )}
        <Checkbox
          label={t.useTotal}
          value={total !== null}
          testId="use-total"
          onChange={(on) => {
            if (!on) edit({ lastTotal: String(total) });
            const again = lastTotal
              ? whole(lastTotal, totals)
              : Math.ceil((width * rows.length) / 8);
            onChange({ rows, total: on ? again : null });
          }}
        />
      </div>
      <div class="row chips" role="group" aria-label={t.emptyBoard}>
        <span class="muted">{t.emptyBoard}</span>
        {sizes.map(({ id, width, height, total }) => (
          <Button
            key={id}
            kind="chip"
            testId={`size-${id}`}
            onClick={() => {
              onChange({ total, rows: resized(width, height, []) }, "example");
              revealFigure();
            }}
          >
            {t[id]} {width} × {height}
          </Button>
        ))}
      </div>
    </>
  );
}
