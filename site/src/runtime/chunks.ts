// Bytes that arrive a piece at a time, so that downloading, unpacking and compiling can overlap.
import { joined } from "./bytes";
import type { Bytes } from "./protocol";

export type Chunks = AsyncGenerator<Bytes, void>;

export async function* cut(bytes: Bytes, size = 1 << 18): Chunks {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}

/** Safari cannot loop over a stream. */
export async function* chunksOf(stream: ReadableStream<Bytes>): Chunks {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

export function streamOf(chunks: Chunks): ReadableStream<Bytes> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

export function through(codec: CompressionStream | DecompressionStream, chunks: Chunks): Chunks {
  return chunksOf(streamOf(chunks).pipeThrough(codec));
}

/** All the bytes. Throws a RangeError, and reads no further, as soon as they pass `most`. */
export async function gather(chunks: Chunks, most = Number.POSITIVE_INFINITY): Promise<Bytes> {
  const parts: Bytes[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    size += chunk.length;
    if (size > most) throw new RangeError("too large");
  }
  return joined(parts);
}
