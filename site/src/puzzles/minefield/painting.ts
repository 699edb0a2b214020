// The position being painted. It changes at once, and its text follows when Python has written it.
import { useState } from "preact/hooks";
import type { Picture, Position } from "../../api/minefield";
import type { Query } from "../../runtime/query";
import { ask } from "../../runtime/solver/solver";
import type { Undo } from "../../state/undo";

/** Edits in a row, and the latest text that came of them. */
interface Painting {
  position: Position;
  text: { value: string };
}

export function usePainting(input: string, picture: Query<Picture>, history: Undo) {
  const [painting, setPainting] = useState<Painting>();
  const own = painting?.text.value === input ? painting : undefined;

  async function paint(position: Position, apply: Undo["change"]): Promise<void> {
    const text = own?.text ?? { value: input };
    setPainting({ position, text });
    const { rows, total } = position;
    const { value } = await ask("minefield/write", { rows, total: String(total ?? "") });
    // What was typed in the meantime comes first.
    if (!value || history.latest().input !== text.value) return setPainting(undefined);
    text.value = value.text;
    apply({ input: value.text, format: "" });
  }

  return {
    position: own?.position ?? picture.value?.form,
    /** Is `position` what the text says, or is about to? */
    current: !!own || picture.fresh,
    paint,
  };
}
