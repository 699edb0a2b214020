import { useState } from "preact/hooks";
import type { Picture } from "../../api/mines";
import { limit } from "../../runtime/build";
import { useQuery } from "../../runtime/query";
import type { Preset } from "../../tabs/Presets";
import { CHOSEN_FOR, useChoices } from "../../tabs/solve/choices";
import { FormFrame, useForm } from "../../tabs/solve/form";
import { Solve } from "../../tabs/solve/Solve";
import { shorten } from "../../ui/BigNumber";
import { NumberField, Pager } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { cycle, range, whole } from "../../ui/helpers";
import { Note, Result } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { Strip, StripLegend } from "./Strip";
import { t } from "./words";

const CHOICES = ["0", "1", "2", "3", "?"];
const FORM_PAGE = 16;

/** `layout` and `cell` count from 0, and `page` from 1. With no page, Python picks one. */
const SHOWN = { layout: "0", page: "", cell: "" };
export const SETTINGS = { mod: "", ...SHOWN, ...CHOSEN_FOR };

const write = (clues: string[]) => `${clues.length}\n${clues.join(" ")}\n`;
const preset = (label: string, clues: () => string): Preset => [
  label,
  () => ({ input: write([...clues()]) }),
];

function ClueForm({ clues, onChange }: { clues: string[]; onChange(clues: string[]): void }) {
  const [wanted, setPage] = useState(1);
  const pages = Math.ceil(clues.length / FORM_PAGE);
  const page = Math.min(wanted, pages);
  const start = (page - 1) * FORM_PAGE;
  const set = (index: number, clue: string) =>
    onChange(clues.map((old, i) => (i === index ? clue : old)));
  return (
    <>
      <p class="label">{t.clues}</p>
      <Strip
        cluesOnly
        label={t.clues}
        testId="clue-form"
        start={start}
        columns={clues.slice(start, start + FORM_PAGE).map((clue) => ({ clue }))}
        onActivate={(index) => set(index, cycle(CHOICES, clues[index] ?? ""))}
        onKey={(key, index) => {
          if (/^[\d?]$/.test(key)) set(index, key);
          return /^[\d?]$/.test(key);
        }}
      />
      {pages > 1 && (
        <Pager
          at={page}
          first={1}
          last={pages}
          label={shared.page(page, pages)}
          onChange={setPage}
          testId="form-page"
        />
      )}
    </>
  );
}

function Layout({ picture, onPick }: { picture: Picture; onPick?(index: number): void }) {
  const { form, start, stop, cells, chances, unmet } = picture;
  const columns = form.slice(start, stop).map((clue, offset) => ({
    clue,
    cell: cells?.[offset],
    above: onPick && chances ? `${chances[offset]?.percent}%` : undefined,
    clueClass: start + offset === unmet && "fault",
  }));
  return (
    <>
      <Figure main={!!onPick}>
        <Strip
          class="large"
          columns={columns}
          start={start}
          testId="layout"
          onActivate={chances ? onPick : undefined}
        />
        <StripLegend />
      </Figure>
      {unmet !== null && (
        <Note kind="bad" testId="unmet">
          {t.unmet(unmet + 1)}
        </Note>
      )}
    </>
  );
}

export function Counterexample({ input }: { input: string }) {
  const picture = useQuery("mines/picture", { text: input });
  return <Result query={picture}>{(value) => <Layout picture={value} />}</Result>;
}

function Statement() {
  const columns = [..."11211"].map((clue, i) => ({
    clue,
    cell: Number("01010"[i]),
    cellClass: i > 0 && i < 4 && "lit",
    clueClass: i === 2 && "lit",
  }));
  return (
    <>
      <p>{t.statement}</p>
      <Figure>
        <figure>
          <Strip columns={columns} label={t.figure} />
          <figcaption>{t.figure}</figcaption>
        </figure>
      </Figure>
      <p class="muted">{t.format}</p>
    </>
  );
}

export function MinesSolve({ fields }: { fields: typeof SETTINGS & { input: string } }) {
  const [shown, choose] = useChoices(fields, SHOWN);
  const view = { page: whole(shown.page), rank: whole(shown.layout) };
  const picked = shown.cell ? whole(shown.cell) : -1;
  const picture = useQuery("mines/picture", { text: fields.input, ...view });
  const { model: clues, current, change } = useForm(fields.input, picture, write);
  const presets = [
    preset(t.sample, () => "11"),
    preset(t.unknowns, () => "1?2??1?21?"),
    preset(t.impossible, () => "1221301"),
    preset(t.judgeSize, () => "1".repeat(10_000)),
    preset(t.huge, () => "?".repeat(1_000_000)),
  ];
  const resize = (length: number) =>
    change(
      range(length).map((i) => clues?.[i] ?? "?"),
      length < (clues?.length ?? 0) ? "wholesale" : "edit",
    );

  return (
    <Solve
      puzzle="mines"
      fields={fields}
      presets={presets}
      form={
        clues && (
          <FormFrame current={current}>
            <ClueForm clues={clues} onChange={change} />
          </FormFrame>
        )
      }
      options={
        clues && (
          <FormFrame current={current}>
            <NumberField
              label={t.length}
              value={clues.length}
              onChange={resize}
              {...limit("mines", "N")}
              testId="length"
            />
          </FormFrame>
        )
      }
      statement={<Statement />}
      pictureTitle={t.layouts}
      picture={picture}
    >
      {(value) => {
        const { page, pages, ranks, all, chances, start, unmet } = value;
        const chance = chances?.[picked - start];
        const label = all ? t.layoutOf(view.rank + 1, String(ranks)) : t.layout(view.rank + 1);
        return (
          <>
            <Layout picture={value} onPick={(cell) => choose({ cell: String(cell) })} />
            {ranks > 0 && (
              <Pager
                at={view.rank}
                first={0}
                last={ranks - 1}
                label={label}
                onChange={(rank) => choose({ layout: String(rank) })}
                testId="rank"
              />
            )}
            {pages > 1 && (
              <Pager
                at={view.page || page}
                first={1}
                last={pages}
                label={shared.page(page, pages)}
                onChange={(page) => choose({ page: String(page) })}
                testId="page"
              />
            )}
            {chance && (
              <Note testId="chance">
                {t.chance(
                  picked + 1,
                  chance.exact
                    .split("/")
                    .map((part) => shorten(part))
                    .join("/"),
                )}
              </Note>
            )}
            {unmet === null && (
              <p class="muted">{chances ? t.aboutChances : t.noChances(value.mostUnknown)}</p>
            )}
          </>
        );
      }}
    </Solve>
  );
}
