// Choices about a picture that make sense for one input only, such as which of its layouts to show.
import { useMemo } from "preact/hooks";
import { checksum, type Fields } from "../../state/link";
import { edit } from "../../state/workspace";

/** The checksum of the input that the choices were made for, since other tabs can change it too. */
export const CHOSEN_FOR = { chosenFor: "" };

/** The fields that `usual` names, which go back to it whenever the input changes. */
export function useChoices<Choices extends Fields>(
  fields: NoInfer<Choices> & typeof CHOSEN_FOR & { input: string },
  usual: Choices,
): [Choices, (changes: Partial<Choices>) => void] {
  const chosenFor = useMemo(() => checksum(fields.input), [fields.input]);
  const made = Object.fromEntries(Object.keys(usual).map((name) => [name, fields[name]]));
  const choices = fields.chosenFor === chosenFor ? { ...usual, ...made } : usual;
  return [choices, (changes) => edit({ ...choices, ...changes, chosenFor })];
}
