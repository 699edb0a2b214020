import type { Sum } from "../../api/minefield";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/requests";
import { edit } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { shorten } from "../../ui/BigNumber";
import { Card, Columns, QueryError, Result, Scroller } from "../../ui/layout";
import { Board, ClueList, ExactChance, HeatLegend, Impossibility } from "./Board";
import { type PositionFields, placeOf } from "./model";
import { story } from "./story";

const brief = (digits: string) =>
  digits.length > 12 ? `≈${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}` : digits;

function SumOfTerms(sum: Sum) {
  const headings = [story.minesHere, story.layouts, story.mined, story.ways];
  return (
    <>
      {sum.kind === "total" && <p>{story.byTotal}</p>}
      <p>{sum.is_free ? story.free : story.region(sum.region.length, sum.region_clues.length)}</p>
      <p>
        {sum.total === null
          ? story.noTotal
          : story.rest(sum.total, sum.placed, sum.other_regions, sum.other_free)}
      </p>
      <Scroller label={story.layouts}>
        <table class="plain numbers wrapping">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sum.terms.map(({ mines, layouts, mined, rest }) => (
              <tr key={mines}>
                <th scope="row">{mines ?? story.any}</th>
                <td>{brief(layouts)}</td>
                <td>{brief(mined)}</td>
                <td>{brief(rest)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p>{story.sum(shorten(sum.mined, 30, 10), shorten(sum.count, 30, 10))}</p>
    </>
  );
}

function Account({ reason }: { reason: Value<"minefield/explain"> }) {
  if (reason.kind === "given") return <p>{story.given}</p>;
  if (reason.kind !== "clues") return <SumOfTerms {...reason} />;
  return (
    <>
      <p>
        {reason.mine ? story.forcedMine : story.forcedSafe}{" "}
        {reason.irreducible && reason.clues.length > 1 && story.irreducible}
      </p>
      <ClueList {...reason} />
    </>
  );
}

export function MinefieldExplain({
  fields: { input, format, flags, cell },
}: {
  fields: PositionFields;
}) {
  const args = { text: input, format, flags };
  const picture = useQuery("minefield/picture", args);
  const { form, status, heat } = picture.value ?? {};
  const place = placeOf(cell, form?.rows) ??
    heat?.safe[0] ??
    heat?.safest[0] ??
    heat?.mines[0] ?? [0, 0];
  const possible = picture.fresh && (status === "solved" || status === "too_hard");
  const query = useQuery(
    "minefield/explain",
    possible ? { ...args, row: place[0], col: place[1] } : null,
  );
  const reason = query.fresh ? query.value : undefined;
  const clues = reason?.kind === "clues" ? reason : undefined;
  const title = reason && story.title(...place, reason.chance.percent);
  useAnnouncement(title);

  return (
    <Columns>
      <Card>
        <p class="muted">{story.choose}</p>
        <QueryError query={picture} />
        <Result query={picture}>
          {(value) => (
            <Board
              rows={value.form.rows}
              findings={value}
              chosen={place}
              lettered={clues}
              outlined={
                reason && "region" in reason
                  ? reason.region
                  : clues?.clues.flatMap(({ hidden }) => hidden)
              }
              onActivate={(row, col) => edit({ cell: `${row},${col}` })}
            />
          )}
        </Result>
        <HeatLegend />
      </Card>
      <Card title={title} pinned>
        <QueryError query={query} />
        {picture.fresh && picture.value && <Impossibility {...picture.value} />}
        {possible && (
          <Result query={query}>
            {(reason) => (
              <div class="prose" tabIndex={0} data-testid="explanation">
                <Account reason={reason} />
                {query.fresh && <ExactChance place={place} chance={reason.chance} />}
              </div>
            )}
          </Result>
        )}
      </Card>
    </Columns>
  );
}
