// Starting a worker with Python in it.
import { build } from "../build";
import { loadAsset } from "./assets";
import { Failure, problems } from "./problems";
import type { PythonCalls } from "./protocol";
import { BOOT_DEADLINE, type Functions, Remote } from "./remote";

let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const bytes = await loadAsset("wasm");
  // The bytes are known to be sound, so a browser that rejects them lacks a feature.
  compiled ??= await WebAssembly.compile(bytes).catch(() => {
    throw new Failure(problems.tooOld);
  });
  return compiled;
}

async function boot(worker: Remote<PythonCalls>): Promise<void> {
  // The scripts are small and arrive first. The worker reads them while the rest is on its way.
  const scripts = Promise.all([loadAsset("loader"), loadAsset("asm")]).then(([loader, asm]) =>
    worker.within(BOOT_DEADLINE, worker.call("importScripts", loader, asm)),
  );
  const [module, stdlib, wheel] = await Promise.all([
    compile(),
    loadAsset("stdlib"),
    loadAsset("wheel"),
    scripts,
  ]);
  const runtime = { module, stdlib, wheel, lockInfo: build.lockInfo };
  await worker.within(BOOT_DEADLINE, worker.call("boot", runtime));
}

export async function launch<Calls extends PythonCalls & Functions<Calls>>(
  source: string,
): Promise<Remote<Calls>> {
  if (!globalThis.WebAssembly || !globalThis.Worker) throw new Failure(problems.tooOld);
  const worker = new Remote<Calls>(source);
  try {
    await boot(worker as Remote<PythonCalls>);
  } catch (error) {
    worker.end();
    throw error;
  }
  return worker;
}
