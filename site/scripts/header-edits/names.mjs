// Which names a header shows: those that g++ shows, so that the same globals clash with them.
import { includes, since } from "./header.mjs";

const BASICS = includes("__judge/basics.h");
const CONTAINER = includes("__judge/container.h");

/** What g++ 9 to 12 bring in with a header, and libc++ does not. */
const BROUGHT = {
  algorithm:
    BASICS +
    includes("cstdlib utility __iterator/access.h") +
    since(17, includes("__functional/function.h")) +
    since(20, includes("numbers")),
  array: CONTAINER,
  cmath: includes("cstdlib") + since(17, BASICS + includes("__judge/beta.h")),
  complex: includes("sstream"),
  deque: CONTAINER,
  forward_list: CONTAINER,
  functional: includes("tuple type_traits utility") + since(17, includes("algorithm")),
  iomanip: includes("ctime locale sstream"),
  ios: includes("cwctype exception sched.h time.h typeinfo __judge/find.h"),
  iterator: includes("iosfwd") + BASICS,
  list: CONTAINER,
  map: CONTAINER,
  memory: CONTAINER + includes("tuple typeinfo utility"),
  numeric: includes("type_traits"),
  queue: includes("__algorithm/is_heap.h __algorithm/sort_heap.h"),
  random: includes("cmath numeric string vector"),
  regex: includes("algorithm bitset cstring map memory sstream stack"),
  set: CONTAINER,
  sstream: includes("ostream"),
  string: CONTAINER + includes("cctype cerrno clocale cstdlib") + since(20, includes("numbers")),
  unordered_map: CONTAINER,
  unordered_set: CONTAINER + includes("tuple"),
  utility: includes("type_traits"),
  valarray: includes("algorithm cmath"),
  vector: CONTAINER,
};

/** Functions that libc++ uses all over, by the header under __algorithm that has each. */
const ALGORITHMS = `copy_n count find find_end find_first_of find_if max_element min_element remove
  remove_if reverse rotate search`.split(/\s+/);

/** Only what is listed here comes with a header, not all that libc++ once brought. */
export function bringWhatGccBrings({ cpp }) {
  cpp("__config").prepend("#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES\n");
  for (const [name, lines] of Object.entries(BROUGHT)) cpp(name).append(lines);
}

/** Moves the function `name` of `home` to std::__unseen, where the library goes on finding it. */
function hide(name, home, library) {
  const head = `^template <[^;\n]*\n(?:[^;\n]+\n)*?(?:\\S.* )?${name}\\(`;
  const definition = `${head}(?:.*\n)*?(?=\n\\S|#endif //)`;
  home.replace(new RegExp(definition, "gm"), "namespace __unseen {\n$&}\n");
  const call = new RegExp(`std::(?=${name}[(<])`, "g");
  for (const header of library) header.text = header.text.replace(call, "std::__unseen::");
}

const shown = (names) => `_LIBCPP_BEGIN_NAMESPACE_STD
${names.map((name) => `using __unseen::${name};\n`).join("")}_LIBCPP_END_NAMESPACE_STD\n`;

/** `count` and its like come with <algorithm> alone. */
export function hideAlgorithms({ cpp, library }) {
  for (const name of ALGORITHMS) hide(name, cpp(`__algorithm/${name}.h`), library);
  cpp("valarray").replace("(count(", "(__unseen::count(");
  // The general rotate serves bits too.
  cpp("__bit_reference").replace(/^( *)rotate\(/gm, "$1__rotate_bits(");
  cpp("algorithm").append(shown(ALGORITHMS));
  cpp("__config").append(includes("__judge/namespaces.h"));
}

/** `tie`, `apply` and `ignore` do not come with <string>. Our <tuple> adds them to libc++'s. */
export function hideTie({ cpp, library }) {
  for (const name of ["apply", "tie"]) hide(name, cpp("tuple"), library);
  cpp("tuple").exclude("__tuple/ignore.h").path = "include/c++/__tuple/tuple.h";
  cpp("utility").exclude("__tuple/ignore.h");
  for (const name of [
    "__functional/function",
    "__memory_resource/polymorphic_allocator",
    "__mutex/once_flag",
  ])
    cpp(`${name}.h`).replace("include <tuple>", "include <__tuple/tuple.h>");
}

/** `exchange` comes with <utility> alone. */
export function hideExchange({ cpp, library }) {
  hide("exchange", cpp("__utility/exchange.h"), library);
  cpp("utility").append(since(14, shown(["exchange"])));
}

/** `memset`, `strlen` and `index` come with <cstring> alone. */
export function hideCstring({ c, library }) {
  c("sched.h").replace(/^\w.*mem(cpy|cmp|set) ?\(.*\n/gm, "#ifndef __cplusplus\n$&#endif\n");
  for (const header of library.filter(({ text }) => text.includes("\n#include <cstring>")))
    header.exclude("cstring");
  for (const header of library)
    header.text = header.text.replace(/std::(?=(mem(cmp|cpy|move)|str(cmp|len))\()/g, "__builtin_");
}

/** `INT_MAX` comes with <climits> alone. */
export function hideClimits({ cpp }) {
  const including = ["__algorithm/sort.h", "bitset", "ratio", "streambuf", "string", "vector"];
  for (const name of including) cpp(name).exclude("climits");
  for (const name of [...including, "__chrono/duration.h", "sstream"])
    cpp(name).replace(/\b(CHAR_BIT|INT_MAX)\b/g, "__$1__");
}

/** `y1` and `pow` do not come with <unordered_map>. */
export function hideCmath({ cpp }) {
  cpp("__hash_table").exclude("cmath").replace("std::ceil(", "__builtin_ceilf(");
}

/** `hash` does not come with <algorithm>, <cmath> or <map>. */
export function hideHash({ cpp }) {
  const start = "template <class _Tp>\nstruct _LIBCPP_TEMPLATE_VIS hash;";
  const ofUniquePtr = cpp("__memory/unique_ptr.h")
    .exclude("__functional/hash.h")
    .take(start, "_LIBCPP_END_NAMESPACE_STD");
  cpp("__memory/shared_ptr.h").prepend(includes("__functional/hash.h")).replace(start, ofUniquePtr);
  cpp("__fwd/functional.h").take("template <class>\nstruct", "template");
  cpp("__functional/hash.h").replace("_LIBCPP_BEGIN_NAMESPACE_STD\n", `$&${start}\n`);
  cpp("__node_handle").includeSince(17, "optional");
  cpp("__ranges/movable_box.h").includeSince(20, "optional");
}

/** `set` does not come with <map>, nor `map` with <set>. */
export function hideOtherTrees({ cpp }) {
  cpp("__tree").replace(/^template .*\nclass \w+ (multi)?(map|set);\n/gm, "");
}

/** `std::tm` comes with <ctime> alone, and a global `tm` clashes only with that. */
export function hideTm({ cpp }) {
  cpp("cwchar").replaceFrom("using ::tm ", "\n", "");
  cpp("locale").exclude("ctime").prepend(includes("time.h"));
}

/** `array` and `complex` do not come with every pair. */
export function hideArrayAndComplex({ cpp }) {
  cpp("__utility/pair.h")
    .exclude("__fwd/array.h")
    .replaceFrom("  // from std::array", "#  endif", "");
  cpp("tuple")
    .exclude("__fwd/array.h")
    .replace(/std::(?=get<\w+>\(std::forward<_Tuple)/g, "")
    .replaceFrom("  // EXTENSION\n", "\n\n", "")
    .replace(/^.*\n.*array<_Up, 0>.*\n/gm, "");
  for (const name of ["make_tuple_types", "tuple_like_ext", "tuple_like_no_subrange"])
    cpp(`__tuple/${name}.h`)
      .exclude("__fwd/array.h")
      .replace(/^template .*\n.*<array<(?:.*;\n|(?:.*\n)*?};\n)/gm, "");
  cpp("__tuple/tuple_like_no_subrange.h").exclude("__fwd/complex.h");
  cpp("array").append(includes("__judge/array_as_tuple.h"));
}

/** `bitset` does not come with the streams. Its >> and << come with it instead. */
export function hideBitset({ cpp }) {
  for (const name of ["istream", "__ostream/basic_ostream.h"])
    cpp(name)
      .exclude("bitset")
      .replaceFrom("template <class _CharT, class _Traits, size_t _Size>", "\n\n", "");
  cpp("bitset").append(includes("__judge/bitset_streams.h"));
}

/** `ratio` does not come with the streams, `free` with <vector>, or `max` with <cmath>. */
export function hideUnusedHeaders({ cpp }) {
  cpp("ios").exclude("__atomic/atomic.h");
  cpp("vector").includeSince(23, "__format/formatter.h __format/formatter_bool.h");
  cpp("__math/hypot.h").includeSince(17, "__algorithm/max.h").includeSince(17, "__utility/pair.h");
}

/** `filesystem` is no name before C++17, and a path is all that <fstream> needs of it. */
export function hideFilesystem({ cpp }) {
  cpp("chrono").includeSince(17, "__chrono/file_clock.h");
  cpp("fstream").replace(includes("filesystem"), since(17, includes("__filesystem/path.h")));
}

/** glibc has `uint`, `gamma` and `M_PIl`, has no `pow10`, and has `gets` in old standards only. */
export function declareAsGlibc({ c }) {
  c("stdlib.h").append(
    `#if defined _GNU_SOURCE || defined _BSD_SOURCE\n${includes("sys/types.h")}#endif\n`,
  );
  c("math.h")
    .replace(/^.*\b(pow10[fl]?\(|HUGE ).*\n/gm, "")
    .replace(/^double +lgamma\(double\);\n/gm, '$&double gamma(double) __asm__("lgamma");\n')
    .replace(/^#define (M_\w+) +([\d.]+).*\n/gm, "$&#define $1l $2L\n");
  c("time.h").replace("int stime(const time_t *);", "");
  c("unistd.h").replace("void encrypt(char *, int);", "");
  c("stdio.h").replace("__STDC_VERSION__ < 201112L", "__cplusplus < 201402L");
}
