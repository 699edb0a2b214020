// Uniform integers, drawn from an engine as by GCC 11 and later.
#ifndef _JUDGE_RANDOM_H
#define _JUDGE_RANDOM_H

#include <__type_traits/conditional.h>
#include <cstdint>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __judge {

template <class _Engine> _LIBCPP_CONSTEXPR uint64_t __span() { return (_Engine::max)() - (_Engine::min)(); }

template <class _Engine> uint64_t __draw(_Engine &__engine) { return __engine() - (_Engine::min)(); }

// Lemire's multiplication, for an engine that fills a _Word.
template <class _Word, class _Twice, class _Engine> _Word __multiplied(_Engine &__engine, _Word __count) {
    for (;;) {
        _Twice __product = _Twice(__judge::__draw(__engine)) * __count;
        _Word __fraction = __product;
        if (__fraction >= __count || __fraction >= -__count % __count)
            return __product >> 8 * sizeof(_Word);
    }
}

// A number from 0 to __most, both included.
template <class _Engine, class _Uint> _Uint __up_to(_Engine &__engine, _Uint __most) {
    const _Uint __widest = __span<_Engine>();
    if (__most == __widest) return __judge::__draw(__engine);
    while (__most > __widest) {
        _Uint __high = (__widest + 1) * __judge::__up_to(__engine, __most / (__widest + 1));
        _Uint __low = __judge::__draw(__engine);
        if (__low <= __most - __high) return __high + __low;
    }
    if (__widest == UINT32_MAX) return __judge::__multiplied<uint32_t, uint64_t>(__engine, __most + 1);
    if (__widest == UINT64_MAX) return __judge::__multiplied<uint64_t, __uint128_t>(__engine, __most + 1);
    for (const _Uint __share = __widest / (__most + 1);;) {
        _Uint __drawn = __judge::__draw(__engine) / __share;
        if (__drawn <= __most) return __drawn;
    }
}

template <class _Engine, class _Int> _Int __between(_Engine &__engine, _Int __least, _Int __most) {
    typedef __conditional_t<(sizeof(_Int) > sizeof(uint64_t)), __uint128_t, uint64_t> _Uint;
    return __least + __judge::__up_to(__engine, _Uint(__most) - _Uint(__least));
}

}
_LIBCPP_END_NAMESPACE_STD

#endif
