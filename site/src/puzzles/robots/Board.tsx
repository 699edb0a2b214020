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
  /** Draw where each robot came from, one step after the start. */
  trails?: boolean;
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
  trails,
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
      content: numbered && <span class="corner">{cell}</span>,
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
  const centre = (cell: number) => [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
  return (
    <Grid
      rows={rows}
      cols={cols}
      label={t.board}
      cell={describe}
      {...rest}
      onActivate={onPick && ((row, col) => onPick(row * cols + col))}
    >
      {trails && (
        <svg class="trails" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
          {cells.map((cell, robot) => (
            <path key={robot} d={`M${centre(robot)}L${centre(cell)}`} />
          ))}
        </svg>
      )}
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

/** A count on each cell. `mark` gives a cell's classes. */
export function Counts(props: {
  shape: Shape;
  label: string;
  counts: string[];
  mark(cell: number): string | false;
  numbered?: boolean;
}) {
  const {
    shape: [rows, cols],
    label,
    counts,
    mark,
    numbered,
  } = props;
  const long = counts.some((count) => count.length > 4);
  const draw = (row: number, col: number) => {
    const cell = row * cols + col;
    return {
      content: (
        <>
          {numbered && <span class="corner" data-note={cell} />}
          {counts[cell]}
        </>
      ),
      class: classes(mark(cell), counts[cell] !== "0" && "some"),
    };
  };
  return (
    <Grid
      rows={rows}
      cols={cols}
      label={`${label}: ${counts.join(", ")}`}
      cell={draw}
      class={classes("counts", long && "long")}
    />
  );
}

export function Walks({ robot, ...board }: { shape: Shape; robot: number; counts: string[] }) {
  const caption = t.walksOf(letter(robot));
  return (
    <figure>
      <Counts {...board} label={caption} mark={(cell) => cell === robot && "lit"} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
