// Building the second program of a table, which reports lost digits: see check/watch.
import type { PageBuild, Plan } from "../../api/check";
import type { Built } from "../../api/own";
import { BUILT } from "../../runtime/runner";
import { demand } from "../../runtime/solver";

const WATCHED = "watched";

export type Build = (role: string, plan: Plan) => Promise<PageBuild>;

/** The watched program, built or not, if `built` needs one. */
export async function watched(
  { build: { errors, standard }, ...program }: Built,
  build: Build,
): Promise<Built[]> {
  if (errors.length) return [];
  let step = await demand("own.watch", { program, standard });
  if (!step.is_needed) return [];
  if (step.plan && step.is_question) {
    const printed = (await build(WATCHED, step.plan)).errors.join("");
    step = await demand("own.watch", { program, standard, printed });
  }
  const made = step.plan && !step.is_question && (await build(WATCHED, step.plan));
  return [{ ...program, role: WATCHED, build: made || { ...BUILT, errors: [""] } }];
}
