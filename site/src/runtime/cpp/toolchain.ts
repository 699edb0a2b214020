// Getting the compiler: downloaded when it is first wanted, and then kept for use offline.
import { compileWasm, counted, embedded, parsed } from "../assets/assets";
import { download, unpack } from "../assets/download";
import { build } from "../build";
import { type Chunks, gather } from "../chunks";
import { Observable } from "../observable";
import type { Bytes, CompilerAsset } from "../protocol";
import { Failure, troubles } from "../troubles";

export const COMPILER_ASSETS: CompilerAsset[] = ["clang", "system", "compiler", "program"];
export const COMPILER_BYTES = COMPILER_ASSETS.reduce(
  (sum, name) => sum + build.assets[name].sent,
  0,
);

export interface Toolchain {
  clang: WebAssembly.Module;
  system: Bytes;
  /** The scripts of the two workers. */
  compiler: string;
  program: string;
}

/** Where the compiler is: "here" needs no download, and "absent" is the small offline file. */
export const whereabouts = new Observable<"unknown" | "here" | "remote" | "absent">("unknown");

// The service worker looks in every cache, so it serves what is kept here.
const shelf = () => caches.open(`gridcount compiler ${new URL(".", location.href)}`);
/** Each is kept as it arrives, so that a retry fetches only what failed. */
const loaded: Partial<Record<CompilerAsset, unknown>> = {};
// After a failure the browser's own cache may hold the bad copy.
let cache: RequestCache = "default";

export async function locateCompiler(): Promise<void> {
  if (whereabouts.value !== "unknown") return;
  if (build.embedded) {
    await parsed;
    return whereabouts.set(document.getElementById("asset-clang") ? "here" : "absent");
  }
  const isKept = async (name: CompilerAsset) =>
    !!(await (await shelf()).match(build.assets[name].file));
  const kept = await Promise.all(COMPILER_ASSETS.map(isKept)).catch(() => [false]);
  whereabouts.set(kept.every(Boolean) ? "here" : "remote");
}

async function keep(file: string, sent: Bytes[]): Promise<void> {
  const kept = await shelf();
  if (!(await kept.match(file))) await kept.put(file, new Response(new Blob(sent)));
  const current = COMPILER_ASSETS.map((name) => build.assets[name].file);
  for (const request of await kept.keys()) {
    if (!current.some((each) => request.url.endsWith(each))) await kept.delete(request);
  }
}

/** `onProgress` hears what share has arrived. */
export async function loadToolchain(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Toolchain> {
  await locateCompiler();
  if (whereabouts.value === "absent") throw new Failure(troubles.noCompiler(build.url));
  const received = new Map<CompilerAsset, number>();

  async function load<T>(name: CompilerAsset, use: (chunks: Chunks) => Promise<T>): Promise<T> {
    const asset = build.assets[name];
    const report = (bytes: number) => {
      received.set(name, Math.min(bytes, asset.sent));
      onProgress([...received.values()].reduce((sum, each) => sum + each) / COMPILER_BYTES);
    };
    if (name in loaded) received.set(name, asset.sent);
    else if (build.embedded) {
      loaded[name] = await use(unpack(asset, embedded(name))).catch(() => {
        throw new Failure(troubles.damaged("gridcount-full.html"));
      });
    } else {
      const sent: Bytes[] = [];
      async function* noted(): Chunks {
        for await (const chunk of counted(download(asset, cache, signal), report)) {
          sent.push(chunk);
          yield chunk;
        }
      }
      loaded[name] = await use(unpack(asset, noted()));
      // Plain HTTP and full storage keep nothing, and the compiler works all the same.
      await keep(asset.file, sent).catch(() => {});
    }
    return loaded[name] as T;
  }

  const text = async (chunks: Chunks) => new TextDecoder().decode(await gather(chunks));
  try {
    const [clang, system, compiler, program] = await Promise.all([
      load("clang", compileWasm),
      load("system", gather),
      load("compiler", text),
      load("program", text),
    ]);
    whereabouts.set("here");
    return { clang, system, compiler, program };
  } catch (error) {
    if (!signal.aborted) cache = "reload";
    throw error;
  }
}
