// The storage of gp_hash_table: values lie in one array, and a collision probes for another place.
#pragma once
#include <ext/pb_ds/detail/entry.hpp>
#include <ext/pb_ds/exception.hpp>
#include <iterator>
#include <new>
#include <utility>

namespace __gnu_pbds {
namespace detail {

template <class _Key, class _Mapped, class _Range, class _Probe>
class __probed_places : _Range, _Probe {
    typedef typename __entry_of<_Key, _Mapped>::__value _Value;

    // A search goes on past an erased place. The one beyond the array stops an iterator.
    enum _State { __never_used, __erased, __full, __beyond };

    struct _Place {
        char __bytes[sizeof(_Value)] __attribute__((__aligned__(__alignof__(_Value))));
        unsigned char __state;
    };

    _Place *__places;
    std::size_t __count;

public:
    struct __cursor {
        typedef std::forward_iterator_tag __category;
        typedef _Value __value;
        typedef _Place *__pointer;
        __pointer __at;

        _Value &__get() const { return *static_cast<_Value *>(static_cast<void *>(__at)); }
        void __advance() { *this = __first_from(__at + 1); }
    };

    __probed_places(const _Range &__range, const _Probe &__probe)
        : _Range(__range), _Probe(__probe), __places(), __count() {}

    __probed_places(const __probed_places &__other)
        : _Range(__other), _Probe(__other), __places(), __count() {
        if (__other.__count) __allocate(__other.__count);
        for (std::size_t __i = 0; __i < __count; __i++) {
            const __cursor __theirs = {__other.__places + __i};
            __places[__i].__state = __theirs.__at->__state;
            if (__places[__i].__state == __full) ::new (__places + __i) _Value(__theirs.__get());
        }
    }

    ~__probed_places() {
        __clear();
        delete[] __places;
    }

    void __swap(__probed_places &__other) {
        std::swap<_Range>(*this, __other);
        std::swap<_Probe>(*this, __other);
        std::swap(__places, __other.__places);
        std::swap(__count, __other.__count);
    }

    std::size_t __size() const { return __count; }
    __cursor __begin() const { return __first_from(__places); }

    template <class _Match> __cursor __find(std::size_t __hash, _Match __matches) const {
        const std::size_t __home = _Range::operator()(__hash);
        for (std::size_t __attempt = 0; __attempt < __count; __attempt++) {
            const __cursor __here = __probe(__home, __attempt);
            if (__here.__at->__state == __never_used) break;
            if (__here.__at->__state == __full && __matches(__here.__get())) return __here;
        }
        return __cursor();
    }

    __cursor __add(std::size_t __hash, const _Value &__value) {
        const __cursor __here = __vacancy(__hash);
        ::new (__here.__at) _Value(__value);
        __here.__at->__state = __full;
        return __here;
    }

    void __remove(__cursor __here) {
        __here.__get().~_Value();
        __here.__at->__state = __erased;
    }

    void __clear() {
        for (__cursor __here = {__places}; __here.__at != __places + __count; __here.__at++) {
            if (__here.__at->__state == __full) __remove(__here);
            __here.__at->__state = __never_used;
        }
    }

    template <class _Hasher> void __resize(std::size_t __wanted, _Hasher __hash_of) {
        __probed_places __old(*this, *this);
        __swap(__old);
        __allocate(__wanted);
        if (!__old.__count) return;
        for (__cursor __here = __old.__begin(); __here.__at; __here.__advance())
            __add(__hash_of(__here.__get()), __here.__get());
    }

private:
    static __cursor __first_from(_Place *__place) {
        while (__place->__state < __full) __place++;
        const __cursor __found = {__place->__state == __full ? __place : 0};
        return __found;
    }

    void __allocate(std::size_t __wanted) {
        __places = new _Place[__wanted + 1]();
        __places[__count = __wanted].__state = __beyond;
        _Range::notify_resized(__wanted);
    }

    __cursor __probe(std::size_t __home, std::size_t __attempt) const {
        const __cursor __here = {__places +
                                 _Range::operator()(__home + _Probe::operator()(__attempt))};
        return __here;
    }

    __cursor __vacancy(std::size_t __hash) const {
        const std::size_t __home = _Range::operator()(__hash);
        for (std::size_t __attempt = 0; __attempt < __count; __attempt++) {
            const __cursor __here = __probe(__home, __attempt);
            if (__here.__at->__state != __full) return __here;
        }
        throw insert_error();
    }
};

} // namespace detail
} // namespace __gnu_pbds
