// The Explore tab (打表), the same for every puzzle that has a table.
import type { ComponentType } from "preact";
import type { Programs } from "../../api/laws";
import type { PuzzleId } from "../../api/views";
import { facts } from "../../runtime/build";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver/solver";
import { language, local } from "../../state/language";
import type { Fields } from "../../state/link";
import { type TabPage, tabPage } from "../../state/pages";
import { edit, openOwn, openTab } from "../../state/workspace";
import { notify } from "../../ui/announce";
import { Checkbox, TextField } from "../../ui/controls";
import { useMounted } from "../../ui/hooks";
import { Card, QueryError, Result } from "../../ui/layout";
import { ModulusField } from "../ModulusField";
import { lineIn, TableView } from "./TableView";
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

export function exploreTab({ puzzle, line = 0, about, columnHeading, options }: Setup): TabPage {
  const { axes, across: hasRows } = facts(puzzle);
  const [rowName = "", columnName] = axes.map(([name]) => name);
  const [rows = "", columns = ""] = axes.map(([, first, last]) => `${first}..${last}`);
  const heading =
    columnHeading ?? ((column: string) => (columnName ? `${columnName} = ${column}` : t.count));
  const usual = {
    tableMod: "",
    across: hasRows ? "1" : "",
    line: String(line),
    ratios: "1",
    lit: "",
  };

  return tabPage({ rows, columns }, { ...usual, ...options?.defaults }, ({ fields }) => {
    const { rows, columns, tableMod, across, line, ratios, lit, ...settings } = fields;
    const asked = { puzzle, settings, rows, columns, mod: tableMod, language: language.value };
    const withLine = { ...asked, across: !!across, line: lineIn(line) };
    const query = useQuery("explore.table", withLine);
    const wholeLaw = useQuery("explore.law", hasRows && !query.error ? asked : null);
    const mounted = useMounted();
    const openCase = async (row: string, column: string) => {
      const { value, error } = await ask("explore.case", { puzzle, row, column });
      if (error) notify(local(error.message));
      else if (mounted.current) openTab("solve", { ...settings, input: value.text, mod: tableMod });
    };
    // The judge's tests want the judge's modulus, whatever the table shows.
    const check = async (_shown: string, language: keyof Programs) => {
      const { value, error } = await ask("explore.law", { ...asked, mod: "judge" });
      const code = value?.programs?.[language];
      if (error) notify(local(error.message));
      else if (code && mounted.current) openTab("check", { code }, ["trial", "seed"]);
    };
    const judgeLine = async (_shown: string, language: keyof Programs) => {
      const is_cpp = language === "cpp";
      const { value, error } = await ask("explore.law_problem", { ...withLine, is_cpp });
      if (error) notify(local(error.message));
      else if (mounted.current) openOwn("judge", { ...value });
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
            <TableView
              table={table}
              help={hasRows ? t.help : t.helpColumns}
              wholeLaw={hasRows ? wholeLaw : undefined}
              lit={lit}
              rowName={rowName}
              columnHeading={heading}
              hasRows={hasRows}
              showRatios={!!ratios}
              onCell={openCase}
              onUse={judgeLine}
              onUseWhole={check}
            />
          )}
        </Result>
      </div>
    );
  });
}
