// A table of values, with the growth and the law of the line that is chosen.
import type { Tabulated } from "../../api/explore";
import { edit } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { whole } from "../../ui/helpers";
import { Card, Columns } from "../../ui/layout";
import { Export } from "./Export";
import { Law, type LawExtras } from "./Law";
import { Plot } from "./Plot";
import { type TableProps, ValueTable } from "./ValueTable";
import { t } from "./words";

const DIAGONAL = -1;

/** The field `line`: a row's or a column's place, or the diagonal. */
export const lineIn = (field: string) => whole(field, { min: DIAGONAL, max: 1e6 });

const choose = (across: boolean, line: number) =>
  edit({ across: across ? "1" : "", line: String(line) });

type Props = TableProps & LawExtras & { table: Tabulated; help: string };

export function TableView({ table, help, options, onUse, ...rest }: Props) {
  const { series, across, line } = table;
  const heading =
    line === DIAGONAL
      ? t.diagonal
      : across
        ? `${rest.rowName} = ${table.rows[line]}`
        : rest.columnHeading(table.columns[line] ?? "");
  return (
    <Columns lean="left">
      <div class="stack">
        <Card title={t.table} staged>
          <p class="muted">{help}</p>
          <ValueTable values={table} onLine={choose} {...rest} />
          {rest.hasRows && table.has_diagonal && (
            <Button
              pressed={line === DIAGONAL}
              testId="diagonal"
              onClick={() => choose(false, DIAGONAL)}
            >
              {t.diagonal}
            </Button>
          )}
        </Card>
        <Export title={table.title} exports={table.exports} />
      </div>
      <div class="stack">
        <Card title={t.lawOf(heading)}>
          {series.guess ? (
            <Law guess={series.guess} options={options} onUse={onUse} />
          ) : (
            <p>{t.noTerms}</p>
          )}
        </Card>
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
      </div>
    </Columns>
  );
}
