// The throwaway worker that runs a visitor's C++.
import { endedBadly } from "../jobs/program";
import { serve, tell } from "../workers/serve";
import type { ProgramCalls } from "./protocol";
import { withChainedStacks } from "./rewriting/chained";
import { withPagesMarked } from "./rewriting/counting";
import { needsLowering, withNarrowAddresses } from "./rewriting/lowering";
import { withTicks } from "./rewriting/ticking";
import { run } from "./run";

let current: WebAssembly.Module;
let currentStackBytes = 0;

serve({
  rewrite(linked, { is_counting, is_ticking, is_deep }) {
    let program = linked;
    if (is_counting) program = withPagesMarked(program);
    if (needsLowering()) program = withNarrowAddresses(program);
    if (is_ticking) program = withTicks(program);
    return is_deep ? withChainedStacks(program) : program;
  },

  use(program, stackBytes) {
    [current, currentStackBytes] = [program, stackBytes];
  },

  async runEach(orders) {
    for (const order of orders) {
      const executed = await run(current, currentStackBytes, order, tell);
      tell(executed);
      if (endedBadly(executed)) return;
    }
  },
} satisfies ProgramCalls);
