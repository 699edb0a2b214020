// A position, with its heat map and whatever cells are being pointed at.

import type { Argument, Chance, Findings, Picture } from "../../api/minefield";
import { shorten } from "../../ui/BigNumber";
import { type Cell, Grid } from "../../ui/Grid";
import { classes } from "../../ui/helpers";
import { useAfter } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Legend, Note } from "../../ui/layout";
import type { Handlers } from "../../ui/pointer";
import type { Place } from "./model";
import { t } from "./words";

interface Props extends Handlers {
  rows: string[];
  findings?: Findings | null;
  /** Does `findings` belong to an earlier position? */
  stale?: boolean;
  chosen?: Place;
  outlined?: Place[];
  lettered?: Argument;
  testId?: string;
  onKey?(key: string, row: number, col: number): boolean;
}

const tag = (index: number) => (index < 26 ? String.fromCharCode(65 + index) : "*");
const setOf = (places: Place[] = []) => new Set(places.map(String));

/** How each character of the .mine format, and of a lost game, is drawn. */
export function glyph(character: string): Cell {
  switch (character) {
    case "H":
      return { class: "hidden", label: t.hidden };
    case "S":
      return { class: "hidden safe", label: t.safe, content: <Icon name="tick" /> };
    case "F":
      return { class: "hidden flag", label: t.flag, content: <Icon name="flag" /> };
    case "X":
      return { class: "hidden flag", label: t.wrongFlag, content: <Icon name="cross" /> };
    case "M":
      return { class: "hidden", label: t.mine, content: <Icon name="mine" /> };
    case "?":
      return { class: "fault", label: t.mine, content: <Icon name="mine" /> };
    default:
      return {
        class: `number n${character}`,
        label: character,
        content: character === "0" ? "" : character,
      };
  }
}

export function Board({
  rows,
  findings,
  stale,
  chosen,
  outlined,
  lettered = findings?.why?.conflict,
  ...handlers
}: Props) {
  // Not a delayed transition, as elsewhere: starting hundreds of those takes longer than solving.
  const lagging = useAfter(!!stale, 150);
  const safest = setOf(findings?.heat?.safest);
  const lit = setOf(outlined);
  const tags = new Map(lettered?.clues.map(({ cell }, index) => [String(cell), tag(index)]));

  const withChance = (character: string, label: string, key: string): Cell => {
    const certain = { 0: "safe", 100: "doomed" }[label];
    return {
      class: classes("hidden chance", certain, safest.has(key) && "safest"),
      heat: certain ? undefined : Number(label.replace(/[<>]/, "")) / 100,
      label: `${glyph(character).label}, ${t.percent(label)}${safest.has(key) ? `, ${t.safest}` : ""}`,
      content: (
        <>
          {certain ? (
            <Icon name={label === "0" ? "tick" : "mine"} />
          ) : (
            <span>
              {label}
              <span class="per-cent" data-note="%" />
            </span>
          )}
          {safest.has(key) && <span class="ring" />}
          {character === "F" && (
            <span class="corner">
              <Icon name="flag" />
            </span>
          )}
        </>
      ),
    };
  };

  const cell = (row: number, col: number): Cell => {
    const key = `${row},${col}`;
    const character = rows[row]?.[col] ?? "H";
    const label = "HF".includes(character) && findings?.heat?.labels[row]?.[col];
    const drawn = label ? withChance(character, label, key) : glyph(character);
    const letter = tags.get(key);
    return {
      ...drawn,
      label: letter ? `${drawn.label} (${letter})` : drawn.label,
      class: classes(
        drawn.class,
        lit.has(key) && "region",
        letter && (findings?.why?.conflict ? "fault" : "lit"),
        key === String(chosen) && "chosen",
      ),
      content: letter ? (
        <>
          {drawn.content}
          <span class="corner" data-note={letter} />
        </>
      ) : (
        drawn.content
      ),
    };
  };
  return (
    <Grid
      rows={rows.length}
      cols={rows[0]?.length ?? 0}
      label={t.board}
      cell={cell}
      chosen={chosen}
      class={classes("field-board", lagging && "lagging")}
      testId="board"
      {...handlers}
    />
  );
}

export function HeatLegend() {
  return (
    <Legend
      items={[
        [
          <span key="heat" class="swatch chance" style={{ "--heat": 0.5 }}>
            50
          </span>,
          t.heat,
        ],
        [
          <span key="safe" class="swatch safe">
            <Icon name="tick" />
          </span>,
          t.safe,
        ],
        [
          <span key="mine" class="swatch doomed">
            <Icon name="mine" />
          </span>,
          t.certainMine,
        ],
        [
          <span key="safest" class="swatch safest">
            <span class="ring" />
          </span>,
          t.safest,
        ],
      ]}
    />
  );
}

export function ClueList({ clues, omitted }: Argument) {
  return (
    <ul class="clues" data-testid="clues">
      {clues.slice(0, 26).map(({ cell, number, needs, hidden }, index) => (
        <li key={index}>
          <b>{tag(index)}</b> {t.clue(number, ...cell, needs, hidden.length)}
        </li>
      ))}
      {clues.length > 26 && <li>{t.omitted(clues.length - 26 + omitted)}</li>}
    </ul>
  );
}

export function Impossibility({ why: { conflict, totals } = {}, form }: Picture) {
  const fitting = totals?.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  if (!conflict && !fitting) return null;
  return (
    <Note kind="bad" testId="impossible">
      <p>{fitting ? t.wrongTotal(form.total, shorten(fitting.join(", "), 200, 90)) : t.conflict}</p>
      {conflict && <ClueList {...conflict} />}
    </Note>
  );
}

export function ExactChance({
  place,
  chance: { numerator, denominator },
}: {
  place: Place;
  chance: Chance;
}) {
  const fraction =
    denominator === "1" ? numerator : `${shorten(numerator)}/${shorten(denominator)}`;
  return <Note testId="chance">{t.exact(...place, fraction)}</Note>;
}
