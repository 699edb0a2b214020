// The iterator of every container here. It wraps a cursor, which points __at a node, and has
// __get() for the value there, __advance(), and in a tree __retreat().
#pragma once
#include <cstddef>
#include <iterator>

namespace __gnu_pbds {
namespace detail {

template <class _Cursor, class _Exposed> struct __iterator : _Cursor {
    typedef typename _Cursor::__category iterator_category;
    typedef typename _Cursor::__value value_type;
    typedef std::ptrdiff_t difference_type;
    typedef _Exposed *pointer;
    typedef _Exposed &reference;

    // Not explicit: programs mark a handle as unused by assigning NULL to it.
    __iterator(typename _Cursor::__pointer __node = 0) : _Cursor() { this->__at = __node; }
    explicit __iterator(const _Cursor &__cursor) : _Cursor(__cursor) {}

    // Adds const, or changes direction while staying on the same value.
    template <class _Other, class _Seen>
    __iterator(const __iterator<_Other, _Seen> &__other) : _Cursor(__other) {}

    reference operator*() const { return this->__get(); }
    pointer operator->() const { return &this->__get(); }

    bool operator==(const __iterator &__other) const { return this->__at == __other.__at; }
    bool operator!=(const __iterator &__other) const { return this->__at != __other.__at; }
    template <class _Seen> bool operator==(const __iterator<_Cursor, _Seen> &__other) const {
        return this->__at == __other.__at;
    }
    template <class _Seen> bool operator!=(const __iterator<_Cursor, _Seen> &__other) const {
        return this->__at != __other.__at;
    }

    __iterator &operator++() {
        this->__advance();
        return *this;
    }
    __iterator &operator--() {
        this->__retreat();
        return *this;
    }
    __iterator operator++(int) {
        __iterator __old = *this;
        ++*this;
        return __old;
    }
    __iterator operator--(int) {
        __iterator __old = *this;
        --*this;
        return __old;
    }
};

} // namespace detail
} // namespace __gnu_pbds
