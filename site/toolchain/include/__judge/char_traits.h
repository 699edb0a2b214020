// The traits of any type that is no character, for basic_string<int> and its like.
#ifndef _JUDGE_CHAR_TRAITS_H
#define _JUDGE_CHAR_TRAITS_H

#include <type_traits>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Tp> struct char_traits {
    typedef _Tp char_type;
    typedef unsigned long int_type;
    typedef streamoff off_type;
    typedef streampos pos_type;
    typedef mbstate_t state_type;

    static void assign(_Tp &__to, const _Tp &__from) { __to = __from; }
    static bool eq(const _Tp &__a, const _Tp &__b) { return __a == __b; }
    static bool lt(const _Tp &__a, const _Tp &__b) { return __a < __b; }

    static int compare(const _Tp *__a, const _Tp *__b, size_t __n) {
        for (size_t __i = 0; __i < __n; ++__i) {
            if (lt(__a[__i], __b[__i])) return -1;
            if (lt(__b[__i], __a[__i])) return 1;
        }
        return 0;
    }

    static size_t length(const _Tp *__items) {
        size_t __n = 0;
        while (!eq(__items[__n], _Tp())) ++__n;
        return __n;
    }

    static const _Tp *find(const _Tp *__items, size_t __n, const _Tp &__wanted) {
        for (size_t __i = 0; __i < __n; ++__i)
            if (eq(__items[__i], __wanted)) return __items + __i;
        return nullptr;
    }

    static _Tp *move(_Tp *__to, const _Tp *__from, size_t __n) {
        return static_cast<_Tp *>(__builtin_memmove(__to, __from, __n * sizeof(_Tp)));
    }

    static _Tp *copy(_Tp *__to, const _Tp *__from, size_t __n) { return move(__to, __from, __n); }

    static _Tp *assign(_Tp *__to, size_t __n, _Tp __value) {
        std::fill_n(__to, __n, __value);
        return __to;
    }
};

// A short string lies in a union, which cannot hold a type that has a constructor, such as a pair.
template <class _Tp>
using __short_room = __conditional_t<is_trivial<_Tp>::value, _Tp,
                                     typename aligned_storage<sizeof(_Tp), _LIBCPP_ALIGNOF(_Tp)>::type>;

_LIBCPP_END_NAMESPACE_STD

#endif
