// A table of values with its law, and the growth and the law of the line that is chosen.
import type { Tabulated } from "../../api/explore";
import type { Guess } from "../../api/laws";
import type { Query } from "../../runtime/query";
import { edit } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { classes, whole } from "../../ui/helpers";
import { Card, Columns, QueryError, Result } from "../../ui/layout";
import { CellLegend } from "./cells";
import { Export } from "./Export";
import { Law, type LawExtras } from "./Law";
import { Plot } from "./Plot";
import { type TableProps, ValueTable } from "./ValueTable";
import { t } from "./words";

const DIAGONAL = -1;

/** The field `line`: a row's or a column's place, or the diagonal. */
export const lineIn = (field: string) => whole(field, { min: DIAGONAL, max: 1e6 });

const choose = (across: boolean, line: number) =>
  edit({ across: across ? "1" : "", line: String(line), lit: "line" });

interface Props extends TableProps, LawExtras {
  table: Tabulated;
  help: string;
  /** The field that says whose evidence is lit: "line", or else the whole table's. */
  lit: string;
  /** The law of the whole table, if it is one in two variables. */
  wholeLaw?: Query<Guess>;
  onUseWhole?: LawExtras["onUse"];
}

export function TableView({
  table,
  help,
  lit,
  wholeLaw,
  options,
  onUse,
  onUseWhole = onUse,
  ...rest
}: Props) {
  const { series, across, line } = table;
  const heading =
    line === DIAGONAL
      ? t.diagonal
      : across
        ? `${rest.rowName} = ${table.rows[line]}`
        : rest.columnHeading(table.columns[line] ?? "");
  const ofWhole = (wholeLaw?.fresh && wholeLaw.value?.marks) || {};
  const hasWhole = Object.keys(ofWhole).length > 0;
  const isWholeLit = hasWhole && lit !== "line";
  const marks = isWholeLit ? ofWhole : (series.guess?.marks ?? {});
  const mark = (row: string, column: string) => {
    if (isWholeLit) return marks[`${row},${column}`];
    if (across) return row === table.rows[line] ? marks[column] : undefined;
    return column === (line === DIAGONAL ? row : table.columns[line]) ? marks[row] : undefined;
  };
  return (
    <Columns lean="left">
      <div class="stack">
        <Card title={t.table} staged>
          <p class="muted">{help}</p>
          <ValueTable values={table} mark={mark} onLine={choose} {...rest} />
          <CellLegend words={table.words} marks={marks} />
          <div class="row">
            {hasWhole && (
              <Button pressed={isWholeLit} testId="light-whole" onClick={() => edit({ lit: "" })}>
                {t.wholeTable}
              </Button>
            )}
            {rest.hasRows && table.has_diagonal && (
              <Button
                pressed={line === DIAGONAL}
                testId="diagonal"
                onClick={() => choose(false, DIAGONAL)}
              >
                {t.diagonal}
              </Button>
            )}
          </div>
        </Card>
        {wholeLaw && (
          <div class={classes(lit === "line" && "later")}>
            <Card title={t.wholeLaw}>
              <QueryError query={wholeLaw} />
              <Result query={wholeLaw}>
                {(guess) => (
                  <Law guess={guess} prefix="table-" options={options} onUse={onUseWhole} />
                )}
              </Result>
            </Card>
          </div>
        )}
        <div class="later">
          <Export title={table.title} exports={table.exports} />
        </div>
      </div>
      <div class="stack">
        <Card title={t.lawOf(heading)}>
          {series.guess ? (
            <Law guess={series.guess} options={options} onUse={onUse} />
          ) : (
            <p>{t.noTerms}</p>
          )}
        </Card>
        {!table.words.length && (
          <Card title={t.growth(heading)} staged>
            {series.logs && (
              <Figure main>
                <figure>
                  <Plot {...series} logs={series.logs} />
                  <figcaption>
                    {heading} · {t.plot} {series.logs.includes(null) && t.zeros}
                  </figcaption>
                </figure>
              </Figure>
            )}
            {!series.logs && <p class="muted">{t.noPlot}</p>}
          </Card>
        )}
      </div>
    </Columns>
  );
}
