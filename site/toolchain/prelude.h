// Read before every C++ source: what contest code takes from GCC's library, and libc++ lacks.
#pragma once

#if __cplusplus >= 201103L
#define __CONSTANT constexpr
#else
#define __CONSTANT inline
#endif

extern "C" void __gridcount_bad_index(const char *file, unsigned line);

inline __int128 abs(__int128 __n) { return __n < 0 ? -__n : __n; }

namespace std {
using ::abs;

template <class _Tp> inline _Tp __gcd(_Tp __a, _Tp __b) {
    while (__b != 0) {
        _Tp __rest = __a % __b;
        __a = __b;
        __b = __rest;
    }
    return __a;
}

template <class _Tp> __CONSTANT _Tp __lg(_Tp __n) { return 63 - __builtin_clzll(__n); }

// What a vector's [] takes here, so that an index out of range knows the line that it is on.
struct __index_at {
    unsigned long __value;
    const char *__file;
    unsigned __line;

    template <class _Tp>
    __CONSTANT __index_at(_Tp __n, const char *__f = __builtin_FILE(), unsigned __l = __builtin_LINE())
        : __value(__n), __file(__f), __line(__l) {}
};
}
