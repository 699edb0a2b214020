// The libraries of the page's C and C++, for 64-bit WebAssembly, from the sources in Zig's package.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { filesUnder } from "./headers.mjs";
import { patched } from "./patches.mjs";

export const PLATFORM = fileURLToPath(new URL("../toolchain/platform", import.meta.url));

/** By folder of musl: the files to build. The rest need a system, or platform/ has its own. */
const MUSL = {
  ctype: /./,
  env: /^(__environ|getenv)\./,
  errno: /./,
  exit: /^(_Exit|assert|atexit|at_quick_exit|quick_exit)\./,
  fcntl: /^(open|fcntl)\./,
  fenv: /./,
  internal: /^(floatscan|intscan|libc|procfdname|shgetc|syscall_ret)\./,
  linux: /^getrandom\./,
  locale: /^(?!iconv|dcn|bind_|textdomain|pleval|strfmon)/,
  malloc: /^(memalign|posix_memalign)\./,
  math: /./,
  misc: /^(ffs.*|getentropy|getopt|[gs]etrlimit|getrusage|syscall)\./,
  multibyte: /./,
  prng: /48|rand_r/,
  stat: /^(fstat|fstatat|stat)\./,
  stdio: /^(?!popen|pclose|tempnam)/,
  stdlib: /^(?!qsort)/,
  string: /./,
  temp: /^__randname\./,
  thread: /^(__lock|__syscall_cp|pthread_setcancelstate)\./,
  time: /^(?!timer_|getdate|__map_file)/,
  unistd: /^(_exit|access|close|dup[23]?|getpid|isatty|lseek|read|u?sleep|unlink|write)\./,
};
const LIBCXX =
  /^(algorithm|any|bind|call_once|charconv|chrono|error_category|exception|expected|fstream|functional|hash|ios|ios\.instantiations|iostream|locale|memory|memory_resource|new_helpers|optional|ostream|print|random|random_shuffle|regex|stdexcept|string|strstream|system_error|valarray|variant|vector|verbose_abort)\./;
const LIBCXXABI = /^(?!cxa_noexception|cxa_thread_atexit)/;

const MATHEMATICS =
  /_ = @import\("compiler_rt\/(bcmp|cos|exp2?|fabs|floor|ceil|fma|fm(ax|in|od)|log\d*|mem\w+|round|sin|sincos|sqrt|ssp|tan|trunc)\.zig"\);/g;
const including = (header, source) => `#include "${header}"\n${source}`;
const EDITS = {
  // These are musl's to define. Here they would be in every program, and clash with its own `log`.
  "compiler_rt.zig": (source) => source.replace(MATHEMATICS, ""),
  // The linker would send this call to runtime.c, which has seen the opening already.
  "musl/src/stdio/freopen.c": (source) => `#define fopen __real_fopen\n${source}`,
  "libcxx/ios.cpp": (source) =>
    source.replace(/bool ios_base::sync_with_stdio\(bool sync\) \{[^}]*\}/, ""),
  "libcxx/random.cpp": (source) => including("unistd.h", source),
  "libcxx/iostream.cpp": (source) =>
    including("streams.h", source.replace(/__std(in|out)buf<char>/g, "gridcount::synced_buffer")),
  "libcxx/locale.cpp": (source) =>
    [
      ["make<num_get<char> >", "make<gridcount::number_reader>"],
      ["make<num_put<char> >", "make<gridcount::number_writer>"],
    ].reduce((text, patch) => patched(text, ...patch), including("numbers.h", source)),
};

const includes = (...folders) => folders.map((folder) => `-I${folder}`);
const AS_MUSL = [
  ...["-std=gnu11", "-ffreestanding", "-D_XOPEN_SOURCE=700", "-include", "features.h"],
  ...includes("platform/arch", "musl/arch/riscv64", "musl/arch/generic"),
  ...includes("musl/src/include", "musl/src/internal", "include"),
];
const AS_LIBCXX = [
  ...["-std=c++23", "-DNDEBUG", "-D_GNU_SOURCE", "-D_LIBCPP_BUILDING_LIBRARY"],
  ...["-D_LIBCXXABI_BUILDING_LIBRARY", "-DLIBCXX_BUILDING_LIBCXXABI"],
  ...["-D_LIBCXXABI_HAS_NO_THREADS", "-DLIBCXXABI_NON_DEMANGLING_TERMINATE"],
  ...includes("platform", "libcxx", "include/c++", "include", "unwind/include"),
];
const AS_UNWIND = [
  ...["-std=gnu11", "-DNDEBUG", "-D_LIBUNWIND_HIDE_SYMBOLS"],
  ...includes("include", "unwind/include"),
];

function sources(lib) {
  const files = {
    ...filesUnder(join(lib, "libc/musl"), "musl/"),
    ...filesUnder(join(lib, "libcxx/src"), "libcxx/"),
    ...filesUnder(join(lib, "libcxxabi/src"), "libcxxabi/"),
    ...filesUnder(join(lib, "libunwind"), "unwind/"),
    ...filesUnder(join(lib, "compiler_rt"), "compiler_rt/"),
    "compiler_rt.zig": readFileSync(join(lib, "compiler_rt.zig")),
    ...filesUnder(PLATFORM, "platform/"),
  };
  for (const [path, edit] of Object.entries(EDITS)) files[path] = edit(files[path].toString());
  // Two sources include this for nothing that we use, and programs are not given it.
  files["libcxx/experimental/__config"] = readFileSync(
    join(lib, "libcxx/include/experimental/__config"),
  );
  // The headers must be the ones that programs see.
  return Object.entries(files).filter(([path]) => !path.startsWith("musl/arch/riscv64/bits/"));
}

/** Each file to compile, with its flags. The slow ones come first. */
function units(work) {
  const within = (folder, suffix, wanted, flags) =>
    readdirSync(join(work, folder))
      .filter((name) => name.endsWith(suffix) && wanted.test(name))
      .sort()
      .map((name) => ({ path: `${folder}/${name}`, flags }));
  return [
    ...within("libcxx", ".cpp", LIBCXX, AS_LIBCXX),
    ...within("libcxx/ryu", ".cpp", /./, AS_LIBCXX),
    ...within("libcxxabi", ".cpp", LIBCXXABI, AS_LIBCXX),
    ...within("platform", ".cpp", /./, AS_LIBCXX),
    ...within("platform", ".c", /./, AS_MUSL),
    ...within("unwind/src", ".c", /wasm/, AS_UNWIND),
    ...Object.entries(MUSL).flatMap(([name, wanted]) =>
      within(`musl/src/${name}`, ".c", wanted, AS_MUSL),
    ),
  ];
}

async function onEveryCore(tasks) {
  const next = tasks.values();
  const core = async () => {
    for (const task of next) await task();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, core));
}

/** One archive. `zig` is the folder of Zig's package, and `headers` are by path. */
export async function libraries(zig, headers, flags) {
  const work = mkdtempSync(join(tmpdir(), "gridcount-"));
  const env = { ...process.env, ZIG_GLOBAL_CACHE_DIR: work, ZIG_LOCAL_CACHE_DIR: work };
  const run = (...words) => promisify(execFile)(join(zig, "zig"), words, { cwd: work, env });
  try {
    for (const [path, data] of [...sources(join(zig, "lib")), ...Object.entries(headers)]) {
      mkdirSync(dirname(join(work, path)), { recursive: true });
      writeFileSync(join(work, path), data);
    }
    const all = units(work);
    const compile = (unit) => () =>
      run("clang", ...flags, ...unit.flags, "-w", "-c", unit.path, "-o", `${unit.path}.o`);
    // What the processor lacks, such as arithmetic on 128 bits.
    const arithmetic = () =>
      run(
        ...["build-obj", "compiler_rt.zig", "-target", "wasm64-freestanding"],
        ...["-OReleaseFast", "-fstrip", "-fno-builtin", "-femit-bin=arithmetic.o"],
      );
    await onEveryCore([arithmetic, ...all.map(compile)]);
    const objects = [...all.map(({ path }) => `${path}.o`), "arithmetic.o"];
    writeFileSync(join(work, "objects"), objects.join("\n"));
    await run("ar", "--format=gnu", "qcsD", "libraries.a", "@objects");
    return readFileSync(join(work, "libraries.a"));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
