import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Tabulated } from "../../api/explore";
import { clamp, classes } from "../../ui/helpers";
import { type Mark, Value } from "./cells";
import { t } from "./words";

export interface TableProps {
  rowName: string;
  columnHeading(column: string): string;
  /** Is a row a sequence that can be studied, as a column always is? */
  hasRows: boolean;
  showRatios: boolean;
  /** What a cell with no value shows. */
  gap?(row: number, col: number): string;
  /** Why a cell's value may be wrong, or "". */
  doubt?(row: number, col: number): string;
  /** With none, a cell chooses its line. */
  onCell?(row: string, column: string): void;
}

interface Props extends TableProps {
  values: Tabulated;
  mark(row: string, column: string): Mark | undefined;
  onLine(across: boolean, line: number): void;
}

const meaning = (mark?: Mark) => mark && t[mark];

/** Like a board, the table is one tab stop, and arrows move between its buttons. */
export function ValueTable({
  values,
  mark,
  rowName,
  columnHeading,
  hasRows,
  showRatios,
  onLine,
  onCell,
  gap,
  doubt,
}: Props) {
  const { rows, columns, cells, words, ratios, across, line } = values;
  const [wanted, setCursor] = useState<[number, number]>([0, 0]);
  const inside = (row: number, col: number) => [
    clamp(row, -1, rows.length - 1),
    clamp(col, hasRows ? -1 : 0, columns.length - 1),
  ];
  const cursor = inside(...wanted).join();

  const button = (
    row: number,
    col: number,
    act: () => void,
    text: ComponentChild,
    pressed?: boolean,
  ) => {
    const move = (event: KeyboardEvent) => {
      const along = (less: string, more: string) =>
        Number(event.key === more) - Number(event.key === less);
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      const to = inside(
        row + along("ArrowUp", "ArrowDown"),
        col + along("ArrowLeft", "ArrowRight"),
      );
      (event.target as Element)
        .closest("table")
        ?.querySelector<HTMLElement>(`[data-cell="${to}"]`)
        ?.focus();
    };
    return (
      <button
        type="button"
        tabIndex={cursor === `${row},${col}` ? 0 : -1}
        data-cell={`${row},${col}`}
        aria-pressed={pressed}
        onFocus={() => setCursor([row, col])}
        onKeyDown={move}
        onClick={act}
      >
        {text}
        {showRatios && ratios?.[row]?.[col] && (
          <small>{ratios[row][col].replace(/^≈?/, "$&×")}</small>
        )}
      </button>
    );
  };

  return (
    <div class="scroller">
      <table class="values" aria-label={t.table} data-testid="table">
        <thead>
          <tr>
            <td />
            {columns.map((column, j) => (
              <th key={column} scope="col">
                {button(
                  -1,
                  j,
                  () => onLine(false, j),
                  columnHeading(column),
                  !across && j === line,
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={row}>
              <th scope="row">
                {hasRows ? (
                  button(i, -1, () => onLine(true, i), `${rowName} = ${row}`, across && i === line)
                ) : (
                  <span>
                    {rowName} = {row}
                  </span>
                )}
              </th>
              {columns.map((column, j) => (
                <td
                  key={column}
                  class={classes(
                    (line < 0 ? row === column : (across ? i : j) === line) && "chosen",
                    !cells[i]?.[j] && "muted",
                    !!doubt?.(i, j) && "doubtful",
                  )}
                  data-mark={mark(row, column)}
                  title={doubt?.(i, j) || meaning(mark(row, column))}
                >
                  {button(
                    i,
                    j,
                    () => (onCell ? onCell(row, column) : onLine(across, across ? i : j)),
                    <Value text={cells[i]?.[j] || gap?.(i, j) || ""} words={words} />,
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
