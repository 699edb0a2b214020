// The frame of a Solve tab. It solves as the visitor types; the button also points at an error.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Query } from "../runtime/query";
import { useQuery } from "../runtime/query";
import type { Fields } from "../state/link";
import { edit, replace, seal } from "../state/workspace";
import { Button, TextField } from "../ui/controls";
import { classes } from "../ui/helpers";
import { useAfter, useStateFor } from "../ui/hooks";
import { Card, ErrorNote, Result } from "../ui/layout";
import { Answers, type Counts } from "./Answers";
import { JudgeInput } from "./JudgeInput";
import { t } from "./words";

export type Preset = [label: string, fields: () => Fields];

/** The judge's answer for the present input, and the Solve button's part in it. */
export function useSolution(
  puzzle: string,
  text: string,
  options: Fields,
  picture: Query<unknown>,
) {
  const judge = useQuery<Counts>(puzzle, "solve", { text, ...options, mod: "judge" });
  const [presses, setPresses] = useStateFor(text, 0);
  // Input is often wrong halfway through being typed, so an error waits for a pause.
  const paused = useAfter(!!judge.error, 500);
  const error = presses || paused ? judge.error : undefined;
  return {
    judge,
    error,
    blame: useMemo(() => (presses && error ? { ...error } : undefined), [presses, error]),
    run() {
      setPresses(presses + 1);
      judge.retry();
      picture.retry();
      void seal();
    },
  };
}

/**
 * A visual form's model: Python's reading of the text, or the form's own latest edit, so that
 * the form keeps up with quick hands. It is not `current` while the text says something else.
 */
export function useForm<Model>(
  text: string,
  picture: Query<{ form: Model }>,
  write: (model: Model) => string,
) {
  const [own, setOwn] = useState<{ text: string; model: Model }>();
  const isOwn = own?.text === text;
  return {
    model: isOwn ? own.model : picture.value?.form,
    current: isOwn || picture.fresh,
    change(model: Model, apply: (fields: Fields) => void = edit) {
      const written = write(model);
      setOwn({ text: written, model });
      apply({ input: written });
    },
  };
}

/** Editing a form that shows an older input would overwrite what the visitor has typed since. */
export function FormFrame({
  current,
  children,
}: {
  current: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class={classes("stack", !current && "stale")} inert={!current}>
      {children}
    </div>
  );
}

export function Presets({
  presets,
  apply = replace,
}: {
  presets: Preset[];
  apply?(fields: Fields): unknown;
}) {
  return (
    <div class="row chips" role="group" aria-label={t.presets} data-testid="presets">
      <span class="muted">{t.presets}</span>
      {presets.map(([label, fields]) => (
        <Button key={label} kind="chip" onClick={() => apply(fields())}>
          {label}
        </Button>
      ))}
    </div>
  );
}

export function SolveButton({ onClick }: { onClick(): void }) {
  return (
    <Button kind="primary" testId="solve" onClick={onClick}>
      {t.solve}
    </Button>
  );
}

export function ModulusField({ value, name }: { value: string; name: string }) {
  return (
    <TextField
      label={t.modulus}
      placeholder={t.noModulus}
      value={value}
      testId="modulus"
      onChange={(mod) => edit({ [name]: mod })}
    />
  );
}

export function editInput(input: string, wholesale: boolean): void {
  void (wholesale ? replace : edit)({ input });
}

interface Props<Picture> {
  puzzle: string;
  /** The input, the modulus, and the puzzle's own options. */
  fields: { input: string; mod: string };
  presets: Preset[];
  form: ComponentChildren;
  options?: ComponentChildren;
  statement: ComponentChildren;
  pictureTitle: string;
  picture: Query<Picture>;
  children(picture: Picture): ComponentChildren;
}

export function Solve<Picture>(props: Props<Picture>) {
  const { puzzle, picture } = props;
  const { input, mod, ...options } = props.fields;
  const { judge, error, blame, run } = useSolution(puzzle, input, options, picture);
  return (
    <div class="solve">
      <Card>
        <JudgeInput
          puzzle={puzzle}
          text={input}
          rows={3}
          onChange={editInput}
          onRun={run}
          blame={blame}
        >
          <SolveButton onClick={run} />
        </JudgeInput>
        <ErrorNote problem={error} />
        {props.form}
        <div class="row bottom">
          {props.options}
          <ModulusField name="mod" value={mod} />
        </div>
        <Presets presets={props.presets} />
      </Card>
      <div class="stack outcome">
        <Answers puzzle={puzzle} judge={judge} args={{ text: input, ...options }} mod={mod} />
        <Card title={props.pictureTitle}>
          {judge.fresh && <ErrorNote problem={picture.error} />}
          <Result query={picture}>{props.children}</Result>
        </Card>
      </div>
      <Card title={t.statement}>{props.statement}</Card>
    </div>
  );
}
