// The assets, from the host or from inside the offline file, each loaded at most once.
import { build } from "../build";
import { fromBase64 } from "../bytes";
import { type Chunks, cut, gather, streamOf } from "../chunks";
import { Observable } from "../observable";
import type { AssetName, Bytes } from "../protocol";
import { Failure, troubles } from "../troubles";
import { download, unpack } from "./download";

const START_UP = ["wasm", "asm", "loader", "stdlib", "wheel"] as const;

/** The share of the start-up download that has arrived. */
export const downloaded = new Observable(0);

const REPORT_MILLISECONDS = 300;
let reportedAt = performance.now();

const loading = new Map<AssetName, Promise<unknown>>();
const received = new Map<AssetName, number>();
// After a failure the browser's own cache may hold the bad copy.
let cache: RequestCache = "default";

export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function progress(name: AssetName, bytes: number): void {
  received.set(name, Math.min(bytes, build.assets[name].sent));
  const total = (size: (name: AssetName) => number) =>
    START_UP.reduce((sum, name) => sum + size(name), 0);
  const share = total((name) => received.get(name) ?? 0) / total((name) => build.assets[name].sent);
  // Every redraw takes time from unpacking, which on a quick network is all that there is to wait for.
  if (share < 1 && performance.now() - reportedAt < REPORT_MILLISECONDS) return;
  reportedAt = performance.now();
  downloaded.set(share);
}

export async function* embedded(name: AssetName): Chunks {
  await parsed;
  yield* cut(fromBase64(document.getElementById(`asset-${name}`)?.textContent ?? ""));
}

export async function* counted(chunks: Chunks, report: (bytes: number) => void): Chunks {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    report(bytes);
    yield chunk;
  }
}

async function* contents(name: AssetName): Chunks {
  if (!globalThis.DecompressionStream) throw new Failure(troubles.tooOld);
  if (!build.embedded && location.protocol === "file:") throw new Failure(troubles.needsServer);
  const asset = build.assets[name];
  try {
    const sent = build.embedded ? embedded(name) : download(asset, cache);
    yield* unpack(
      asset,
      counted(sent, (bytes) => progress(name, bytes)),
    );
  } catch (error) {
    throw build.embedded ? new Failure(troubles.damaged("gridcount.html")) : error;
  }
}

/** What `use` makes of the asset. A success is remembered, and a failure is not. */
function once<T>(name: AssetName, use: (chunks: Chunks) => Promise<T>): Promise<T> {
  const promise =
    loading.get(name) ??
    use(contents(name)).catch((error) => {
      loading.delete(name);
      cache = "reload";
      throw error;
    });
  loading.set(name, promise);
  return promise as Promise<T>;
}

export function loadAsset(name: Exclude<AssetName, "wasm">): Promise<Bytes> {
  return once(name, gather);
}

export function loadWasm(): Promise<WebAssembly.Module> {
  return once("wasm", compileWasm);
}

/** Compiles as the bytes arrive. */
export async function compileWasm(chunks: Chunks): Promise<WebAssembly.Module> {
  const [compiled, verified] = streamOf(chunks).tee();
  const headers = { "Content-Type": "application/wasm" };
  // The compiler hides why its input failed, so a second reader finds that out.
  const [module] = await Promise.all([
    WebAssembly.compileStreaming(new Response(compiled, { headers })).catch(() => null),
    verified.pipeTo(new WritableStream()),
  ]);
  // The bytes are sound, so a browser that rejects them lacks a feature.
  if (!module) throw new Failure(troubles.tooOld);
  return module;
}
