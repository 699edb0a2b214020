// The Tabulate tab (打表).
import { useEffect, useRef } from "preact/hooks";
import { Job } from "../runtime/jobs/job";
import { useObserved } from "../runtime/observable";
import { useQuery } from "../runtime/solver/query";
import { checksum } from "../state/link";
import { fieldsAt, type Place } from "../state/work";
import { edit, screen } from "../state/workspace";
import { lineIn, TableView } from "../tabs/explore/TableView";
import { t as explore } from "../tabs/explore/words";
import { Button, TextField } from "../ui/controls";
import { Card, Columns, Note, QueryError, Result } from "../ui/layout";
import { Doubts, doubtsByCell } from "./Doubts";
import { Fault, JobProgress } from "./Findings";
import { Frame } from "./Frame";
import { ProgramModulus, stressTest } from "./Guess";
import { Programs } from "./Programs";
import type { Problem } from "./problem";
import { t } from "./words";

const job = new Job<"jobs.tables.tabulate", Problem>();

const roleIn = ({ tabulated }: Problem) => (tabulated === "solution" ? tabulated : "brute");

function fingerprint(problem: Problem): string {
  return checksum(
    [problem[roleIn(problem)], problem.rows, problem.columns, problem.template].join("\0"),
  );
}

export function Tabulate({ fields: problem }: { fields: Problem }) {
  const { columns, template, tableMod, programMod } = problem;
  const role = roleIn(problem);
  const latest = useObserved(job.state);
  const state = latest.running || latest.about?.[role] === problem[role] ? latest : {};
  const { faults = [], done = 0, total = 0 } = state.standing ?? {};
  const text = (state.running && state.standing?.table) || problem.table;
  const line = { across: !!problem.across, line: lineIn(problem.line) };
  const query = useQuery(
    "jobs.tables.table",
    text ? { text, ...line, mod: tableMod, program_mod: programMod } : null,
  );

  // The table lies below the editor, where a new one would go unnoticed.
  const [below, isUnseen] = [useRef<HTMLDivElement>(null), useRef(false)];
  useEffect(() => {
    if (!isUnseen.current || !query.fresh) return;
    isUnseen.current = false;
    below.current?.scrollIntoView({ block: "nearest" });
  });

  const run = async () => {
    const place = screen.value.view as Place;
    const made = (await job.start("jobs.tables.tabulate", { fields: problem }, problem))?.standing;
    if (!made?.done) return;
    isUnseen.current = made.faults.every(({ kind }) => kind === "time_limit");
    // Another problem may have been opened meanwhile.
    if (fieldsAt(place).name === problem.name)
      edit({ table: made.table, tableOf: fingerprint(problem) }, "edit", place);
  };
  const field = (name: "rows" | "columns" | "tableMod", label: string, placeholder = "") => (
    <TextField
      label={label}
      value={problem[name]}
      placeholder={placeholder}
      testId={`own-${name}`}
      onChange={(value) => edit({ [name]: value })}
    />
  );

  return (
    <Frame problem={problem}>
      <Columns>
        <Programs
          problem={problem}
          roles={["brute", "solution"]}
          role={role}
          onRole={(tabulated) => edit({ tabulated })}
          marked={(state.about?.[role] === problem[role] && faults[0]?.line) || 0}
          hasRun={!!state.about}
          onRun={run}
        />
        <Card title={t.ranges}>
          <p>{t.tabulateIntro}</p>
          <div class="row bottom">
            {field("rows", explore.range("n"))}
            {field("columns", explore.range("m"), t.none)}
            {field("tableMod", t.printsModulo, t.exact)}
          </div>
          <label class="field grow">
            <span>{t.template}</span>
            <textarea
              rows={2}
              value={template}
              placeholder={columns.trim() ? "{n} {m}" : "{n}"}
              spellcheck={false}
              data-testid="template"
              onInput={(event) => edit({ template: event.currentTarget.value })}
            />
          </label>
          <Button kind="primary" icon="play" testId="run-tabulate" onClick={run}>
            {t.tabulate}
          </Button>
          <JobProgress
            job={job}
            state={state}
            stage={!!done && [t.filling(done, total), done / total]}
          />
          {faults.map((fault) => (
            <Fault key={fault.kind} fault={fault} />
          ))}
          <QueryError query={query} />
          {text && !state.running && problem.tableOf !== fingerprint(problem) && (
            <Note testId="old-table">{t.oldTable}</Note>
          )}
        </Card>
      </Columns>
      {text && (
        <div ref={below}>
          <Result query={query}>
            {(table) => {
              const hasRows = table.columns.length > 1;
              const gaps = new Map(
                Object.entries({ "": "…", skipped: "–", time_limit: t.tooSlow }),
              );
              return (
                <>
                  <Doubts table={table} stored={state.running ? undefined : text} />
                  <TableView
                    table={table}
                    help={t.tableHelp}
                    rowName="n"
                    columnHeading={(column) => (table.has_columns ? `m = ${column}` : t.value)}
                    hasRows={hasRows}
                    showRatios
                    gap={(row, col) => gaps.get(table.reasons[row]?.[col] ?? "") ?? t.failed}
                    doubt={doubtsByCell(table)}
                    options={<ProgramModulus {...problem} />}
                    onUse={stressTest}
                  />
                </>
              );
            }}
          </Result>
        </div>
      )}
    </Frame>
  );
}
