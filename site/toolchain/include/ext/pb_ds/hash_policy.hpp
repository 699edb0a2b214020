// How a hash table maps hashes to places, and when it resizes. Both decide the order of iteration,
// so the numbers here are the ones that GCC's tables show.
#pragma once
#include <algorithm>
#include <cstddef>
#include <ext/pb_ds/exception.hpp>
#include <utility>

namespace __gnu_pbds {

template <class _Size = std::size_t> struct linear_probe_fn {
    _Size operator()(_Size __attempt) const { return __attempt; }
};

template <class _Size = std::size_t> struct quadratic_probe_fn {
    _Size operator()(_Size __attempt) const { return __attempt * __attempt; }
};

template <class _Size = std::size_t> class direct_mask_range_hashing {
    _Size __mask;

public:
    direct_mask_range_hashing() : __mask() {}
    void notify_resized(_Size __places) { __mask = __places - 1; }
    _Size operator()(_Size __hash) const { return __hash & __mask; }
};

template <class _Size = std::size_t> class direct_mod_range_hashing {
    _Size __modulus;

public:
    direct_mod_range_hashing() : __modulus() {}
    void notify_resized(_Size __places) { __modulus = __places; }
    _Size operator()(_Size __hash) const { return __hash % __modulus; }
};

template <class _Size = std::size_t> class hash_exponential_size_policy {
    _Size __start, __factor;

public:
    hash_exponential_size_policy(_Size __s = 8, _Size __f = 2) : __start(__s), __factor(__f) {}

protected:
    _Size get_nearest_larger_size(_Size __places) const {
        _Size __size = __start;
        while (__size <= __places) __size *= __factor;
        return __size;
    }

    _Size get_nearest_smaller_size(_Size __places) const {
        return std::max(__start, __places / __factor);
    }
};

class hash_prime_size_policy {
    enum { __prime_count = 29 };
    std::size_t __floor;

    static const unsigned *__primes() {
        static const unsigned __list[__prime_count] = {
            5,         11,        23,        47,         97,         199,      409,      823,
            1741,      3469,      6949,      14033,      28411,      57557,    116731,   236897,
            480881,    976369,    1982627,   4026031,    8175383,    16601593, 33712729, 68460391,
            139022417, 282312799, 573292817, 1164186217, 2364114217u};
        return __list;
    }

public:
    hash_prime_size_policy(std::size_t __start = 8) : __floor(get_nearest_larger_size(__start)) {}

protected:
    std::size_t get_nearest_larger_size(std::size_t __places) const {
        for (int __i = 0; __i < __prime_count; __i++)
            if (__primes()[__i] > __places) return __primes()[__i];
        throw resize_error();
    }

    std::size_t get_nearest_smaller_size(std::size_t __places) const {
        for (int __i = __prime_count; __i-- && __primes()[__i] > __floor;)
            if (__primes()[__i] < __places) return __primes()[__i];
        return __floor;
    }
};

template <bool _ExternalLoadAccess = false, class _Size = std::size_t>
class hash_load_check_resize_trigger {
    std::pair<float, float> __loads;
    _Size __places, __shrink_at, __grow_at;
    bool __due;

public:
    hash_load_check_resize_trigger(float __least = 0.125, float __most = 0.5)
        : __loads(__least, __most), __places(), __shrink_at(), __grow_at(), __due() {}

    std::pair<float, float> get_loads() const { return __loads; }
    void set_loads(std::pair<float, float> __wanted) {
        __loads = __wanted;
        notify_resized(__places);
    }

protected:
    void notify_inserted(_Size __entries) { __due = __entries >= __grow_at; }
    void notify_erased(_Size __entries) { __due = __entries <= __shrink_at; }
    void notify_cleared() { __due = __shrink_at > 0; }
    void notify_resized(_Size __size) {
        __places = __size;
        __shrink_at = _Size(__loads.first * __size);
        __grow_at = _Size(std::max(__loads.second * __size - 1, 0.0f));
        __due = false;
    }

    bool is_resize_needed() const { return __due; }
    bool is_grow_needed(_Size, _Size __entries) const { return __entries >= __grow_at; }
};

// GCC's grows the table when a chain gets long. Growing at the given load keeps chains short too.
template <bool _ExternalLoadAccess = false, class _Size = std::size_t>
struct cc_hash_max_collision_check_resize_trigger
    : hash_load_check_resize_trigger<_ExternalLoadAccess, _Size> {
    cc_hash_max_collision_check_resize_trigger(float __load = 0.5)
        : hash_load_check_resize_trigger<_ExternalLoadAccess, _Size>(0, __load) {}
};

template <class _Sizes = hash_exponential_size_policy<>,
          class _Trigger = hash_load_check_resize_trigger<>, bool _ExternalSizeAccess = false,
          class _Size = std::size_t>
class hash_standard_resize_policy : public _Sizes, public _Trigger {
    _Size __actual;

public:
    hash_standard_resize_policy() : __actual() {}
    hash_standard_resize_policy(const _Sizes &__sizes, const _Trigger &__trigger = _Trigger())
        : _Sizes(__sizes), _Trigger(__trigger), __actual() {}
    virtual ~hash_standard_resize_policy() {}

    _Size get_actual_size() const { return __actual; }
    void resize(_Size __least) { __rehash(this->get_nearest_larger_size(__least - (__least > 0))); }

protected:
    _Size get_new_size(_Size __places, _Size __entries) const {
        return this->is_grow_needed(__places, __entries) ? this->get_nearest_larger_size(__places)
                                                         : this->get_nearest_smaller_size(__places);
    }

    void notify_resized(_Size __places) {
        __actual = __places;
        _Trigger::notify_resized(__places);
    }

private:
    // The table overrides this. It is not pure, since a constructor takes a policy on its own.
    virtual void __rehash(std::size_t) {}
};

} // namespace __gnu_pbds
