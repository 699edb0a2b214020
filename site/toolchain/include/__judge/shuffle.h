// Fisher and Yates's shuffle, run from the front as GCC runs it.
#ifndef _JUDGE_SHUFFLE_H
#define _JUDGE_SHUFFLE_H

#include <__algorithm/iterator_operations.h>
#include <__judge/random.h>
#include <cstdlib>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __judge {

inline ptrdiff_t __rand_below(ptrdiff_t __count) { return std::rand() % __count; }

template <class _It, class _Below> void __shuffle_by(_It __first, _It __last, _Below &__below) {
    for (ptrdiff_t __i = 1; __i < __last - __first; ++__i) {
        ptrdiff_t __j = __below(__i + 1);
        if (__i != __j) std::iter_swap(__first + __i, __first + __j);
    }
}

// Where the engine is wide enough, one draw places two elements.
template <class _Policy, class _It, class _End, class _Engine>
_It __shuffle(_It __first, _End __end, _Engine &__engine) {
    const _It __last = _IterOps<_Policy>::next(__first, __end);
    const uint64_t __size = __last - __first;
    for (uint64_t __i = 1; __i < __size; ++__i) {
        if ((__size - __i) % 2 == 0 && __size <= __span<_Engine>() / __size) {
            uint64_t __both = __judge::__up_to(__engine, (__i + 1) * (__i + 2) - 1);
            _IterOps<_Policy>::iter_swap(__first + __i, __first + __both / (__i + 2));
            ++__i;
            _IterOps<_Policy>::iter_swap(__first + __i, __first + __both % (__i + 1));
        } else {
            _IterOps<_Policy>::iter_swap(__first + __i, __first + __judge::__up_to(__engine, __i));
        }
    }
    return __last;
}

}
_LIBCPP_END_NAMESPACE_STD

#endif
