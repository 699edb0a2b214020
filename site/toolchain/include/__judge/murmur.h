// Appleby's MurmurHash64A, with the seed by which GCC hashes a string.
#ifndef _JUDGE_MURMUR_H
#define _JUDGE_MURMUR_H

#include <cstdint>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace __judge {

inline uint64_t __murmur(const void *__data, uint64_t __size) {
    const uint64_t __factor = 0xc6a4a7935bd1e995;
    const unsigned char *__bytes = static_cast<const unsigned char *>(__data);
    uint64_t __hash = 0xc70f6907 ^ __size * __factor, __word;
    for (; __size >= 8; __size -= 8, __bytes += 8) {
        __builtin_memcpy(&__word, __bytes, 8);
        __word *= __factor;
        __hash = (__hash ^ (__word ^ __word >> 47) * __factor) * __factor;
    }
    if (__size > 0) {
        while (__size--) __hash ^= uint64_t(__bytes[__size]) << 8 * __size;
        __hash *= __factor;
    }
    __hash = (__hash ^ __hash >> 47) * __factor;
    return __hash ^ __hash >> 47;
}

}
_LIBCPP_END_NAMESPACE_STD

#endif
