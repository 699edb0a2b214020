// What g++ takes beyond the standard, and what it refuses.
import { includes } from "./header.mjs";

const REMOVED = `17_REMOVED_AUTO_PTR 17_REMOVED_BINDERS 17_REMOVED_RANDOM_SHUFFLE
  17_REMOVED_UNARY_BINARY_FUNCTION 20_REMOVED_BINDER_TYPEDEFS 20_REMOVED_NEGATORS
  20_REMOVED_TYPE_TRAITS`;

/** GCC keeps what later standards removed. */
export function keepRemovedFeatures({ cpp }) {
  cpp("__config")
    .prepend(REMOVED.replace(/(\S+)\s*/g, "#define _LIBCPP_ENABLE_CXX$1\n"))
    .prepend("#define _LIBCPP_DISABLE_DEPRECATION_WARNINGS\n");
}

/** libc++ has a `__gcd` of its own, which refuses signed numbers. */
export function addGcd({ cpp }) {
  cpp("__numeric/gcd_lcm.h").replace("__gcd(", "__unsigned_gcd(");
  cpp("algorithm").append(includes("__judge/gcd.h"));
}

/** `abs` takes an `__int128`. */
export function addWideAbs({ cpp }) {
  cpp("stdlib.h").replace("// div\n", `${includes("__judge/abs.h")}\n$&`);
}

/** `_Find_first` and `_Find_next`. */
export function addBitsetSearch({ cpp }) {
  const members = includes("__judge/bitset_members.h");
  cpp("bitset").replace("  // element access:\n#", `${members}\n$&`);
}

/** `basic_string<int>` serves contests as a vector that has `+=`. */
export function allowStringsOfAnything({ cpp }) {
  cpp("__string/char_traits.h").append(includes("__judge/char_traits.h"));
  for (const name of ["string", "string_view"])
    cpp(name).replace(/static_assert\(is_(trivial|standard_layout)<value_type>.*/g, "");
  cpp("string")
    .replace("value_type __data_[__min_cap]", "__short_room<value_type> __data_[__min_cap]")
    .replace(/pointer_traits<(\w+)>::pointer_to\((.*__s.__data_)\[0\]\)/g, "$1($2)");
}

/** `uniform_int_distribution<char>` draws letters. */
export function allowRandomCharacters({ cpp }) {
  cpp("__random/uniform_int_distribution.h").replace(
    "__libcpp_random_is_valid_inttype<_IntType>",
    "is_integral<_IntType>",
  );
}

/** The algorithms take an `operator<` or `operator==` that is not const. */
export function allowMutableOperands({ cpp }) {
  cpp("__algorithm/comp.h").replace(/const (_T1|_T2|_Tp|_Up)& /g, "$1&& ");
}

/** A set or map takes a comparator that is not const, but only before C++17. */
export function allowMutableComparators({ cpp }) {
  cpp("map")
    .replace("static_cast<const _Compare&>(*this)(", "std::__comparator<_Compare>(*this)(")
    .replace("return __comp_(__x", "return std::__comparator<_Compare>(__comp_)(__x");
  cpp("__tree")
    .prepend(includes("__judge/comparator.h"))
    .replace("value_comp()(", "std::__comparator(value_comp())(");
}

/** A vector's [] reports an index out of range, with its line. */
export function checkIndexes({ cpp }) {
  cpp("vector")
    .prepend(includes("__judge/index.h"))
    .replace(/operator\[\]\(size_type __n\)(?=( const)? _NOEXCEPT)/g, "operator[](__index_at __at)")
    .replace(/_LIBCPP_ASSERT.*"vector\[\] index.*/g, "size_type __n = __at.__below(size());");
}

const NEVER_AFTER_INT = ["algorithm", "fstream", "iomanip", "ios", "random", "vector"];
const LATE_AFTER_INT = `array bitset deque functional iterator list map numeric set sstream stack
  string tuple unordered_map unordered_set utility`.split(/\s+/);

/** g++ refuses most headers after `#define int long long`, and some only if they come first. */
export function refuseIntMacro({ c, cpp }) {
  const refusal = `#ifdef int\n#error "the macro 'int' breaks this header"\n#undef int\n#endif\n`;
  for (const name of ["ctype.h", "math.h", "stdio.h", "stdlib.h", "string.h", "time.h", "unistd.h"])
    c(name).prepend(refusal);
  // This one has no guard, and is read again each time.
  c("assert.h").replace(", int,", ", signed,");
  for (const name of ["__config", "cmath", "queue", ...NEVER_AFTER_INT]) cpp(name).prepend(refusal);
  for (const name of LATE_AFTER_INT)
    cpp(name)
      .prepend(`#ifndef _JUDGE_BASICS_H\n${refusal}#endif\n#pragma push_macro("int")\n#undef int\n`)
      .append('#pragma pop_macro("int")\n');
}
