// The Explore tab (打表), the same for every puzzle that has a table.
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { facts } from "../../build";
import { type TabPage, tabPage } from "../../puzzles/contract";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver";
import { local, type Translated } from "../../state/language";
import type { Fields } from "../../state/link";
import { edit, openTab } from "../../state/workspace";
import { notify, useAnnouncement } from "../../ui/announce";
import { Button, Checkbox, Select, TextField } from "../../ui/controls";
import { copy, saveAs } from "../../ui/files";
import { whole } from "../../ui/helpers";
import { Card, Columns, QueryError, Result, Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { ModulusField } from "../Solve";
import { Plot } from "./Plot";
import { type Values, ValueTable } from "./ValueTable";
import { t } from "./words";

interface Table extends Values {
  series: {
    variable: string;
    places: string[];
    logs: (number | null)[] | null;
    recurrence: unknown;
    finding: Translated;
  };
  exports: Record<string, string>;
}

interface Setup {
  puzzle: string;
  /** What the numbers in the table are. */
  about(): string;
  /** For a puzzle whose columns are fixed kinds rather than a range to pick. */
  columnHeading?(column: string): string;
  options?: { defaults: Fields; View: ComponentType<{ fields: Fields }> };
}

const ENDINGS: Record<string, string> = { csv: "csv", markdown: "md", cpp: "cpp", python: "py" };

function Export({ puzzle, exports }: { puzzle: string; exports: Record<string, string> }) {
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
        <Button icon="copy" onClick={() => copy(text)}>
          {shared.copy}
        </Button>
        <Button
          icon="download"
          testId="export"
          onClick={() => saveAs(`${puzzle}-table.${ENDINGS[format]}`, text)}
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

function Series({ series, heading }: { series: Table["series"]; heading: string }) {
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

export function exploreTab({ puzzle, about, columnHeading, options }: Setup): TabPage {
  const { axes, across } = facts(puzzle);
  const [rowName = "", columnName] = axes.map(([name]) => name);
  const [rows = "", columns = ""] = axes.map(([, first, last]) => `${first}..${last}`);
  const heading =
    columnHeading ?? ((column: string) => (columnName ? `${columnName} = ${column}` : t.count));
  const defaults = {
    rows,
    columns,
    tableMod: "",
    across: across ? "1" : "",
    line: across ? "3" : "0",
    ratios: "1",
  };

  return tabPage({ ...defaults, ...options?.defaults }, ({ fields }) => {
    const { tableMod, ratios, ...args } = fields;
    const query = useQuery<Table>(puzzle, "explore.table", {
      ...args,
      mod: tableMod,
      across: !!args.across,
      line: whole(args.line),
    });
    const openCase = async (row: string, column: string) => {
      const { value, error } = await ask<{ text: string }>({
        puzzle,
        view: "explore.case",
        args: { row, column },
      });
      if (error) notify(local(error.message));
      else await openTab("solve", { input: value.text, mod: tableMod });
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
                <p class="muted">{t.help}</p>
                <ValueTable
                  values={table}
                  rowName={rowName}
                  columnHeading={heading}
                  showRatios={!!ratios}
                  onLine={(across, line) => edit({ across: across ? "1" : "", line: String(line) })}
                  onCell={openCase}
                />
              </Card>
              <div class="stack">
                <Series
                  series={table.series}
                  heading={
                    table.across
                      ? `${rowName} = ${table.rows[table.line]}`
                      : heading(table.columns[table.line] ?? "")
                  }
                />
                <Export puzzle={puzzle} exports={table.exports} />
              </div>
            </Columns>
          )}
        </Result>
      </div>
    );
  });
}
