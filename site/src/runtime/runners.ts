import type { Plan } from "../api/check";
import { type BuildListener, cppRunner } from "./cpp/runner";
import { pythonRunner } from "./python-runner";
import type { Runner } from "./runner";

/** The runner for the plan's language. Its workers end when `signal` aborts. */
export function runnerFor(plan: Plan, signal: AbortSignal, listener: BuildListener): Runner {
  return plan.attempts.length ? cppRunner(plan, signal, listener) : pythonRunner(plan, signal);
}
