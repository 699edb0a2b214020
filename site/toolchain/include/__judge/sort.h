// Musser's introsort and introselect, with the pivots and thresholds that give GCC's order of ties.
// As there, the scans have no bounds, so a comparator such as <= runs off the array.
#ifndef _JUDGE_SORT_H
#define _JUDGE_SORT_H

#include <__algorithm/make_heap.h>
#include <__algorithm/sort_heap.h>
#include <__algorithm/unwrap_iter.h>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __judge {

const ptrdiff_t __short_run = 16;

inline _LIBCPP_CONSTEXPR int __depth_for(size_t __size) { return 2 * (63 - __builtin_clzll(__size)); }

template <class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 _It __median(_It __a, _It __b, _It __c, _Less &__less) {
    if (__less(*__a, *__b)) return __less(*__b, *__c) ? __b : __less(*__a, *__c) ? __c : __a;
    return __less(*__a, *__c) ? __a : __less(*__b, *__c) ? __c : __b;
}

// Hoare's partition about a median of three, kept at __first. Gives the start of the upper part.
template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 _It __split(_It __first, _It __last, _Less &__less) {
    _It __low = __first + 1, __high = __last - 1, __middle = __first + (__last - __first) / 2;
    _IterOps<_Policy>::iter_swap(__first, __judge::__median(__low, __middle, __high, __less));
    for (;; ++__low, (void)--__high) {
        while (__less(*__low, *__first)) ++__low;
        while (__less(*__first, *__high)) --__high;
        if (__high - __low <= 0) return __low;
        _IterOps<_Policy>::iter_swap(__low, __high);
    }
}

// Only an element of the first short run can be a new least one.
template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 void __insert_each(_It __first, _It __last, _Less &__less) {
    for (_It __next = __first + 1; __next != __last; ++__next) {
        bool __least = __next - __first < __short_run && __less(*__next, *__first);
        typename iterator_traits<_It>::value_type __value(_IterOps<_Policy>::__iter_move(__next));
        _It __hole = __next;
        for (; __least ? __hole != __first : bool(__less(__value, *(__hole - 1))); --__hole)
            *__hole = _IterOps<_Policy>::__iter_move(__hole - 1);
        *__hole = std::move(__value);
    }
}

template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 void __into_runs(_It __first, _It __last, _Less &__less, int __depth) {
    while (__last - __first > __short_run) {
        if (__depth-- == 0) {
            std::__make_heap<_Policy>(__first, __last, __less);
            return std::__sort_heap<_Policy>(__first, __last, __less);
        }
        _It __upper = __judge::__split<_Policy>(__first, __last, __less);
        __judge::__into_runs<_Policy>(__upper, __last, __less, __depth);
        __last = __upper;
    }
}

template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 void __sort(_It __first, _It __last, _Less &__less) {
    if (__first == __last) return;
    __judge::__into_runs<_Policy>(__first, __last, __less, __depth_for(__last - __first));
    __judge::__insert_each<_Policy>(__first, __last, __less);
}

template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 void __select_by_heap(_It __first, _It __nth, _It __last, _Less &__less) {
    std::__make_heap<_Policy>(__first, __nth + 1, __less);
    for (_It __other = __nth + 1; __other != __last; ++__other)
        if (__less(*__other, *__first))
            std::__replace_top<_Policy>(__first, __less, __nth - __first + 1, __other);
    _IterOps<_Policy>::iter_swap(__first, __nth);
}

template <class _Policy, class _It, class _Less>
_LIBCPP_CONSTEXPR_SINCE_CXX20 void __select(_It __first, _It __nth, _It __last, _Less &__less) {
    if (__first == __last) return;
    for (int __depth = __depth_for(__last - __first); __last - __first > 3; --__depth) {
        if (__depth == 0) return __judge::__select_by_heap<_Policy>(__first, __nth, __last, __less);
        _It __upper = __judge::__split<_Policy>(__first, __last, __less);
        (__nth < __upper ? __last : __first) = __upper;
    }
    __judge::__insert_each<_Policy>(__first, __last, __less);
}

}
_LIBCPP_END_NAMESPACE_STD

#endif
