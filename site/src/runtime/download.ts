// Getting one asset, whole and verified, whatever the host does. The service worker uses it too.
import { concatenate, transform } from "./bytes";
import { Failure, problems } from "./problems";
import type { Asset, Bytes } from "./protocol";

const STALL_MILLISECONDS = 15_000;

export async function download(
  { file }: Asset,
  cache: RequestCache,
  onProgress: (received: number) => void = () => {},
): Promise<Bytes> {
  const stall = new AbortController();
  let timer: number | undefined;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  };
  const chunks: Bytes[] = [];
  let answered = false;
  try {
    keepWaiting();
    const response = await fetch(file, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Failure(problems.missing(file, response.status));
    answered = true;
    const reader = response.body.getReader();
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      keepWaiting();
      chunks.push(next.value);
      received += next.value.length;
      onProgress(received);
    }
    return concatenate(chunks);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (stall.signal.aborted) throw new Failure(problems.stalled(file));
    throw new Failure(answered ? problems.damaged(file) : problems.unreachable(file));
  } finally {
    clearTimeout(timer);
  }
}

/** Some hosts unpack a .gz file on the way, so the first bytes decide whether to. */
export async function unpack({ file, size }: Asset, data: Bytes): Promise<Bytes> {
  const packed = data[0] === 0x1f && data[1] === 0x8b;
  const bytes = packed
    ? await transform(data, new DecompressionStream("gzip")).catch(() => null)
    : data;
  if (bytes?.length !== size) throw new Failure(problems.damaged(file));
  return bytes;
}
