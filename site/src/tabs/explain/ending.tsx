// The slides that every explanation ends with.
import type { ComponentChildren } from "preact";
import type { Pitfall } from "../../api/core";
import type { Fields } from "../../state/link";
import type { Tab } from "../../state/pages";
import { openOwn } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { copy } from "../../ui/files";
import { Grid } from "../../ui/Grid";
import { t as shared } from "../../ui/words";
import { runInCheck } from "../check/Check";
import { type Program, ProgramText } from "./program";
import type { Slide } from "./Slide";
import { t } from "./words";

export function listingSlide(
  program: Program,
  text: string[],
  testId: string,
  action: ComponentChildren,
): Slide {
  const actions = (
    <>
      <Button icon="copy" testId="copy-program" onClick={() => copy(program.text)}>
        {shared.copy}
      </Button>
      {action}
    </>
  );
  return { figure: <ProgramText text={program.text} testId={testId} />, text, program, actions };
}

/** A whole program that the judge accepts. */
export function referenceSlide(program: Program, text: string, complexity: string): Slide {
  const run = (
    <Button
      icon="play"
      kind="primary"
      testId="run-in-check"
      onClick={() => runInCheck(program.text)}
    >
      {t.runInCheck}
    </Button>
  );
  const slide = listingSlide(program, [text], `reference-${program.language}`, run);
  return { ...slide, formulas: [[t.complexity, complexity]] };
}

/** Opens one of Your problem's examples by its id, or else these fields. */
export function OpenInOwn({ tab, trouble }: { tab: Tab; trouble: string | Fields }) {
  return (
    <Button icon="next" kind="primary" testId="open-in-own" onClick={() => openOwn(tab, trouble)}>
      {t.openInOwn}
    </Button>
  );
}

export function pitfallSlide(pitfall: Pitfall, advice: Record<string, string>): Slide {
  const { name, input, right, printed } = pitfall;
  const figure = (
    <dl class="pitfall">
      <dt>{t.smallest}</dt>
      <dd class="result" data-testid="pitfall-input">
        {input.trim()}
      </dd>
      <dt>{t.right}</dt>
      <dd class="result ok">{right}</dd>
      <dt>{t.printed}</dt>
      <dd class="result bad">{printed}</dd>
    </dl>
  );
  const said = [input, right, printed].map((lines) => lines.trim().replaceAll("\n", " ↵ "));
  return {
    figure,
    text: [advice[name] ?? ""],
    result: t.shows(...(said as [string, string, string])),
  };
}

/** `sketch` is a board of the next problem: rows of letters, "x" for a barred cell, "." for none. */
export function nextSlide(text: string, sketch: string[], tab: Tab, example: string): Slide {
  const cell = (row: number, col: number) => {
    const mark = sketch[row]?.[col] ?? ".";
    if (mark === "x") return { content: "×", class: "hidden" };
    return mark === "." ? {} : { content: mark, class: "one" };
  };
  return {
    figure: <Grid rows={sketch.length} cols={sketch[0]?.length ?? 0} label={text} cell={cell} />,
    text: [text],
    answerLabel: t.recap,
    actions: <OpenInOwn tab={tab} trouble={example} />,
  };
}
