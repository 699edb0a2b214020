import type { Fields } from "../state/link";
import { replacing } from "../state/workspace";
import { Button } from "../ui/controls";
import { t } from "./words";

export type Preset = [label: string, fields: () => Fields];

export function Presets({
  presets,
  apply = replacing("example"),
}: {
  presets: Preset[];
  apply?(fields: Fields): void;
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
