import type { Bytes } from "./protocol";

// Newer browsers convert base 64 natively, which matters for the megabytes in the offline file.
const native = Uint8Array as { fromBase64?: (text: string) => Bytes };

export function fromBase64(text: string): Bytes {
  if (native.fromBase64) return native.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Bytes & { toBase64?(): string }): string {
  if (bytes.toBase64) return bytes.toBase64();
  const pieces = [];
  for (let i = 0; i < bytes.length; i += 8192) {
    pieces.push(
      String.fromCharCode.apply(null, bytes.subarray(i, i + 8192) as unknown as number[]),
    );
  }
  return btoa(pieces.join(""));
}

export function concatenate(chunks: Bytes[]): Bytes {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** Pack or unpack `bytes`. Throws a RangeError as soon as the result passes `most` bytes. */
export async function transform(
  bytes: Bytes,
  codec: CompressionStream | DecompressionStream,
  most = Number.POSITIVE_INFINITY,
): Promise<Bytes> {
  // A codec finishes each piece that it is given, and a piece can grow a thousandfold.
  const piece = Number.isFinite(most) ? 4096 : 1 << 20;
  let offset = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + piece));
      offset += piece;
    },
  });
  const reader = source.pipeThrough(codec).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > most) {
      await reader.cancel();
      throw new RangeError("too large");
    }
  }
  return concatenate(chunks);
}

/** `data` as a module that can be imported where nothing can be fetched. */
export function importBytes<T>(data: Bytes): Promise<T> {
  return import(`data:text/javascript;charset=utf-8;base64,${toBase64(data)}`);
}
