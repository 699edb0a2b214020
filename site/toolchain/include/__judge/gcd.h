// GCC's std::__gcd. With a negative argument, the sign is whatever Euclid's steps leave.
#ifndef _JUDGE_GCD_H
#define _JUDGE_GCD_H

#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Tp> _LIBCPP_CONSTEXPR_SINCE_CXX20 _Tp __gcd(_Tp __a, _Tp __b) {
    while (__b != 0) {
        _Tp __rest = __a % __b;
        __a = __b;
        __b = __rest;
    }
    return __a;
}

_LIBCPP_END_NAMESPACE_STD

#endif
