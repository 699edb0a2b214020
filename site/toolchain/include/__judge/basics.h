// What nearly every header of GCC's brings with it.
#ifndef _JUDGE_BASICS_H
#define _JUDGE_BASICS_H

#include <__algorithm/copy.h>
#include <__algorithm/copy_backward.h>
#include <__algorithm/equal.h>
#include <__algorithm/fill.h>
#include <__algorithm/fill_n.h>
#include <__algorithm/iter_swap.h>
#include <__algorithm/lexicographical_compare.h>
#include <__algorithm/lower_bound.h>
#include <__algorithm/max.h>
#include <__algorithm/min.h>
#include <__algorithm/mismatch.h>
#include <__algorithm/move.h>
#include <__algorithm/move_backward.h>
#include <__algorithm/swap_ranges.h>
#include <__iterator/advance.h>
#include <__iterator/back_insert_iterator.h>
#include <__iterator/distance.h>
#include <__iterator/front_insert_iterator.h>
#include <__iterator/insert_iterator.h>
#include <__iterator/iterator.h>
#include <__iterator/move_iterator.h>
#include <__iterator/next.h>
#include <__iterator/prev.h>
#include <__iterator/reverse_iterator.h>
#include <__utility/in_place.h>
#include <__utility/integer_sequence.h>
#include <__utility/pair.h>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <type_traits>

_LIBCPP_BEGIN_NAMESPACE_STD

// The place of the highest bit that is set. For 0 it is 0, as x86-64 usually gives.
template <class _Int> _LIBCPP_CONSTEXPR _Int __lg(_Int __n) {
    return sizeof(_Int) > sizeof(int) ? 63 - __builtin_clzll(__n | 1) : 31 - __builtin_clz(__n | 1);
}

_LIBCPP_END_NAMESPACE_STD

#endif
