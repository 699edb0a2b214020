// The tables that the explanation shows.
import type { AnswerStep, ScoresStep } from "../../api/fill";
import { Formula } from "../../ui/Formula";
import { classes, range } from "../../ui/helpers";
import { stages, story } from "./story";

function Headings({ names }: { names: (string | number)[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Counts({ table, triples }: { table: number[][]; triples?: boolean[][] }) {
  return (
    <table class="plain numbers">
      <Headings names={["n \\ m", ...range(table[0]?.length ?? 0, 1)]} />
      <tbody>
        {table.map((row, i) => (
          <tr key={i}>
            <th scope="row">{i + 1}</th>
            {row.map((count, j) => (
              <td key={j} class={classes(triples?.[i]?.[j] && "marked")}>
                {count}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Forms({ formulas, case: chosen }: AnswerStep) {
  return (
    <table class="plain">
      <Headings names={[story.when, "f(n, m)"]} />
      <tbody>
        {Object.entries(formulas).map(([name, latex]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class={classes(name === chosen && "marked")}>
              <Formula latex={latex} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Scores(frame: ScoresStep) {
  const names: Record<string, string> = stages;
  return (
    <table class="plain numbers scores">
      <thead>
        <tr>
          <td />
          {[...frame.subtasks, story.total].map((label) => (
            <th key={label} scope="col">
              {label.replace(/(\d), /, "$1,\n")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(frame.stages).map(([stage, points]) => (
          <tr key={stage}>
            <th scope="row">{names[stage]}</th>
            {points.map((won, subtask) => (
              <td key={subtask}>{won || "–"}</td>
            ))}
            <td class="marked">{points.reduce((sum, won) => sum + won)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
