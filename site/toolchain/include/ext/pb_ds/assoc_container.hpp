// The sets and maps: tree, gp_hash_table and cc_hash_table.
#pragma once
#include <ext/pb_ds/detail/chained_places.hpp>
#include <ext/pb_ds/detail/hash_table.hpp>
#include <ext/pb_ds/detail/probed_places.hpp>
#include <ext/pb_ds/detail/standard_policies.hpp>
#include <ext/pb_ds/detail/tree.hpp>

// GCC's header brings these, and programs count on it.
#include <cmath>
#include <cstdio>
#include <list>
#include <map>
#include <set>

namespace __gnu_pbds {

// Storing hashes and choosing an allocator change no result, so both tables ignore those arguments.
template <class _Key, class _Mapped, class _Hash = typename detail::default_hash_fn<_Key>::type,
          class _Equal = std::equal_to<_Key>, class _Range = direct_mask_range_hashing<>,
          class _Probe = typename detail::default_probe_fn<_Range>::type,
          class _Resize = typename detail::default_resize_policy<_Range>::type,
          bool _StoreHash = false, class _Alloc = std::allocator<char> >
class gp_hash_table
    : public detail::__hash_table<_Key, _Mapped, _Hash, _Equal, _Resize,
                                  detail::__probed_places<_Key, _Mapped, _Range, _Probe> > {
    typedef detail::__probed_places<_Key, _Mapped, _Range, _Probe> _Places;
    typedef detail::__hash_table<_Key, _Mapped, _Hash, _Equal, _Resize, _Places> _Base;

public:
    gp_hash_table(const _Hash &__h = _Hash(), const _Equal &__e = _Equal(),
                  const _Range &__range = _Range(), const _Probe &__probe = _Probe(),
                  const _Resize &__resize = _Resize())
        : _Base(__h, __e, __resize, _Places(__range, __probe)) {}

    template <class _Input>
    gp_hash_table(_Input __first, _Input __last, const _Hash &__h = _Hash())
        : _Base(__h, _Equal(), _Resize(), _Places(_Range(), _Probe())) {
        this->copy_from_range(__first, __last);
    }
};

template <class _Key, class _Mapped, class _Hash = typename detail::default_hash_fn<_Key>::type,
          class _Equal = std::equal_to<_Key>, class _Range = direct_mask_range_hashing<>,
          class _Resize = typename detail::default_resize_policy<_Range>::type,
          bool _StoreHash = false, class _Alloc = std::allocator<char> >
class cc_hash_table
    : public detail::__hash_table<_Key, _Mapped, _Hash, _Equal, _Resize,
                                  detail::__chained_places<_Key, _Mapped, _Range> > {
    typedef detail::__chained_places<_Key, _Mapped, _Range> _Places;
    typedef detail::__hash_table<_Key, _Mapped, _Hash, _Equal, _Resize, _Places> _Base;

public:
    cc_hash_table(const _Hash &__h = _Hash(), const _Equal &__e = _Equal(),
                  const _Range &__range = _Range(), const _Resize &__resize = _Resize())
        : _Base(__h, __e, __resize, _Places(__range)) {}

    template <class _Input>
    cc_hash_table(_Input __first, _Input __last, const _Hash &__h = _Hash())
        : _Base(__h, _Equal(), _Resize(), _Places(_Range())) {
        this->copy_from_range(__first, __last);
    }
};

} // namespace __gnu_pbds
