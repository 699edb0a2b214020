// A visual form that stays in step with the text of the input.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Query } from "../../runtime/query";
import type { Change } from "../../state/work";
import { edit } from "../../state/workspace";
import { classes } from "../../ui/helpers";

/**
 * The form's model: Python's reading of the text, or the form's own latest edit, so that the form
 * keeps up with quick hands. It is not `current` while the text says something else.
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
    change(model: Model, change?: Change) {
      const written = write(model);
      setOwn({ text: written, model });
      edit({ input: written }, change);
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
