// The one special function of C++17 whose name a program is likely to give a global.
#ifndef _JUDGE_BETA_H
#define _JUDGE_BETA_H

_LIBCPP_BEGIN_NAMESPACE_STD

inline double beta(double __x, double __y) {
    return std::exp(std::lgamma(__x) + std::lgamma(__y) - std::lgamma(__x + __y));
}

_LIBCPP_END_NAMESPACE_STD

#endif
