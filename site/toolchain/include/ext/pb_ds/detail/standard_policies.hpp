// The policies that a hash table gets unless it is given others.
#pragma once
#include <ext/pb_ds/detail/standard_hash.hpp>
#include <ext/pb_ds/hash_policy.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <functional>

namespace __gnu_pbds {
namespace detail {

enum { default_store_hash = false };

template <class _Key> struct default_hash_fn {
    typedef __standard_hash<_Key> type;
};

template <class _Key> struct default_eq_fn {
    typedef std::equal_to<_Key> type;
};

struct default_comb_hash_fn {
    typedef direct_mask_range_hashing<> type;
};

template <class _Range> struct default_probe_fn {
    typedef quadratic_probe_fn<> type;
};
template <class _Size> struct default_probe_fn<direct_mask_range_hashing<_Size> > {
    typedef linear_probe_fn<> type;
};

template <class _Range> struct default_resize_policy {
    typedef hash_standard_resize_policy<hash_prime_size_policy> type;
};
template <class _Size> struct default_resize_policy<direct_mask_range_hashing<_Size> > {
    typedef hash_standard_resize_policy<> type;
};

} // namespace detail
} // namespace __gnu_pbds
