// A tree's nodes, and the two ways to walk them: in order, and from the root down.
#pragma once
#include <ext/pb_ds/detail/iterator.hpp>

namespace __gnu_pbds {
namespace detail {

enum { __left, __right };

// The root is the left child of a head, which has no parent and stands for end().
struct __tree_links {
    __tree_links *__child[2], *__parent;
    unsigned __size;

    __tree_links() : __child(), __parent(), __size(1) {}

    int __side() const { return __parent->__child[__right] == this; }

    void __adopt(int __way, __tree_links *__node) {
        __child[__way] = __node;
        if (__node) __node->__parent = this;
    }

    void __replace_with(__tree_links *__node) { __parent->__adopt(__side(), __node); }

    __tree_links *__furthest(int __way) {
        __tree_links *__at = this;
        while (__at->__child[__way]) __at = __at->__child[__way];
        return __at;
    }

    // The order is a ring through the head. Programs rely on it: --begin() is end() under GCC.
    __tree_links *__neighbour(int __way) {
        if (__child[__way]) return __child[__way]->__furthest(!__way);
        if (!__parent) return __furthest(__left);
        __tree_links *__at = this;
        while (__at->__parent && __at->__side() == __way) __at = __at->__parent;
        return __at->__parent ? __at->__parent : __at;
    }
};

// The metadata's type comes from a policy that is itself built on iterators. So it lies in a
// derived node, and this one is all that an iterator needs to know.
template <class _Value> struct __tree_node : __tree_links {
    _Value __stored;
    explicit __tree_node(const _Value &__v) : __stored(__v) {}
};

template <class _Value, class _Metadata> struct __annotated_node : __tree_node<_Value> {
    _Metadata __metadata;
    explicit __annotated_node(const _Value &__v) : __tree_node<_Value>(__v), __metadata() {}
};

template <class _Value, int _Way> struct __tree_cursor {
    typedef std::bidirectional_iterator_tag __category;
    typedef _Value __value;
    typedef __tree_links *__pointer;
    __pointer __at;

    __tree_cursor() : __at() {}
    __tree_cursor(const __tree_cursor<_Value, !_Way> &__other) : __at(__other.__at) {}

    _Value &__get() const { return static_cast<__tree_node<_Value> *>(__at)->__stored; }
    void __advance() { __at = __at->__neighbour(_Way); }
    void __retreat() { __at = __at->__neighbour(!_Way); }
};

// What a node update is given. It is null below a leaf, and * gives an ordinary iterator.
template <class _Entry, class _Exposed, class _Metadata> struct __node_iterator {
    typedef _Entry __entry;
    typedef __iterator<__tree_cursor<typename _Entry::__value, __right>, _Exposed> value_type;
    typedef value_type reference;
    typedef _Metadata metadata_type;
    __tree_links *__at;

    explicit __node_iterator(__tree_links *__node = 0) : __at(__node) {}
    template <class _Seen>
    __node_iterator(const __node_iterator<_Entry, _Seen, _Metadata> &__other)
        : __at(__other.__at) {}

    value_type operator*() const { return value_type(__at); }
    __node_iterator get_l_child() const { return __node_iterator(__at->__child[__left]); }
    __node_iterator get_r_child() const { return __node_iterator(__at->__child[__right]); }
    _Metadata &get_metadata() const {
        typedef __annotated_node<typename _Entry::__value, _Metadata> _Node;
        return static_cast<_Node *>(__at)->__metadata;
    }

    template <class _Other> bool operator==(_Other __other) const { return __at == __other.__at; }
    template <class _Other> bool operator!=(_Other __other) const { return __at != __other.__at; }
};

} // namespace detail
} // namespace __gnu_pbds
