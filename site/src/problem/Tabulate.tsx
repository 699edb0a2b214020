// The Tabulate tab (打表).
import { useEffect, useRef } from "preact/hooks";
import { useQuery } from "../runtime/query";
import { language } from "../state/language";
import { checksum } from "../state/link";
import { lineIn, TableView } from "../tabs/explore/TableView";
import { t as explore } from "../tabs/explore/words";
import { Button, TextField } from "../ui/controls";
import { classes } from "../ui/helpers";
import { Card, Columns, Note, QueryError, Result } from "../ui/layout";
import { Doubts, doubtsByCell } from "./Doubts";
import { Fault, JobProgress } from "./Findings";
import { ProgramModulus, stressTest } from "./Guess";
import type { Opened } from "./opened";
import { Programs } from "./Programs";
import type { Problem } from "./problem";
import { Rules } from "./Rules";
import { programs, Runs } from "./results";
import { t } from "./words";

const LIMITS = ["timeLimit", "memoryLimit", "profile", "fileName"] as const;
const DECIDING = [
  ...programs("brute", "solution"),
  ...LIMITS,
  "tabulated",
  "rows",
  "columns",
  "template",
] as const;
const tabulating = new Runs("jobs.tables.tabulate", DECIDING, "result.tabulate");

const roleIn = ({ tabulated }: Problem) => (tabulated === "solution" ? tabulated : "brute");

function fingerprint(problem: Problem): string {
  const parts = [problem[roleIn(problem)], problem.rows, problem.columns, problem.template];
  // Only those that are set, so that a table from before there were any is still up to date.
  const limits = LIMITS.filter((name) => problem[name]).map((name) => name + problem[name]);
  return checksum([...parts, ...limits].join("\0"));
}

export function Tabulate({ own }: { own: Opened }) {
  const { problem } = own;
  const { columns, template, tableMod, programMod } = problem;
  const role = roleIn(problem);
  const state = tabulating.use(own);
  const changes = tabulating.changes(state, own);
  const isOtherLanguage = !!state.about && changes.includes(`${role}Language`);
  const isOld = !state.running && (problem.tableOf !== fingerprint(problem) || isOtherLanguage);
  const { faults = [], done = 0, total = 0 } = state.standing ?? {};
  const text = (state.running && state.standing?.table) || problem.table;
  const line = { across: !!problem.across, line: lineIn(problem.line) };
  const asked = { text, mod: tableMod, program_mod: programMod, language: language.value };
  const query = useQuery("jobs.tables.table", text ? { ...asked, ...line } : null);
  // The search would hold up the worker that drives the run.
  const hasLaw = !state.running && !query.error && !!query.value?.has_columns;
  const wholeLaw = useQuery("jobs.tables.law", text && hasLaw ? asked : null);

  // The table lies below the editor, where a new one would go unnoticed.
  const [below, isUnseen] = [useRef<HTMLDivElement>(null), useRef(false)];
  useEffect(() => {
    if (!isUnseen.current || !query.fresh) return;
    isUnseen.current = false;
    below.current?.scrollIntoView({ block: "nearest" });
  });

  const run = async () => {
    const { standing: made, trouble } = (await tabulating.start(own)) ?? {};
    const { table, unfinished } = own.held();
    // What a stopped run had got is worth keeping, but not at the cost of a finished table.
    if (!made?.done || (trouble && table && !unfinished)) return;
    isUnseen.current = made.faults.every(({ kind }) => kind === "time_limit");
    own.edit({ table: made.table, tableOf: fingerprint(problem), unfinished: trouble ? "1" : "" });
  };
  const field = (name: "rows" | "columns" | "tableMod", label: string, placeholder = "") => (
    <TextField
      label={label}
      value={problem[name]}
      placeholder={placeholder}
      testId={`own-${name}`}
      onChange={(value) => own.edit({ [name]: value })}
    />
  );

  return (
    <>
      <Columns>
        <Programs
          own={own}
          roles={["brute", "solution"]}
          role={role}
          onRole={(tabulated) => own.edit({ tabulated })}
          marked={
            (state.about?.tabulated === problem.tabulated &&
              state.about[role] === problem[role] &&
              faults[0]?.line) ||
            0
          }
          hasRun={!!state.about}
          onRun={run}
        />
        <div class="stack">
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
                onInput={(event) => own.edit({ template: event.currentTarget.value })}
              />
            </label>
            <Button kind="primary" icon="play" testId="run-tabulate" onClick={run}>
              {t.tabulate}
            </Button>
            <JobProgress
              job={tabulating.job(own)}
              state={state}
              stage={!!done && [t.filling(done, total), done / total]}
            />
            {faults.map((fault) => (
              <div key={fault.kind} class={classes(changes.length > 0 && "stale")}>
                <Fault fault={fault} />
              </div>
            ))}
            <QueryError query={query} />
            {text && isOld && <Note testId="old-table">{t.oldTable}</Note>}
          </Card>
          <Rules own={own} limitsOnly />
        </div>
      </Columns>
      {text && (
        <div ref={below} class={classes(isOld && problem.tableOf && "stale")}>
          <Result query={query}>
            {(table) => {
              const hasRows = table.columns.length > 1;
              const gaps = new Map(
                Object.entries({ "": "…", skipped: "–", time_limit: t.tooSlow }),
              );
              return (
                <>
                  <Doubts own={own} table={table} stored={state.running ? undefined : text} />
                  <TableView
                    table={table}
                    help={t.tableHelp}
                    wholeLaw={hasLaw ? wholeLaw : undefined}
                    lit={problem.lit}
                    rowName="n"
                    columnHeading={(column) => (table.has_columns ? `m = ${column}` : t.value)}
                    hasRows={hasRows}
                    showRatios
                    gap={(row, col) => gaps.get(table.reasons[row]?.[col] ?? "") ?? t.failed}
                    doubt={doubtsByCell(table)}
                    options={!table.words.length && <ProgramModulus own={own} />}
                    onUse={(program) => stressTest(own, program)}
                  />
                </>
              );
            }}
          </Result>
        </div>
      )}
    </>
  );
}
