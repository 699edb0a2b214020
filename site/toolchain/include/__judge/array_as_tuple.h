// Lets tuple_cat take an array. It is kept apart so that <tuple> need not name array.
#ifndef _JUDGE_ARRAY_AS_TUPLE_H
#define _JUDGE_ARRAY_AS_TUPLE_H

#include <__tuple/make_tuple_types.h>
#include <__tuple/tuple_like_ext.h>
#include <__tuple/tuple_like_no_subrange.h>

_LIBCPP_BEGIN_NAMESPACE_STD

#if _LIBCPP_STD_VER >= 20
template <class _Tp, size_t _Size>
inline constexpr bool __tuple_like_no_subrange_impl<array<_Tp, _Size>> = true;
#endif

#ifndef _LIBCPP_CXX03_LANG
template <class _Tp, size_t _Size> struct __tuple_like_ext<array<_Tp, _Size>> : true_type {};

template <class _Tp, size_t _Size, size_t... _Index>
struct __make_tuple_types_flat<array<_Tp, _Size>, __tuple_indices<_Index...>> {
    template <size_t> using __element = _Tp;
    template <class _Array>
    using __apply_quals = __tuple_types<__copy_cvref_t<_Array, __element<_Index>>...>;
};
#endif

_LIBCPP_END_NAMESPACE_STD

#endif
