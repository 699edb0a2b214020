// The assets, from the host or from inside the offline file, each loaded at most once.
import { build } from "../build";
import { Observable } from "../state/observable";
import { fromBase64 } from "./bytes";
import { download, unpack } from "./download";
import { Failure, problems } from "./problems";
import type { AssetName, Bytes } from "./protocol";

const START_UP = ["wasm", "asm", "loader", "stdlib", "wheel"] as const;

/** The share of the start-up download that has arrived. */
export const downloaded = new Observable(0);

const loading = new Map<AssetName, Promise<Bytes>>();
const received = new Map<AssetName, number>();
// After a failure the browser's own cache may hold the bad copy.
let cache: RequestCache = "default";

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function progress(name: AssetName, bytes: number): void {
  received.set(name, Math.min(bytes, build.assets[name].sent));
  const total = (size: (name: AssetName) => number) =>
    START_UP.reduce((sum, name) => sum + size(name), 0);
  downloaded.set(
    total((name) => received.get(name) ?? 0) / total((name) => build.assets[name].sent),
  );
}

async function obtain(name: AssetName): Promise<Bytes> {
  if (!globalThis.DecompressionStream) throw new Failure(problems.tooOld);
  const asset = build.assets[name];
  if (!build.embedded) {
    if (location.protocol === "file:") throw new Failure(problems.needsServer);
    return unpack(asset, await download(asset, cache, (bytes) => progress(name, bytes)));
  }
  await parsed;
  try {
    const bytes = await unpack(
      asset,
      fromBase64(document.getElementById(`asset-${name}`)?.textContent ?? ""),
    );
    progress(name, asset.sent);
    return bytes;
  } catch {
    throw new Failure(problems.damaged("gridcount.html"));
  }
}

export function loadAsset(name: AssetName): Promise<Bytes> {
  const promise =
    loading.get(name) ??
    obtain(name).catch((error) => {
      loading.delete(name);
      cache = "reload";
      throw error;
    });
  loading.set(name, promise);
  return promise;
}
