// After the samples come the largest inputs, and then a brute force. Both are on the Stress tab.
import { goToTab } from "../../state/workspace";
import { Button } from "../../ui/controls";
import type { Opened } from "../opened";
import { openRole } from "../Programs";
import type { Role } from "../problem";
import { t } from "./words";

function toStress(own: Opened, role: Role): void {
  if (own.place.tab !== "stress") goToTab("stress");
  openRole(own, role);
}

export function toFullSize(own: Opened): void {
  if (!own.problem.generator.trim()) own.edit({ generatorLanguage: "shape" });
  toStress(own, "generator");
}

export function toBrute(own: Opened): void {
  toStress(own, "brute");
}

/** Under a result: the first thing that the problem still lacks, if any. */
export function NextStep({ own }: { own: Opened }) {
  const { generator, brute } = own.problem;
  if (generator.trim() && brute.trim()) return null;
  const step = generator.trim() ? "brute" : "fullSize";
  const go = step === "brute" ? toBrute : toFullSize;
  return (
    <div class="row grow-first next-step">
      <p class="muted">{t[`${step}About`]}</p>
      <Button icon="next" testId="next-step" onClick={() => go(own)}>
        {t.next(t[step])}
      </Button>
    </div>
  );
}
