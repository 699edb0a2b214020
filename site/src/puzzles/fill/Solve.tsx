import type { Picture, Witness } from "../../api/fill";
import { useQuery } from "../../runtime/query";
import type { Preset } from "../../tabs/Presets";
import { CHOSEN_FOR, useChoices } from "../../tabs/solve/choices";
import { FormFrame, useForm } from "../../tabs/solve/form";
import { Solve } from "../../tabs/solve/Solve";
import { Button, TextField } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { randomSeed, seedIn } from "../../ui/helpers";
import { Result } from "../../ui/layout";
import { Board } from "./Board";
import { t } from "./words";

/** `filling` is the seed that it is drawn from. The field `seed` is Check's. */
const SHOWN = { filling: "0" };
export const SETTINGS = { mod: "", ...SHOWN, ...CHOSEN_FOR };

const preset = (label: string, size: string): Preset => [label, () => ({ input: `${size}\n` })];

const FIGURE: Witness = {
  paths: [
    {
      moves: "RD",
      cells: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      digits: [1, 0, 0],
    },
    {
      moves: "DR",
      cells: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      digits: [1, 1, 0],
    },
  ],
  firstMove: 0,
  firstDigit: null,
};

function Filling({ grid, whole, main }: Picture & { main?: boolean }) {
  return (
    <Figure main={main}>
      <figure>
        <Board grid={grid} label={`${t.filling}: ${grid.replaceAll("/", ", ")}`} testId="filling" />
        <figcaption>
          {t.aboutFilling} {!whole && t.corner}
        </figcaption>
      </figure>
    </Figure>
  );
}

export function Counterexample({ input }: { input: string }) {
  const picture = useQuery("fill/picture", { text: input });
  return <Result query={picture}>{(value) => <Filling {...value} />}</Result>;
}

export function FillSolve({ fields }: { fields: typeof SETTINGS & { input: string } }) {
  const [{ filling }, choose] = useChoices(fields, SHOWN);
  const picture = useQuery("fill/picture", { text: fields.input, seed: seedIn(filling) });
  const {
    model: [n, m] = ["", ""],
    current,
    change,
  } = useForm(fields.input, picture, ([n, m]) => `${n} ${m}\n`);
  return (
    <Solve
      puzzle="fill"
      fields={fields}
      presets={[
        preset(t.sample, "2 2"),
        preset(t.trap, "4 5"),
        preset(t.judgeLimit, "8 1000000"),
        preset(t.huge, "10^18 10^18"),
        preset(t.impossible, "0 3"),
      ]}
      form={
        <FormFrame current={current}>
          <div class="row">
            <TextField label={t.n} value={n} testId="n" onChange={(n) => change([n, m])} />
            <TextField label={t.m} value={m} testId="m" onChange={(m) => change([n, m])} />
          </div>
        </FormFrame>
      }
      statement={
        <>
          <p>{t.statement}</p>
          <Figure>
            <figure>
              <Board grid="10/10" witness={FIGURE} label={t.figure} />
              <figcaption>{t.figure}</figcaption>
            </figure>
          </Figure>
          <p class="muted">{t.format}</p>
        </>
      }
      pictureTitle={t.filling}
      picture={picture}
    >
      {(value) => (
        <>
          <Filling {...value} main />
          <div class="row centre">
            <Button
              icon="dice"
              testId="another"
              onClick={() => choose({ filling: String(randomSeed()) })}
            >
              {t.another}
            </Button>
          </div>
        </>
      )}
    </Solve>
  );
}
