// The frames that views are put in, and the notes that they show.
import { type ComponentChildren, createContext } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trouble } from "../runtime/protocol";
import type { Query } from "../runtime/query";
import { local } from "../state/language";
import { useAnnouncement } from "./announce";
import { Button } from "./controls";
import { classes } from "./helpers";
import { Icon, type IconName } from "./Icon";
import { t } from "./words";

interface Children {
  children: ComponentChildren;
}

/** Side by side on a wide screen. With `lean`, the left side is the wider. */
export function Columns(
  props: Children & { lean?: "left"; onKeyDown?(event: KeyboardEvent): void },
) {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts bubble up from the controls
    <div class={classes("columns", props.lean)} onKeyDown={props.onKeyDown}>
      {props.children}
    </div>
  );
}

interface CardProps extends Children {
  title?: string;
  /** Does it hold the result of acting on a board, and so stay in sight beside it? */
  pinned?: boolean;
  /** Is it shown when the view is presented or embedded? */
  staged?: boolean;
}

export function Card({ title, pinned, staged, children }: CardProps) {
  return (
    <section class={classes("card", pinned && "pinned", staged && "staged")}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Does what is drawn here answer what is now asked? If not, it must not be handed out. */
export const Fresh = createContext(true);

/** Draws a query's last value, dimmed while it is stale. */
export function Result<T>({
  query,
  children,
}: {
  query: Query<T>;
  children(value: T): ComponentChildren;
}) {
  if (query.value === undefined)
    return <p class="placeholder">{query.error ? t.nothingToShow : t.waiting}</p>;
  return (
    <div class={classes("stack", !query.fresh && "stale")} aria-busy={!query.fresh && !query.error}>
      <Fresh.Provider value={query.fresh}>{children(query.value)}</Fresh.Provider>
    </div>
  );
}

const NOTE_ICONS: Record<string, IconName> = { ok: "tick", bad: "warning", info: "hint" };

export function Note({
  kind = "info",
  testId,
  children,
}: Children & { kind?: "ok" | "bad" | "info"; testId?: string }) {
  return (
    <div class={`note ${kind}`}>
      <Icon name={NOTE_ICONS[kind] ?? "hint"} />
      <div data-testid={testId}>{children}</div>
    </div>
  );
}

export function ErrorNote({ trouble, onRetry }: { trouble?: Trouble; onRetry?(): unknown }) {
  useAnnouncement(trouble && local(trouble.message));
  if (!trouble) return null;
  const stopped = trouble.code === "stopped";
  return (
    <Note kind={stopped ? "info" : "bad"}>
      <p class="message" data-testid={stopped ? "stopped" : "error"}>
        {local(trouble.message)}
      </p>
      {onRetry && (
        <Button icon="reset" testId="retry" onClick={onRetry}>
          {t.retry}
        </Button>
      )}
    </Note>
  );
}

/** A query's error. Only one that came from outside Python can be cured by asking again. */
export function QueryError({ query }: { query: Query<unknown> }) {
  return (
    <ErrorNote trouble={query.error} onRetry={query.error?.params ? undefined : query.retry} />
  );
}

/** A small board of `cols` columns, by which to recognise a game. */
export function Thumbnail({
  cols,
  caption,
  children,
}: Children & { cols: number; caption?: string }) {
  return (
    <div class="stack tight thumbnail" data-testid="thumbnail">
      {caption && <p>{caption}</p>}
      <div style={{ "--cols": cols }}>{children}</div>
    </div>
  );
}

export function Legend({ items }: { items: [swatch: ComponentChildren, text: string][] }) {
  return (
    <ul class="legend">
      {items.map(([swatch, text]) => (
        <li key={text}>
          {swatch} {text}
        </li>
      ))}
    </ul>
  );
}

/** A region that can scroll, and so must be reachable by keyboard. `follow` selects a part to keep in sight. */
export function Scroller({
  label,
  follow,
  children,
}: Children & { label: string; follow?: string }) {
  const frame = useRef<HTMLDivElement>(null);
  // Sideways only: scrollIntoView would also pull the page away from the button being pressed.
  useLayoutEffect(() => {
    const part = follow && frame.current?.querySelector(follow)?.getBoundingClientRect();
    if (part)
      frame.current?.scrollBy(part.right + 32 - frame.current.getBoundingClientRect().right, 0);
  });
  return (
    <div ref={frame} class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
