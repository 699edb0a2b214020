import { useEffect, useRef } from "preact/hooks";
import type { Sum } from "../../api/minefield";
import { useQuery } from "../../runtime/query";
import type { Value } from "../../runtime/solver/requests";
import { edit } from "../../state/workspace";
import { MarkdownButtons } from "../../tabs/explain/MarkdownButtons";
import { escaped } from "../../tabs/explain/markdown";
import { useAnnouncement } from "../../ui/announce";
import { shorten } from "../../ui/BigNumber";
import { Figure } from "../../ui/figure/Figure";
import { svgOf } from "../../ui/figure/picture";
import { Card, Columns, Fresh, QueryError, Result, Scroller } from "../../ui/layout";
import { PresentButton } from "../../ui/Present";
import { Board, ClueList, ExactChance, HeatLegend, Impossibility } from "./Board";
import { type Place, type PositionFields, placeOf } from "./model";
import { story } from "./story";

const brief = (digits: string) =>
  digits.length > 12 ? `≈${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}` : digits;

function SumOfTerms(sum: Sum) {
  const headings = [story.minesHere, story.layouts, story.mined, story.ways];
  return (
    <>
      {sum.kind === "total" && <p>{story.byTotal}</p>}
      <p class="detail">
        {sum.is_free ? story.free : story.region(sum.region.length, sum.region_clues.length)}
      </p>
      <p class="detail">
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
      <p>{reason.mine ? story.forcedMine : story.forcedSafe}</p>
      <ClueList {...reason} />
      {reason.irreducible && reason.clues.length > 1 && <p>{story.irreducible}</p>}
    </>
  );
}

/** A paragraph, an item or the table of an account, as it was drawn. */
function asMarkdown(part: Element): string {
  const text = (element: Element) => escaped(element.textContent ?? "");
  if (!(part instanceof HTMLTableElement))
    return part.matches("li") ? `- ${text(part)}` : text(part);
  const [head = [], ...rows] = [...part.rows].map(({ cells }) => [...cells].map(text));
  return [head, head.map(() => "---:"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const choose = (cell: Place) => edit({ cell: String(cell) });

let isBoardAwaited = false;

/** For a button that opens this tab. On a phone the board would start out under the explanation. */
export function awaitBoard(): void {
  isBoardAwaited = true;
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
  useEffect(() => {
    if (!isBoardAwaited || !picture.value) return;
    isBoardAwaited = false;
    document.querySelector(".staged .board")?.scrollIntoView({ block: "nearest" });
  }, [picture.value]);

  const figure = picture.value && (
    <>
      <Board
        rows={picture.value.form.rows}
        findings={picture.value}
        chosen={place}
        lettered={clues}
        outlined={
          reason && "region" in reason
            ? reason.region
            : clues?.clues.flatMap(({ hidden }) => hidden)
        }
        onActivate={(...cell) => choose(cell)}
      />
      <HeatLegend />
    </>
  );
  const account = useRef<HTMLDivElement>(null);
  const markdown = async () => [
    `## ${escaped(title ?? "")}`,
    { svg: svgOf(figure), about: title ?? "" },
    ...[...(account.current?.querySelectorAll("p, li, table, .note") ?? [])].map(asMarkdown),
  ];
  // A clicker goes through the cells that have a chance, in reading order.
  const undecided = (heat?.labels ?? []).flatMap((labels, row) =>
    labels.flatMap((label, col): Place[] => (label ? [[row, col]] : [])),
  );
  const order = ([row, col]: Place) => row - place[0] || col - place[1];
  const before = undecided.findLast((other) => order(other) < 0);
  const after = undecided.find((other) => order(other) > 0);

  return (
    <Columns>
      <Card>
        <p class="muted">{story.choose}</p>
        <QueryError query={picture} />
        <Result query={picture}>
          {() => (
            <div data-testid="figure">
              <Figure main>{figure}</Figure>
            </div>
          )}
        </Result>
        <div class="row staged">
          <PresentButton
            back={before && (() => choose(before))}
            forward={after && (() => choose(after))}
          />
          <div class="row tools takeaway">
            <Fresh.Provider value={!!reason}>
              <MarkdownButtons input={input} body={markdown} />
            </Fresh.Provider>
          </div>
        </div>
      </Card>
      <Card title={title} pinned staged>
        <QueryError query={query} />
        {picture.fresh && picture.value && <Impossibility {...picture.value} />}
        {possible && (
          <Result query={query}>
            {(reason) => (
              <div ref={account} class="prose" tabIndex={0} data-testid="explanation">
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
