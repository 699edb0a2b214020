// What a program read or wrote, shown as it is.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Log } from "../../api/jobs";
import { Scroller } from "../../ui/layout";
import { t } from "./words";

const MOST_SHOWN = 600;
const WHITESPACE: Record<string, string> = { " ": "·", "\t": "→", "\r": "␍", "\n": "↵" };

export function withBlanksShown(text: string) {
  return text.split(/([ \t\r\n])/).map((piece, index) =>
    index % 2 ? (
      <span key={index} class="blank" data-mark={WHITESPACE[piece]}>
        {piece}
      </span>
    ) : (
      piece
    ),
  );
}

interface Props {
  title: string;
  text: string;
  /** The number of a line to mark and bring into view. It may lie just past the end. */
  marked?: number | null;
  testId: string;
}

export function Listing({ title, text, marked, testId }: Props) {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const before = marked ? lines.slice(0, marked - 1).join("") : "";
  const rest = text.slice(before.length, before.length + MOST_SHOWN);
  const line = marked ? (/^.*/.exec(rest)?.[0] ?? "") : "";
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const frame = mark.current?.closest(".scroller");
    const top = (element?: Element | null) => element?.getBoundingClientRect().top ?? 0;
    frame?.scrollBy(0, top(mark.current) - top(frame) - frame.clientHeight / 2);
  }, [text, marked]);
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      <Scroller label={title}>
        <pre class="listing" data-testid={testId} data-empty={text ? undefined : t.nothing}>
          {before.length > MOST_SHOWN && "…"}
          {withBlanksShown(before.slice(-MOST_SHOWN))}
          {marked && text ? <mark ref={mark}>{withBlanksShown(line)}</mark> : null}
          {withBlanksShown(rest.slice(line.length))}
          {text.length > before.length + MOST_SHOWN && "…"}
        </pre>
      </Scroller>
    </div>
  );
}

/** What a program wrote besides its answer. */
export function Logs({ logs }: { logs: Log[] }) {
  return (
    <>
      {logs.map(({ stream, file, text }) => {
        const title = stream === "stderr" ? t.errors : t.notJudged(file || t.printed);
        return (
          <div key={title} class="stack tight">
            <h3>{title}</h3>
            <Scroller label={title}>
              <pre class="listing" data-testid={`log-${stream}`}>
                {text}
              </pre>
            </Scroller>
          </div>
        );
      })}
    </>
  );
}
