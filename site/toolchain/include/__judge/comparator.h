// A set's or map's comparator as GCC calls it: it must be const only from C++17 on.
#ifndef _JUDGE_COMPARATOR_H
#define _JUDGE_COMPARATOR_H

#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD

#if _LIBCPP_STD_VER >= 17
template <class _Less> const _Less &__comparator(const _Less &__less) { return __less; }
#else
template <class _Less> _Less &__comparator(const _Less &__less) { return const_cast<_Less &>(__less); }
#endif

_LIBCPP_END_NAMESPACE_STD

#endif
