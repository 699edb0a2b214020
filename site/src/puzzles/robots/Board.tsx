// The board with robots on it, or with one robot's walk counts.
import type { Board as Shape } from "../../api/robots";
import type { Fields } from "../../state/link";
import { edit } from "../../state/workspace";
import { TextField } from "../../ui/controls";
import { Grid } from "../../ui/Grid";
import { classes } from "../../ui/helpers";
import { t } from "./words";

export type { Shape };

export function letter(robot: number): string {
  return String.fromCharCode(65 + robot);
}

export function GridField({ fields }: { fields: Fields }) {
  return (
    <TextField
      label={t.grid}
      value={fields.grid ?? ""}
      placeholder="2x2"
      testId="grid"
      onChange={(grid) => edit({ grid })}
    />
  );
}

interface Props {
  shape: Shape;
  /** The cell of each robot. */
  cells: number[];
  mover?: number | null;
  lit?: number[];
  numbered?: boolean;
  class?: string;
  testId?: string;
  onPick?(cell: number): void;
}

export function Board({
  shape: [rows, cols],
  cells,
  mover,
  lit = [],
  numbered,
  onPick,
  ...rest
}: Props) {
  const robotsOn = (cell: number) => cells.flatMap((at, robot) => (at === cell ? [robot] : []));
  const describe = (row: number, col: number) => {
    const cell = row * cols + col;
    const who = robotsOn(cell).map(letter).join(" ") || t.nobody;
    return {
      class: classes(lit.includes(cell) && "lit"),
      label: lit.includes(cell) ? t.reachable(who) : who,
      content: numbered && <span class="corner">{cell + 1}</span>,
    };
  };
  // Robots that share a cell stand in a small square array.
  const place = (robot: number, cell: number) => {
    const crowd = robotsOn(cell);
    const side = Math.ceil(Math.sqrt(crowd.length));
    const rank = crowd.indexOf(robot);
    return {
      "--x": (cell % cols) + ((rank % side) + 0.5) / side,
      "--y":
        Math.floor(cell / cols) + (Math.floor(rank / side) + 0.5) / Math.ceil(crowd.length / side),
      "--size": side > 1 ? 0.84 / side : 0.58,
      "--hue": (215 + robot * 137.5) % 360,
    };
  };
  return (
    <Grid
      rows={rows}
      cols={cols}
      label={t.board}
      cell={describe}
      {...rest}
      onActivate={onPick && ((row, col) => onPick(row * cols + col))}
    >
      {cells.map((cell, robot) => (
        <span
          key={robot}
          class={classes("robot", robot === mover && "mover")}
          style={place(robot, cell)}
        >
          {letter(robot)}
        </span>
      ))}
    </Grid>
  );
}

export function Walks({
  shape: [rows, cols],
  robot,
  counts,
  large,
}: {
  shape: Shape;
  robot: number;
  counts: string[];
  large?: boolean;
}) {
  const long = counts.some((count) => count.length > 4);
  const cell = (row: number, col: number) => {
    const count = counts[row * cols + col];
    return {
      content: count,
      class: classes(row * cols + col === robot && "lit", count !== "0" && "some"),
    };
  };
  const caption = t.walksOf(letter(robot));
  return (
    <figure>
      <Grid
        rows={rows}
        cols={cols}
        label={`${caption}: ${counts.join(", ")}`}
        cell={cell}
        class={classes("counts", large && "roomy-cells", long && "long")}
      />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
