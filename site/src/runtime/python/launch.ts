// Starting a worker with Python in it.

import { loadAsset, loadWasm } from "../assets/assets";
import { build } from "../build";
import type { PythonCalls } from "../protocol";
import { Failure, troubles } from "../troubles";
import { BOOT_DEADLINE, type Functions, Remote } from "../workers/remote";

async function boot(worker: Remote<PythonCalls>): Promise<void> {
  // The scripts are small and arrive first. The worker reads them while the rest is on its way.
  const scripts = Promise.all([loadAsset("loader"), loadAsset("asm")]).then(([loader, asm]) =>
    worker.within(BOOT_DEADLINE, worker.call("importScripts", loader, asm)),
  );
  const [module, stdlib, wheel] = await Promise.all([
    loadWasm(),
    loadAsset("stdlib"),
    loadAsset("wheel"),
    scripts,
  ]);
  const runtime = { module, stdlib, wheel, lockInfo: build.lockInfo };
  await worker.within(BOOT_DEADLINE, worker.call("boot", runtime));
}

export async function launch<Calls extends PythonCalls & Functions<Calls>>(
  source: string,
  options?: { sharesOrigin: boolean },
): Promise<Remote<Calls>> {
  if (!globalThis.WebAssembly?.compileStreaming || !globalThis.Worker)
    throw new Failure(troubles.tooOld);
  const worker = new Remote<Calls>(source, options);
  try {
    await boot(worker as Remote<PythonCalls>);
  } catch (error) {
    worker.end();
    throw error;
  }
  return worker;
}
