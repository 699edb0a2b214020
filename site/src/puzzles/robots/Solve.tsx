import type { Picture } from "../../api/robots";
import { useQuery } from "../../runtime/query";
import { edit } from "../../state/workspace";
import type { Preset } from "../../tabs/Presets";
import { FormFrame, useForm } from "../../tabs/solve/form";
import { Solve } from "../../tabs/solve/Solve";
import { Pager, TextField } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { whole } from "../../ui/helpers";
import { Result } from "../../ui/layout";
import { Board, GridField, Walks } from "./Board";
import { t } from "./words";

const write = (queries: string[]) => `${queries.join("\n")}\n`;
const preset = (label: string, queries: string, grid = ""): Preset => [
  label,
  () => ({ input: write(queries.split(" ")), grid }),
];

function AllWalks({ form, board, query, walks, modulus, main }: Picture & { main?: boolean }) {
  return (
    <Figure main={main}>
      <div class="multiples" style={{ "--cols": board[1] }} data-testid="walks">
        {walks.map((counts, robot) => (
          <Walks key={robot} shape={board} robot={robot} counts={counts} />
        ))}
      </div>
      <p class="muted">
        {t.aboutWalks(form[query] ?? "")} {modulus && t.reduced(modulus)}
      </p>
    </Figure>
  );
}

export function Counterexample({ input }: { input: string }) {
  const picture = useQuery("robots/picture", { text: input });
  return <Result query={picture}>{(value) => <AllWalks {...value} />}</Result>;
}

export function RobotsSolve({
  fields,
}: {
  fields: Record<"input" | "mod" | "grid" | "query", string>;
}) {
  // It outlasts a change of input, since the form changes the input to edit this very query.
  const wanted = whole(fields.query);
  const picture = useQuery("robots/picture", {
    text: fields.input,
    grid: fields.grid,
    query: wanted,
  });
  const { model: queries = [], current, change } = useForm(fields.input, picture, write);
  const query = Math.min(wanted, queries.length - 1);
  const setSteps = (steps: string) =>
    change(queries.map((old, index) => (index === query ? steps : old)));
  return (
    <Solve
      puzzle="robots"
      fields={fields}
      settings={{ grid: fields.grid }}
      presets={[
        preset(t.firstFew, "0 1 2 3 4"),
        preset(t.judgeLimit, "100"),
        preset(t.larger, "2", "3x3"),
        preset(t.huge, "10^18"),
        preset(t.impossible, "2", "5x5"),
      ]}
      form={
        <div class="row bottom">
          <FormFrame current={current}>
            <TextField
              label={t.steps}
              value={queries[query] ?? ""}
              testId="steps"
              onChange={setSteps}
            />
          </FormFrame>
          <GridField fields={fields} />
          {queries.length > 1 && (
            <Pager
              at={query}
              first={0}
              last={queries.length - 1}
              label={t.query(query + 1, queries.length)}
              onChange={(query) => edit({ query: String(query) })}
              testId="query"
            />
          )}
        </div>
      }
      statement={
        <>
          <p>{t.statement}</p>
          <Figure>
            <figure>
              <Board shape={[2, 2]} cells={[0, 1, 2, 3]} mover={0} lit={[0, 1, 2]} />
              <figcaption>{t.figure}</figcaption>
            </figure>
          </Figure>
          <p class="muted">{t.format}</p>
        </>
      }
      pictureTitle={t.walks}
      picture={picture}
    >
      {(value) => <AllWalks {...value} main />}
    </Solve>
  );
}
