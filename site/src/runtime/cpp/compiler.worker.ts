// The worker that holds Clang. It never runs a visitor's code, so it can serve one job after another.
import { unzipSync } from "fflate";
import { serve } from "../workers/serve";
import { compile, load, precompile } from "./clang";
import type { CompilerCalls } from "./protocol";

/**
 * Each compile leaves some 200 MB that only a collection frees, and Chromium lets a gigabyte of that
 * pile up. Asking for memory brings the collection on, and what is never written to takes no room.
 */
function promptCollection(): void {
  const askForMemory = () => new ArrayBuffer(2 ** 29);
  // A phone may refuse, which does no harm.
  new Promise((done) => setTimeout(done)).then(askForMemory).catch(() => {});
}

serve({
  load: (core, system) => load(core, unzipSync(system)),
  precompile,
  compile: (...order) => compile(...order).finally(promptCollection),
} satisfies CompilerCalls);
