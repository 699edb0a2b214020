// The Explore tab (打表), the same for every puzzle that has a table.
import type { ComponentType } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Series } from "../../api/explore";
import type { PuzzleId } from "../../api/views";
import { facts } from "../../runtime/build";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver";
import { local } from "../../state/language";
import type { Fields } from "../../state/link";
import { type TabPage, tabPage } from "../../state/pages";
import { edit, openTab } from "../../state/workspace";
import { notify, useAnnouncement } from "../../ui/announce";
import { Button, Checkbox, Select, TextField } from "../../ui/controls";
import { copy, saveAs } from "../../ui/files";
import { whole } from "../../ui/helpers";
import { useMounted } from "../../ui/hooks";
import { Card, Columns, Fresh, QueryError, Result, Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { ModulusField } from "../ModulusField";
import { Plot } from "./Plot";
import { ValueTable } from "./ValueTable";
import { t } from "./words";

interface Setup {
  puzzle: PuzzleId;
  /** The row or column, counted from 0, that is studied first. */
  line?: number;
  /** What the numbers in the table are. */
  about(): string;
  /** For a puzzle whose columns are fixed kinds rather than a range to pick. */
  columnHeading?(column: string): string;
  options?: { defaults: Fields; View: ComponentType<{ fields: Fields }> };
}

const ENDINGS: Record<string, string> = { csv: "csv", markdown: "md", cpp: "cpp", python: "py" };

function Export({ title, exports }: { title: string; exports: Record<string, string> }) {
  const fresh = useContext(Fresh);
  const [format, setFormat] = useState("csv");
  const text = exports[format] ?? "";
  const formats = { csv: "CSV", markdown: "Markdown", cpp: t.cpp, python: t.python };
  return (
    <Card title={t.export}>
      <div class="row bottom">
        <Select
          label={t.format}
          value={format}
          options={formats}
          onChange={setFormat}
          testId="export-format"
        />
        <Button icon="copy" testId="export-copy" onClick={fresh && (() => copy(text))}>
          {shared.copy}
        </Button>
        <Button
          icon="download"
          testId="export"
          onClick={
            fresh && (() => saveAs(`${title.replace(" ", "-")}-table.${ENDINGS[format]}`, text))
          }
        >
          {shared.download}
        </Button>
      </div>
      <Scroller label={t.export}>
        <pre class="listing">{text.length > 2000 ? `${text.slice(0, 2000)}…` : text}</pre>
      </Scroller>
    </Card>
  );
}

function Growth({ series, heading }: { series: Series; heading: string }) {
  useAnnouncement(local(series.finding));
  return (
    <Card title={t.growth(heading)}>
      {series.logs && <Plot {...series} logs={series.logs} />}
      <p class="muted">
        {series.logs ? t.plot : t.noPlot} {series.logs?.includes(null) && t.zeros}
      </p>
      <h3>{t.recurrence}</h3>
      <p class="finding" data-testid="recurrence">
        {local(series.finding)}
      </p>
      {!!series.recurrence && <p class="muted">{t.caveat}</p>}
    </Card>
  );
}

export function exploreTab({ puzzle, line = 0, about, columnHeading, options }: Setup): TabPage {
  const { axes, across: hasRows } = facts(puzzle);
  const [rowName = "", columnName] = axes.map(([name]) => name);
  const [rows = "", columns = ""] = axes.map(([, first, last]) => `${first}..${last}`);
  const heading =
    columnHeading ?? ((column: string) => (columnName ? `${columnName} = ${column}` : t.count));
  const usual = { tableMod: "", across: hasRows ? "1" : "", line: String(line), ratios: "1" };

  return tabPage({ rows, columns }, { ...usual, ...options?.defaults }, ({ fields }) => {
    const { rows, columns, tableMod, across, line, ratios, ...settings } = fields;
    const query = useQuery("explore.table", {
      puzzle,
      settings,
      rows,
      columns,
      mod: tableMod,
      across: !!across,
      line: whole(line),
    });
    const mounted = useMounted();
    const openCase = async (row: string, column: string) => {
      const { value, error } = await ask("explore.case", { puzzle, row, column });
      if (error) notify(local(error.message));
      else if (mounted.current) openTab("solve", { ...settings, input: value.text, mod: tableMod });
    };
    return (
      <div class="stack">
        <Card>
          <p>{about()}</p>
          <div class="row bottom">
            <TextField
              label={t.range(rowName)}
              value={fields.rows}
              testId="table-rows"
              onChange={(rows) => edit({ rows })}
            />
            {columnName && !columnHeading && (
              <TextField
                label={t.range(columnName)}
                value={fields.columns}
                testId="table-columns"
                onChange={(columns) => edit({ columns })}
              />
            )}
            {options && <options.View fields={fields} />}
            <ModulusField name="tableMod" value={tableMod} />
            <Checkbox
              label={t.ratios}
              value={!!ratios}
              onChange={(on) => edit({ ratios: on ? "1" : "" })}
            />
          </div>
          <QueryError query={query} />
        </Card>
        <Result query={query}>
          {(table) => (
            <Columns lean="left">
              <Card title={t.table}>
                <p class="muted">{hasRows ? t.help : t.helpColumns}</p>
                <ValueTable
                  values={table}
                  rowName={rowName}
                  columnHeading={heading}
                  hasRows={hasRows}
                  showRatios={!!ratios}
                  onLine={(across, line) => edit({ across: across ? "1" : "", line: String(line) })}
                  onCell={openCase}
                />
              </Card>
              <div class="stack">
                <Growth
                  series={table.series}
                  heading={
                    table.across
                      ? `${rowName} = ${table.rows[table.line]}`
                      : heading(table.columns[table.line] ?? "")
                  }
                />
                <Export title={table.title} exports={table.exports} />
              </div>
            </Columns>
          )}
        </Result>
      </div>
    );
  });
}
