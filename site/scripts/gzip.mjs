// Gzip at its best takes seconds for each large asset, and those seldom change, so they are kept.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const KEPT = new URL("../../.cache/gzip/", import.meta.url);
const LEAST_KEPT_BYTES = 2 ** 22;

export const hash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

export function gzip(data) {
  const pack = () => gzipSync(data, { level: 9, memLevel: 9 });
  if (data.length < LEAST_KEPT_BYTES) return pack();
  const file = new URL(hash(data), KEPT);
  if (!existsSync(file)) {
    // Written aside first, since a build may be interrupted or run beside another.
    const aside = new URL(`${process.pid}`, KEPT);
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(aside, pack());
    renameSync(aside, file);
  }
  return readFileSync(file);
}
