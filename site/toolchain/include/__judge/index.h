// What a vector's [] takes, so that an index out of range knows the line that it is on.
#ifndef _JUDGE_INDEX_H
#define _JUDGE_INDEX_H

#include <cstddef>

extern "C" void __gridcount_bad_index(const char *__file, unsigned __line);

_LIBCPP_BEGIN_NAMESPACE_STD

// Defined in checks.h, so that one precompiled header serves builds with checks and without.
inline bool __checks_indexes();
#ifdef _LIBCPP_BUILDING_LIBRARY
inline bool __checks_indexes() { return false; }
#endif

enum __receipt { __reported };

// A report changes nothing of the program's. Declared const, it lets a loop keep its vectors'
// bounds in registers.
__attribute__((__const__, __noinline__)) inline __receipt __send(const char *__file, unsigned __line) {
    __gridcount_bad_index(__file, __line);
    return __reported;
}

// The call of a const function would be dropped if its result were not stored.
inline void __report_index(const char *__file, unsigned __line) {
    static volatile __receipt __kept;
    __kept = std::__send(__file, __line);
}

struct __index_at {
    size_t __value;
    const char *__file;
    unsigned __line;

    template <class _Tp>
    _LIBCPP_CONSTEXPR __index_at(_Tp __n, const char *__f = __builtin_FILE(),
                                 unsigned __l = __builtin_LINE())
        : __value(__n), __file(__f), __line(__l) {}

    _LIBCPP_CONSTEXPR_SINCE_CXX14 size_t __below(size_t __size) const {
        if (__builtin_expect(__value >= __size, 0) && std::__checks_indexes())
            std::__report_index(__file, __line);
        return __value;
    }
};

_LIBCPP_END_NAMESPACE_STD

#endif
