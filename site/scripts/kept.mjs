// What takes seconds to make, and seldom changes, is kept between builds.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const KEPT = new URL("../../.cache/kept/", import.meta.url);
const LEAST_KEPT_BYTES = 2 ** 22;

export function hash(...parts) {
  return parts
    .reduce((digest, part) => digest.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

/** The bytes that `make` gives. `name` must change whenever they would. */
export async function kept(name, make) {
  const file = new URL(name, KEPT);
  if (!existsSync(file)) {
    // Written aside first, since a build may be interrupted or run beside another.
    const aside = new URL(`${name}.${process.pid}`, KEPT);
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(aside, await make());
    renameSync(aside, file);
  }
  return readFileSync(file);
}

/** An asset, named by its content and gzipped. The page unpacks it, so no host's habits matter. */
export async function asset(name, data) {
  const file = `${name}-${hash(data)}.gz`;
  const pack = () => gzipSync(data, { level: 9, memLevel: 9 });
  const packed = data.length < LEAST_KEPT_BYTES ? pack() : await kept(file, pack);
  return { name, file: `assets/${file}`, size: data.length, packed };
}
