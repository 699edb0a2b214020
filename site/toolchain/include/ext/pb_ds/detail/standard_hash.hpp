// The hash of a table that is given none. It is not std::hash under GCC either: an integer stands
// for itself, and strings and reals go through FNV-1a.
#pragma once
#include <cstddef>
#include <string>

namespace __gnu_pbds {
namespace detail {

inline std::size_t __fnv(const void *__bytes, std::size_t __length) {
    std::size_t __hash = 14695981039346656037ull;
    for (std::size_t __i = 0; __i < __length; __i++)
        __hash = (__hash ^ static_cast<const signed char *>(__bytes)[__i]) * 1099511628211ull;
    return __hash;
}

template <class _Key> struct __standard_hash {
    std::size_t operator()(_Key __key) const { return std::size_t(__key); }
};

template <> struct __standard_hash<std::string> {
    std::size_t operator()(const std::string &__s) const { return __fnv(__s.data(), __s.size()); }
};

// Zero has two spellings, which must hash alike.
template <class _Real> struct __real_hash {
    std::size_t operator()(_Real __x) const { return __x == 0 ? 0 : __fnv(&__x, sizeof __x); }
};

template <> struct __standard_hash<float> : __real_hash<float> {};
template <> struct __standard_hash<double> : __real_hash<double> {};
template <> struct __standard_hash<long double> : __real_hash<double> {};

} // namespace detail
} // namespace __gnu_pbds
