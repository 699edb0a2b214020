// In place of libc++'s. Of two equal children the right one rises, which gives GCC's order of ties.
#ifndef _JUDGE_SIFT_DOWN_H
#define _JUDGE_SIFT_DOWN_H

#include <__algorithm/iterator_operations.h>
#include <__iterator/iterator_traits.h>
#include <__utility/move.h>

_LIBCPP_PUSH_MACROS
#include <__undef_macros>

_LIBCPP_BEGIN_NAMESPACE_STD

// Bottom-up: the hole at __top sinks to a leaf, and rises again to where __value belongs.
template <class _Policy, class _It, class _Less, class _Tp>
_LIBCPP_CONSTEXPR_SINCE_CXX14 void __fill_hole(_It __heap, _Less &__less, ptrdiff_t __size,
                                               ptrdiff_t __top, _Tp &__value) {
    ptrdiff_t __hole = __top;
    for (ptrdiff_t __child; (__child = 2 * __hole + 2) < __size; __hole = __child) {
        if (__less(__heap[__child], __heap[__child - 1])) --__child;
        __heap[__hole] = _IterOps<_Policy>::__iter_move(__heap + __child);
    }
    if (2 * __hole + 2 == __size) {
        __heap[__hole] = _IterOps<_Policy>::__iter_move(__heap + (__size - 1));
        __hole = __size - 1;
    }
    for (; __hole > __top && __less(__heap[(__hole - 1) / 2], __value); __hole = (__hole - 1) / 2)
        __heap[__hole] = _IterOps<_Policy>::__iter_move(__heap + (__hole - 1) / 2);
    __heap[__hole] = std::move(__value);
}

template <class _Policy, class _Less, class _It>
_LIBCPP_CONSTEXPR_SINCE_CXX14 void __sift_down(_It __heap, _Less &&__less, ptrdiff_t __size, _It __at) {
    typename iterator_traits<_It>::value_type __value(_IterOps<_Policy>::__iter_move(__at));
    std::__fill_hole<_Policy>(__heap, __less, __size, __at - __heap, __value);
}

// Exchanges the top of the heap for *__outside.
template <class _Policy, class _Less, class _It>
_LIBCPP_CONSTEXPR_SINCE_CXX14 void __replace_top(_It __heap, _Less &__less, ptrdiff_t __size,
                                                 _It __outside) {
    typename iterator_traits<_It>::value_type __value(_IterOps<_Policy>::__iter_move(__outside));
    *__outside = _IterOps<_Policy>::__iter_move(__heap);
    std::__fill_hole<_Policy>(__heap, __less, __size, 0, __value);
}

_LIBCPP_END_NAMESPACE_STD

_LIBCPP_POP_MACROS

#endif
