// A table of students. A heading sorts, and a name or a problem's score opens the findings.
import type { Row } from "../../api/classes";
import { classes } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import type { Column, Sorting } from "./columns";
import { t } from "./words";

interface Props {
  rows: Row[];
  columns: Column[];
  verdictOf(row: Row): string | undefined;
  sorting?: Sorting;
  onSort(sorting: Sorting): void;
  chosen?: string;
  onChoose(student?: string, problem?: string): void;
}

export function Marks({ rows, columns, verdictOf, sorting, onSort, chosen, onChoose }: Props) {
  const heading = ({ heading, about, isScore }: Partial<Column>, by: number) => {
    const direction = sorting?.by === by && (sorting.down ? "descending" : "ascending");
    const down = sorting?.by === by ? !sorting.down : !!isScore;
    return (
      <th key={by} scope="col" aria-sort={direction || undefined}>
        <button
          type="button"
          title={about}
          data-testid={`sort-${by}`}
          onClick={() => onSort({ by, down })}
        >
          {heading}
          {direction && (sorting?.down ? " ↓" : " ↑")}
        </button>
      </th>
    );
  };
  const cell = (row: Row, column: Column, at: number) => (
    <td key={at} class={classes(column.class?.(row))} data-problem={column.opens}>
      {column.opens ? (
        <button type="button" onClick={() => onChoose(row.name, column.opens)}>
          {column.text(row)}
        </button>
      ) : (
        column.text(row)
      )}
    </td>
  );
  return (
    <Scroller label={t.scores}>
      <table class="marks" data-testid="marks">
        <thead>
          <tr>{[{ heading: t.student }, ...columns].map(heading)}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} data-student={row.name} data-verdict={verdictOf(row)}>
              <th scope="row">
                <button
                  type="button"
                  title={row.name}
                  aria-pressed={row.name === chosen}
                  onClick={() => onChoose(row.name === chosen ? undefined : row.name)}
                >
                  {row.name}
                </button>
              </th>
              {columns.map((column, at) => cell(row, column, at))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
