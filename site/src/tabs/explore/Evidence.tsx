// What Guess read, with the cells that fixed and confirmed its law.
import type { Guessed } from "../../api/explore";
import { Scroller } from "../../ui/layout";
import { CellLegend, Value } from "./cells";
import { t } from "./words";

export function Evidence({ guess }: { guess: Guessed }) {
  const { rows, columns, cells, words, marks } = guess;
  const cell = (key: string, text = "") => {
    const mark = marks[key];
    return (
      <td key={key} data-mark={mark} title={mark && t[mark]}>
        <Value text={text} words={words} />
      </td>
    );
  };
  const isTable = columns.length > 0;
  return (
    <>
      <Scroller label={t.read}>
        <table class="values read" data-testid="evidence">
          <thead>
            <tr>
              <th scope="col">{isTable ? "n \\ m" : "n"}</th>
              {(isTable ? columns : rows).map((place) => (
                <th key={place} scope="col">
                  {place}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {isTable ? (
              rows.map((row, i) => (
                <tr key={row}>
                  <th scope="row">{row}</th>
                  {columns.map((column, j) => cell(`${row},${column}`, cells[i]?.[j]))}
                </tr>
              ))
            ) : (
              <tr>
                <th scope="row">a(n)</th>
                {rows.map((row, i) => cell(row, cells[i]?.[0]))}
              </tr>
            )}
          </tbody>
        </table>
      </Scroller>
      <CellLegend words={words} marks={marks} />
    </>
  );
}
