// Getting one asset, whole and verified, whatever the host does. The service worker uses it too.
import { type Chunks, chunksOf, through } from "../chunks";
import type { Asset } from "../protocol";
import { Failure, troubles } from "../troubles";

const STALL_MILLISECONDS = 15_000;
/** The first byte of a gzip file, and of no asset. */
export const GZIP = 0x1f;

export async function* download(
  { file }: Pick<Asset, "file">,
  cache: RequestCache,
  stop?: AbortSignal,
): Chunks {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  stop?.addEventListener("abort", () => stall.abort());
  let timer = watch();
  let answered = false;
  try {
    const response = await fetch(file, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Failure(troubles.missing(file, response.status));
    answered = true;
    for await (const chunk of chunksOf(response.body)) {
      clearTimeout(timer);
      yield chunk;
      timer = watch();
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (stop?.aborted) throw new Failure(troubles.stopped);
    if (stall.signal.aborted) throw new Failure(troubles.stalled(file));
    throw new Failure(answered ? troubles.damaged(file) : troubles.unreachable(file));
  } finally {
    clearTimeout(timer);
  }
}

/** Some hosts unpack a .gz file on the way, so the first byte decides whether to. */
export async function* unpack({ file, size }: Asset, sent: Chunks): Chunks {
  const first = (await sent.next()).value || new Uint8Array();
  async function* all(): Chunks {
    yield first;
    yield* sent;
  }
  const plain = first[0] === GZIP ? through(new DecompressionStream("gzip"), all()) : all();
  let length = 0;
  try {
    for await (const chunk of plain) {
      length += chunk.length;
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(troubles.damaged(file));
  }
  if (length !== size) throw new Failure(troubles.damaged(file));
}
