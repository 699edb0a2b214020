// The strip, drawn on its side: each column is a cell above its clue.
import type { ComponentChildren } from "preact";
import { Grid } from "../../ui/Grid";
import { classes } from "../../ui/helpers";
import { Icon } from "../../ui/Icon";
import { Legend } from "../../ui/layout";
import { t } from "./words";

export interface Column {
  clue: string;
  /** 1 for a mine, 0 for empty, nothing if not settled. */
  cell?: number;
  above?: string;
  cellClass?: string | false;
  clueClass?: string | false;
}

export function CellMark({ cell }: { cell?: number }) {
  return cell === undefined ? null : <Icon name={cell ? "mine" : "dot"} />;
}

export function StripLegend({ more = [] }: { more?: [ComponentChildren, string][] }) {
  const marks: typeof more = [
    [<CellMark key="mine" cell={1} />, t.mine],
    [<CellMark key="empty" cell={0} />, t.empty],
  ];
  return <Legend items={[...marks, ...more]} />;
}

interface Props {
  columns: Column[];
  /** The index in the whole strip of the first column. */
  start?: number;
  label?: string;
  cluesOnly?: boolean;
  pointedAt?: number;
  class?: string;
  testId?: string;
  onActivate?(index: number): void;
  onKey?(key: string, index: number): boolean;
}

export function Strip({
  columns,
  start = 0,
  label = t.strip,
  cluesOnly,
  pointedAt,
  onActivate,
  onKey,
  ...rest
}: Props) {
  const digits = String(start + columns.length).length;
  const draw = (_: number, offset: number) => {
    const { clue = "", cell, above, cellClass, clueClass } = columns[offset] ?? {};
    const state = cell === undefined ? t.unmarked : cell ? t.mine : t.empty;
    return {
      label: cluesOnly ? clue : `${t.column(state, clue)} ${above ?? ""}`,
      content: (
        <>
          {above !== undefined && <span class="above" data-note={above} />}
          {!cluesOnly && (
            <span
              class={classes(
                "square",
                cell === 1 && "one",
                cell === undefined && "hidden",
                cellClass,
              )}
            >
              <CellMark cell={cell} />
            </span>
          )}
          <span class={classes("square clue", clueClass)}>{clue.length > 2 ? "99+" : clue}</span>
          <span class="index" data-note={start + offset + 1} style={{ "--digits": digits }} />
        </>
      ),
    };
  };
  return (
    <Grid
      rows={1}
      firstColumn={start}
      cols={columns.length}
      label={label}
      cell={draw}
      pointedAt={pointedAt === undefined ? undefined : [0, pointedAt - start]}
      class={classes("strip", rest.class)}
      testId={rest.testId}
      onActivate={onActivate && ((_, offset) => onActivate(start + offset))}
      onKey={onKey && ((key, _, offset) => onKey(key, start + offset))}
    />
  );
}
