// The headers of the page's compiler: musl's and libc++'s, edited to be like a judge's, and ours.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { edited } from "./header-edits/index.mjs";

const ours = (path) => fileURLToPath(new URL(path, import.meta.url));
const OURS = [ours("../../py/gridcount/programs/cpp/include"), ours("../toolchain/include")];
const UNWANTED = /^include\/(net|arpa|scsi|c\+\+\/(experimental|ext)\/)/;

/** The files under `folder`, by their paths after `prefix`. */
export function filesUnder(folder, prefix = "") {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  const files = paths.sort().filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

/** By path. `lib` is that folder of Zig's package. */
export function headers(lib) {
  const theirs = {
    ...filesUnder(join(lib, "libc/include/generic-musl"), "include/"),
    // RISC-V has WebAssembly's types, down to its long double of 128 bits.
    ...filesUnder(join(lib, "libc/include/riscv64-linux-musl"), "include/"),
    // WebAssembly cannot change its rounding, and this is musl's header for such a processor.
    "include/bits/fenv.h": readFileSync(join(lib, "libc/include/generic-musl/bits/fenv.h")),
    ...filesUnder(join(lib, "libcxxabi/include"), "include/c++/"),
    ...filesUnder(join(lib, "libcxx/include"), "include/c++/"),
  };
  const files = Object.fromEntries(Object.entries(theirs).filter(([path]) => !UNWANTED.test(path)));
  return Object.assign(edited(files), ...OURS.map((folder) => filesUnder(folder, "include/c++/")));
}
