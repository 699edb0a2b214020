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

/** `data` as a module that can be imported where nothing can be fetched. */
export function importBytes<T>(data: Bytes): Promise<T> {
  const type = "text/javascript;charset=utf-8";
  const url = URL.createObjectURL(new Blob([data], { type }));
  // A data: URL this long is slow, but WebKit takes nothing else inside a worker.
  return import(url)
    .catch(() => import(`data:${type};base64,${toBase64(data)}`))
    .finally(() => URL.revokeObjectURL(url));
}

export function joined(parts: ArrayLike<number>[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
