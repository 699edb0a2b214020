// The worker that holds Clang. It never runs a visitor's code, so it can serve one job after another.
import { unzipSync } from "fflate";
import { serve } from "../workers/serve";
import { compile, load, precompile } from "./clang";
import type { CompilerCalls } from "./protocol";

serve({
  load: (core, system) => load(core, unzipSync(system)),
  precompile,
  compile,
} satisfies CompilerCalls);
