// Students by tests. A heading sorts, and a name opens that student's findings.
import { useState } from "preact/hooks";
import type { Row, Sheet } from "../../api/classes";
import { local } from "../../state/language";
import { classes } from "../../ui/helpers";
import { Scroller } from "../../ui/layout";
import type { Classroom } from "./classroom";
import { Findings } from "./Findings";
import { t } from "./words";

interface Props {
  sheet: Sheet;
  classroom: Classroom;
  chosen?: string;
  onChoose(name?: string): void;
}

interface Column {
  heading: string;
  about?: string;
  text(row: Row): string | number;
  order(row: Row): string | number;
  class?(row: Row): string | false;
}

const toneOf = (mark = "") => (mark === "AC" ? "ok" : /[A-Z]/.test(mark) && "bad");

function columnsOf(tests: string[]): Column[] {
  const measured = (heading: string, of: "milliseconds" | "megabytes"): Column => ({
    heading,
    text: (row) => row[of] ?? "–",
    order: (row) => row[of] ?? -1,
  });
  return [
    {
      heading: t.score,
      text: (row) => row.score_text,
      order: (row) => row.at_least,
      class: () => "score",
    },
    { heading: t.verdict, text: (row) => local(row.headline), order: (row) => row.verdict },
    ...tests.map(
      (about, test): Column => ({
        heading: String(test + 1),
        about,
        text: (row) => row.marks[test] ?? "",
        order: (row) => row.marks[test] ?? "",
        class: (row) => classes("mark", toneOf(row.marks[test])),
      }),
    ),
    measured(t.milliseconds, "milliseconds"),
    measured(t.megabytes, "megabytes"),
  ];
}

const collator = new Intl.Collator("zh", { numeric: true });
const compare = (a: string | number, b: string | number) =>
  typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));

export function Marks({ sheet, classroom, chosen, onChoose }: Props) {
  /** By the column's place; the names are column 0. Until a heading is pressed, the folder's order. */
  const [sorting, setSorting] = useState<{ by: number; down: boolean }>();
  const columns = columnsOf(sheet.tests);
  const order = (sorting && columns[sorting.by - 1]?.order) || ((row: Row) => row.name);
  const rows = [...sheet.students];
  if (sorting) rows.sort((a, b) => compare(order(a), order(b)) * (sorting.down ? -1 : 1));
  const shown = sheet.students.find(({ name }) => name === chosen);

  const heading = ({ heading, about }: Pick<Column, "heading" | "about">, by: number) => {
    const direction = sorting?.by === by && (sorting.down ? "descending" : "ascending");
    // The best scores first, and otherwise from the least.
    const down = sorting?.by === by ? !sorting.down : by === 1;
    return (
      <th key={by} scope="col" aria-sort={direction || undefined}>
        <button
          type="button"
          title={about}
          data-testid={`sort-${by}`}
          onClick={() => setSorting({ by, down })}
        >
          {heading}
          {direction && (sorting?.down ? " ↓" : " ↑")}
        </button>
      </th>
    );
  };
  return (
    <>
      <Scroller label={t.scores}>
        <table class="marks" data-testid="marks">
          <thead>
            <tr>{[{ heading: t.student }, ...columns].map(heading)}</tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name} data-student={row.name} data-verdict={row.verdict}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={row === shown}
                    onClick={() => onChoose(row === shown ? undefined : row.name)}
                  >
                    {row.name}
                  </button>
                </th>
                {columns.map((column, at) => (
                  <td key={at} class={classes(column.class?.(row))}>
                    {column.text(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <details>
        <summary>{t.tests}</summary>
        <ol class="inputs">
          {sheet.tests.map((test, at) => (
            <li key={at}>
              <code>{test}</code>
            </li>
          ))}
        </ol>
      </details>
      {shown && <Findings key={shown.name} row={shown} classroom={classroom} />}
    </>
  );
}
