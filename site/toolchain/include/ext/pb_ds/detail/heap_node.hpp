// A pairing heap's nodes, and a walk over them. A heap can be as deep as it is large, so nothing
// that walks one recurses.
#pragma once
#include <iterator>

namespace __gnu_pbds {
namespace detail {

template <class _Value> struct __heap_node {
    _Value __stored;
    // __back is the sibling before this node, or the parent of a first child.
    __heap_node *__child, *__next, *__back;

    explicit __heap_node(const _Value &__v) : __stored(__v), __child(), __next(), __back() {}

    void __set_child(__heap_node *__node) {
        __child = __node;
        if (__node) __node->__back = this;
    }

    void __set_next(__heap_node *__node) {
        __next = __node;
        if (__node) __node->__back = this;
    }

    bool __is_first_child() const { return __back->__child == this; }

    __heap_node *__first_leaf() {
        __heap_node *__at = this;
        while (__at->__child) __at = __at->__child;
        return __at;
    }
};

// Visits children before their parent, as GCC's pairing heap does.
template <class _Value> struct __heap_cursor {
    typedef std::forward_iterator_tag __category;
    typedef _Value __value;
    typedef __heap_node<_Value> *__pointer;
    __pointer __at;

    _Value &__get() const { return __at->__stored; }

    void __advance() {
        if (__at->__next) {
            __at = __at->__next->__first_leaf();
            return;
        }
        while (__at->__back && !__at->__is_first_child()) __at = __at->__back;
        __at = __at->__back;
    }
};

} // namespace detail
} // namespace __gnu_pbds
