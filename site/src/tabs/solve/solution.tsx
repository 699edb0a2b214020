// The judge's answer for the present input. It comes as the visitor types; the button points at an error.
import { useMemo } from "preact/hooks";
import { facts } from "../../runtime/build";
import { type Query, useQuery } from "../../runtime/query";
import type { Args } from "../../runtime/solver/requests";
import { seal } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { useAfter, useStateFor } from "../../ui/hooks";
import { t } from "../words";

export function useSolution(question: Args<"solve">, mod: string, picture: Query<unknown>) {
  const judge = useQuery("solve", { ...question, mod: "judge" });
  const twofold = facts(question.puzzle).modulus !== null || mod.trim() !== "";
  const other = useQuery("solve", twofold && judge.fresh ? { ...question, mod } : null);
  const [presses, setPresses] = useStateFor(question.text, 0);
  // Input is often wrong halfway through being typed, so an error waits for a pause.
  const paused = useAfter(!!judge.error, 500);
  const error = presses || paused ? judge.error : undefined;
  return {
    judge,
    /** The exact count or that under `mod`, if it can differ from the judge's. */
    other: twofold ? other : undefined,
    error,
    blame: useMemo(() => (presses && error ? { ...error } : undefined), [presses, error]),
    run() {
      setPresses(presses + 1);
      judge.retry();
      other.retry();
      picture.retry();
      seal();
    },
  };
}

export function SolveButton({ onClick }: { onClick(): void }) {
  return (
    <Button kind="primary" testId="solve" onClick={onClick}>
      {t.solve}
    </Button>
  );
}
