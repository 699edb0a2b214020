// The runs at full size: their times against their sizes, and a row for each.
import type { LargeRow } from "../api/jobs";
import { Job } from "../runtime/jobs/job";
import { useObserved } from "../runtime/observable";
import { local } from "../state/language";
import type { Fields } from "../state/link";
import { Button } from "../ui/controls";
import { saveAs } from "../ui/files";
import { JobProgress } from "./Findings";
import { type Opened, perProblem } from "./opened";
import { Rows } from "./Rows";
import { t } from "./words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 170, 62, 14, 14, 24];
/** Below this, times are mostly chance, and are not blown up to look like a trend. */
const LEAST_HEIGHT_MILLISECONDS = 50;

const remaking = perProblem(() => new Job<"jobs.large", undefined>());

const hasEnded = ({ verdict }: LargeRow) => ["finished", "hazard"].includes(verdict);

/** On plain axes, so that linear time is a line and quadratic time a parabola. */
function Growth({ rows, limit }: { rows: LargeRow[]; limit: number }) {
  const widest = rows.reduce((one, other) => (other.size > one.size ? other : one));
  const slowest = Math.max(LEAST_HEIGHT_MILLISECONDS, ...rows.map((row) => row.milliseconds ?? 0));
  const x = ({ size }: LargeRow) => LEFT + (size / widest.size) * (WIDTH - LEFT - RIGHT);
  const y = (time: number | null) =>
    HEIGHT - BOTTOM - ((time ?? 0) / slowest) * (HEIGHT - TOP - BOTTOM);
  const points = rows.filter(hasEnded).map((row) => `${x(row)},${y(row.milliseconds)}`);
  return (
    <svg
      class="plot growth"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t.growth}
      data-testid="growth"
    >
      {[0, Math.round(slowest / 2), slowest].map((time) => (
        <g key={time} transform={`translate(0 ${y(time)})`}>
          <line x1={LEFT} x2={WIDTH - RIGHT} />
          <text x={LEFT - 6} y={4} text-anchor="end">
            {time} ms
          </text>
        </g>
      ))}
      {limit <= slowest && (
        <g class="limit" transform={`translate(0 ${y(limit)})`}>
          <line x1={LEFT} x2={WIDTH - RIGHT} />
          <text x={LEFT + 4} y={14}>
            {t.theLimit}
          </text>
        </g>
      )}
      <polyline points={points.join(" ")} />
      {rows.map((row) => (
        <g key={row.name} transform={`translate(${x(row)} ${y(row.milliseconds)})`}>
          {hasEnded(row) ? <circle r={3.5} /> : <path d="M-5-5 5 5M-5 5 5-5" />}
        </g>
      ))}
      <text x={LEFT} y={HEIGHT - 6}>
        {t.inputSize}
      </text>
      <text x={WIDTH - RIGHT} y={HEIGHT - 6} text-anchor="end">
        {local(widest.label)}
      </text>
    </svg>
  );
}

interface Props {
  own: Opened;
  rows: LargeRow[];
  /** The time limit. */
  milliseconds: number;
  /** The fields that the rows came from. */
  about: Fields;
}

export function FullSize({ own, rows, milliseconds, about }: Props) {
  const job = remaking(own);
  const state = useObserved(job.state);
  const plotted = rows.filter(({ is_plotted }) => is_plotted);
  const sizes = plotted.map(({ size }) => size);
  const hasTrend = sizes.length > 2 && Math.max(...sizes) >= 4 * Math.min(...sizes);
  const failed = rows.find(({ verdict }) => verdict !== "finished");
  const download = async ({ name, key }: LargeRow) => {
    const ended = await job.start("jobs.large", { fields: about, name, key }, undefined);
    if (ended?.standing && !ended.trouble) saveAs("failing.in", ended.standing.data);
  };
  return (
    <div class="stack tight full-size" data-testid="full-size">
      <h3>{t.atFullSize}</h3>
      {hasTrend && <Growth rows={plotted} limit={milliseconds} />}
      <Rows rows={rows.map((row) => ({ ...row, name: local(row.label) }))} />
      {failed && (
        <div class="row">
          <Button icon="download" testId="download-large" onClick={() => download(failed)}>
            {t.downloadLarge}
          </Button>
        </div>
      )}
      <JobProgress job={job} state={state} />
    </div>
  );
}
