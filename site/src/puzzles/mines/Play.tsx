import { useEffect, useState } from "preact/hooks";
import type { Correction, Inference } from "../../api/mines";
import { limit } from "../../runtime/build";
import type { Trouble } from "../../runtime/protocol";
import { useQuery } from "../../runtime/query";
import { ask } from "../../runtime/solver/solver";
import { undoHere } from "../../state/undo";
import { edit } from "../../state/workspace";
import { useAnnouncement } from "../../ui/announce";
import { Button, NumberField, Select, UndoButtons } from "../../ui/controls";
import { Figure } from "../../ui/figure/Figure";
import { cycle, randomSeed, replaceAt, whole } from "../../ui/helpers";
import { useStateFor } from "../../ui/hooks";
import { Card, Columns, ErrorNote, Note, QueryError, Result, Thumbnail } from "../../ui/layout";
import { PresentButton } from "../../ui/Present";
import { t as shared } from "../../ui/words";
import { type Column, Strip, StripLegend } from "./Strip";
import { t } from "./words";

const KEYS: Record<string, string> = { 1: "1", m: "1", 0: "0", backspace: ".", delete: "." };

function reasonFor(hint: Correction | Inference): string {
  if (hint.reason === "wrong") return t.hintWrong(hint.cell + 1);
  const { reason, cell, value, first, last } = hint;
  if (reason === "chain")
    return (value ? t.hintChainMine : t.hintChainEmpty)(cell + 1, first + 1, last + 1);
  return (reason === "full" ? t.hintFull : t.hintShort)(cell + 1, first + 1);
}

function columnsOf(clues: string, marks: string): Column[] {
  return [...clues.slice(0, limit("mines", "size").max)].map((clue, i) => ({
    clue,
    cell: marks[i] === "." ? undefined : Number(marks[i]),
  }));
}

export function GamePreview({ fields }: { fields: Record<"clues" | "marks", string> }) {
  const columns = columnsOf(fields.clues, fields.marks);
  return (
    <Thumbnail cols={columns.length}>
      <Strip columns={columns} />
    </Thumbnail>
  );
}

export function MinesPlay({
  fields,
}: {
  fields: Record<"size" | "level" | "clues" | "marks", string>;
}) {
  const { clues, marks } = fields;
  const levels = { easy: t.easy, medium: t.medium, hard: t.hard };
  const level = Object.hasOwn(levels, fields.level) ? fields.level : "easy";
  const sizes = limit("mines", "size");
  const size = whole(fields.size, sizes);
  const history = undoHere();
  const [trouble, setTrouble] = useState<Trouble>();
  const [wantsHint, setWantsHint] = useStateFor(clues + marks, false);
  const review = useQuery("mines/review", clues ? { clues, marks } : null);
  const hints = useQuery("mines/hint", wantsHint ? { clues, marks } : null);
  const hint = hints.fresh && hints.value?.reason !== "done" ? hints.value : undefined;

  const deal = async (apply: typeof history.change, signal?: AbortSignal) => {
    const { value, error } = await ask("mines/deal", { size, level, seed: randomSeed() }, signal);
    if (signal?.aborted) return;
    setTrouble(error);
    if (value) apply({ clues: value.clues, marks: value.marks }, "example");
  };
  // Only the lack of a game deals one unasked.
  useEffect(() => {
    const wanted = new AbortController();
    if (!clues) void deal(history.extend, wanted.signal);
    return () => wanted.abort();
  }, [clues]);

  const mark = (index: number, value: string) =>
    history.change({ marks: replaceAt(marks, index, value) });
  const columns = columnsOf(clues, marks).map((column, i) => ({
    ...column,
    cellClass: i === hint?.cell && (hint.reason === "wrong" ? "fault" : "lit"),
    clueClass: hint && hint.reason !== "wrong" && i >= hint.first && i <= hint.last && "lit",
  }));
  const { wrong = 0, left = 0 } = review.value ?? {};
  const standing = wrong ? t.mistaken(wrong) : left ? t.correct(left) : t.solved;
  const followHint =
    (wrong > 0 || left > 0) &&
    (() => (hint ? mark(hint.cell, String(hint.value)) : setWantsHint(true)));
  useAnnouncement(hint ? reasonFor(hint) : review.fresh && standing);

  return (
    <Columns lean="left" onKeyDown={history.onKeyDown}>
      <Card>
        <div class="row bottom">
          <NumberField
            label={t.length}
            value={size}
            {...sizes}
            testId="size"
            onChange={(size) => edit({ size: String(size) })}
          />
          <Select
            label={t.level}
            value={level}
            options={levels}
            testId="level"
            onChange={(level) => edit({ level })}
          />
          <Button icon="dice" testId="new-game" onClick={() => deal(history.change)}>
            {t.newGame}
          </Button>
        </div>
        {!clues && <p class="placeholder">{shared.waiting}</p>}
        {clues && (
          <Figure main>
            <Strip
              class="large"
              testId="board"
              columns={columns}
              pointedAt={hint?.cell}
              onActivate={(index) => mark(index, cycle([".", "1", "0"], marks[index] ?? "."))}
              onKey={(key, index) => {
                const value = KEYS[key];
                if (value) mark(index, value);
                return !!value;
              }}
            />
            <StripLegend />
          </Figure>
        )}
        <div class="row staged">
          <UndoButtons
            history={history}
            onReset={() => history.change({ marks: ".".repeat(clues.length) }, "example")}
          />
          <PresentButton back={history.undo} forward={history.redo ?? followHint} />
        </div>
        <p class="muted">{t.howToPlay}</p>
      </Card>
      <Card title={t.progress} pinned staged>
        <ErrorNote trouble={trouble} />
        <QueryError query={review} />
        <Result query={review}>
          {() => (
            <Note kind={wrong ? "bad" : "ok"} testId="standing">
              {standing}
            </Note>
          )}
        </Result>
        <div class="row">
          {/* One button does both, so that the focus stays put from hint to hint. */}
          <Button
            icon={hint ? "tick" : "hint"}
            kind="primary"
            testId="hint"
            once
            onClick={followHint}
          >
            {hint ? t.apply : t.hint}
          </Button>
        </div>
        {hint && <Note testId="reason">{reasonFor(hint)}</Note>}
      </Card>
    </Columns>
  );
}
