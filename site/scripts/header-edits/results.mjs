// Where the standard leaves a choice that a program's output can show, GCC 12's choice.
import { includes } from "./header.mjs";

/** The order in which `sort` and `nth_element` leave equal elements. */
export function sortAsGcc({ cpp }) {
  cpp("__algorithm/sort.h")
    .prepend(includes("__judge/sort.h"))
    .replaceBody(
      "__sort_impl(_RandomAccessIterator __first, _RandomAccessIterator __last, _Comp& __comp)",
      "__judge::__sort<_AlgPolicy>(std::__unwrap_iter(__first), std::__unwrap_iter(__last), __comp);",
    );
  cpp("__algorithm/nth_element.h").replace(
    "std::__nth_element<_AlgPolicy, __comp_ref_type<_Compare> >(",
    "__judge::__select<_AlgPolicy>(",
  );
}

/** The order in which equal elements leave a heap. See also __algorithm/sift_down.h. */
export function popAsGcc({ cpp }) {
  cpp("__algorithm/pop_heap.h").replaceFrom(
    "  using value_type",
    "\n}\n",
    "  if (__len > 1) std::__replace_top<_AlgPolicy>(__first, __comp_ref, __len - 1, --__last);",
  );
}

/** The numbers and orders that come of one seed. */
export function drawAsGcc({ cpp }) {
  cpp("__random/default_random_engine.h").replace("minstd_rand ", "minstd_rand0 ");
  cpp("__random/uniform_int_distribution.h")
    .prepend(includes("__judge/random.h"))
    .replaceBody(
      "_LIBCPP_DISABLE_UBSAN_UNSIGNED_INTEGER_CHECK",
      "return __judge::__between(__g, __p.a(), __p.b());",
    );
  cpp("__random/normal_distribution.h")
    .replace("= __v * __fp;", "= __fp * __u;")
    .replace("= __u * __fp;", "= __fp * __v;");
  cpp("__algorithm/shuffle.h")
    .prepend(includes("__judge/shuffle.h"))
    .replaceBody(
      "random_shuffle(_RandomAccessIterator __first, _RandomAccessIterator __last)",
      "__judge::__shuffle_by(__first, __last, __judge::__rand_below);",
    )
    .replaceFrom(
      "#  endif\n{",
      "\n}\n",
      "#  endif\n{\n  __judge::__shuffle_by(__first, __last, __rand);",
    )
    .replaceBody(
      "__last_sentinel, _UniformRandomNumberGenerator&& __g)",
      "return __judge::__shuffle<_AlgPolicy>(__first, __last_sentinel, __g);",
    );
}

/** A vector grows to twice its size, not twice its capacity. */
export function growAsGcc({ cpp }) {
  cpp("vector").replace("max<size_type>(2 * __cap,", "max<size_type>(2 * size(),");
}

/** The order in which an `unordered_map` or `unordered_set` is iterated. */
export function hashAsGcc({ cpp }) {
  cpp("__hash_table")
    .prepend(includes("__judge/buckets.h"))
    .replace(/^.* void __rehash_unique\(/gm, `${includes("__judge/hash_table_members.h")}$&`)
    .replace(/__rehash<(true|false)>\(/g, "__spread(")
    .replace("2 * __bc + !std::__is_hash_power2(__bc)", "__bc ? 2 * __bc : 13")
    .replace("__assign_multi(__u.begin(), __u.end());", "__copy_from(__u);");
  for (const name of ["unordered_map", "unordered_set"])
    cpp(name).replace(/__rehash_\w+\(__u.bucket_count.*\n.*/g, "__copy_from(__u.__table_);");
  cpp("__string/char_traits.h")
    .prepend(includes("__judge/murmur.h"))
    .replace("__murmur2_or_cityhash<size_t>()(", "__judge::__murmur(");
}
