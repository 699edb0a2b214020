import { edit } from "../state/workspace";
import { TextField } from "../ui/controls";
import { t } from "./words";

/** `name` is the field that holds it. */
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
