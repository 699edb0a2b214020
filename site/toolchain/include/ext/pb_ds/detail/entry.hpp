// What differs between a map and a set, which is a container that maps to null_type.
#pragma once
#include <ext/pb_ds/tag_and_trait.hpp>
#include <utility>

namespace __gnu_pbds {
namespace detail {

// __exposed is the stored value as an iterator shows it: no key may be changed in place.
template <class _Key, class _Mapped> struct __entry_of {
    typedef _Key __key;
    typedef std::pair<const _Key, _Mapped> __value;
    typedef __value __exposed;

    static __value __with_key(const _Key &__k) { return __value(__k, _Mapped()); }
    static const _Key &__key_of(const __value &__v) { return __v.first; }
    static _Mapped &__mapped_of(__exposed &__v) { return __v.second; }
};

template <class _Key> struct __entry_of<_Key, null_type> {
    typedef _Key __key;
    typedef _Key __value;
    typedef const _Key __exposed;

    static const _Key &__with_key(const _Key &__k) { return __k; }
    static const _Key &__key_of(const _Key &__k) { return __k; }
    static null_type &__mapped_of(const _Key &) {
        static null_type __nothing;
        return __nothing;
    }
};

} // namespace detail
} // namespace __gnu_pbds
