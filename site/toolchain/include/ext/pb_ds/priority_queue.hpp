// A priority queue that can be joined, and whose values can be changed or erased by their handles.
#pragma once
#include <ext/pb_ds/detail/heap_node.hpp>
#include <ext/pb_ds/detail/iterator.hpp>
#include <ext/pb_ds/tag_and_trait.hpp>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

// GCC's header brings these, and programs count on it.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <queue>

namespace __gnu_pbds {

// A pairing heap serves every tag. Equal values leave it in the same order as they leave GCC's.
template <class _Value, class _Compare = std::less<_Value>, class _Tag = pairing_heap_tag,
          class _Alloc = std::allocator<char> >
class priority_queue {
    typedef detail::__heap_node<_Value> _Node;

    _Compare __below;
    _Node *__root;
    std::size_t __count;

public:
    typedef _Value value_type;
    typedef _Value &reference;
    typedef const _Value &const_reference;
    typedef std::size_t size_type;
    typedef std::ptrdiff_t difference_type;
    typedef _Compare cmp_fn;
    typedef detail::__iterator<detail::__heap_cursor<_Value>, const _Value> iterator,
        const_iterator, point_iterator, point_const_iterator;

    priority_queue() : __below(), __root(), __count() {}
    priority_queue(const _Compare &__compare) : __below(__compare), __root(), __count() {}
    template <class _Input>
    priority_queue(_Input __first, _Input __last, const _Compare &__compare = _Compare())
        : __below(__compare), __root(), __count() {
        for (; __first != __last; ++__first) push(*__first);
    }
    priority_queue(const priority_queue &__other)
        : __below(__other.__below), __root(__clone(__other.__root)), __count(__other.__count) {}
    priority_queue &operator=(const priority_queue &__other) {
        priority_queue(__other).swap(*this);
        return *this;
    }
    ~priority_queue() { clear(); }

    void swap(priority_queue &__other) {
        std::swap(__below, __other.__below);
        std::swap(__root, __other.__root);
        std::swap(__count, __other.__count);
    }

    bool empty() const { return !__root; }
    size_type size() const { return __count; }
    size_type max_size() const { return size_type(-1) / sizeof(_Node); }
    _Compare &get_cmp_fn() { return __below; }
    const _Compare &get_cmp_fn() const { return __below; }
    const _Value &top() const { return __root->__stored; }
    iterator begin() const { return __root ? __root->__first_leaf() : 0; }
    iterator end() const { return iterator(); }

    point_iterator push(const _Value &__value) { return __add(new _Node(__value)); }
    void pop() { erase(__root); }
    void erase(point_iterator __handle) { delete __take(__handle.__at); }

    void modify(point_iterator __handle, const _Value &__value) {
        __take(__handle.__at)->__stored = __value;
        __add(__handle.__at);
    }

    // The other is left empty, and its handles now belong to this queue.
    void join(priority_queue &__other) {
        if (&__other == this) return;
        __root = __meld(__root, __other.__root);
        __count += __other.__count;
        __other.__root = 0;
        __other.__count = 0;
    }

    // Replaces the other's values with those of this queue that are chosen.
    template <class _Predicate> void split(_Predicate __chosen, priority_queue &__other) {
        __other.clear();
        std::vector<_Node *> __nodes;
        for (iterator __it = begin(); __it != end(); ++__it)
            if (__chosen(*__it)) __nodes.push_back(__it.__at);
        for (size_type __i = 0; __i < __nodes.size(); __i++) __other.__add(__take(__nodes[__i]));
    }

    template <class _Predicate> size_type erase_if(_Predicate __unwanted) {
        priority_queue __erased(__below);
        split(__unwanted, __erased);
        return __erased.size();
    }

    // Rotates children up among the siblings, until the first node has none and can go.
    void clear() {
        while (_Node *__node = __root) {
            if ((__root = __node->__child)) {
                __node->__child = __root->__next;
                __root->__next = __node;
            } else {
                __root = __node->__next;
                delete __node;
            }
        }
        __count = 0;
    }

private:
    // The loser becomes the winner's first child. The first argument wins a tie.
    _Node *__meld(_Node *__a, _Node *__b) {
        if (!__a || !__b) return __a ? __a : __b;
        if (__below(__a->__stored, __b->__stored)) std::swap(__a, __b);
        __b->__set_next(__a->__child);
        __a->__set_child(__b);
        return __a;
    }

    // Melds siblings in pairs from the front, and then those pairs from the back.
    _Node *__meld_siblings(_Node *__first) {
        _Node *__pairs = 0, *__whole = 0;
        while (__first) {
            _Node *__second = __first->__next, *__rest = __second ? __second->__next : 0;
            _Node *__pair = __meld(__first, __second);
            __pair->__next = __pairs;
            __pairs = __pair;
            __first = __rest;
        }
        while (_Node *__pair = __pairs) {
            __pairs = __pair->__next;
            __whole = __meld(__pair, __whole);
        }
        if (__whole) __whole->__next = __whole->__back = 0;
        return __whole;
    }

    _Node *__add(_Node *__node) {
        __node->__child = __node->__next = __node->__back = 0;
        __root = __meld(__root, __node);
        __count++;
        return __node;
    }

    // Unlinks a node, and leaves its children, melded, in its place.
    _Node *__take(_Node *__node) {
        _Node *__heir = __meld_siblings(__node->__child);
        if (__heir) __heir->__set_next(__node->__next);
        else __heir = __node->__next;
        if (__node == __root) __root = __heir;
        else if (__node->__is_first_child()) __node->__back->__set_child(__heir);
        else __node->__back->__set_next(__heir);
        __count--;
        return __node;
    }

    // Walks both heaps in step, going back once a node's child and sibling have been copied.
    static _Node *__clone(const _Node *__from) {
        if (!__from) return 0;
        _Node *const __top = new _Node(__from->__stored);
        for (_Node *__to = __top; __to;) {
            if (__from->__child && !__to->__child) {
                __from = __from->__child;
                __to->__set_child(new _Node(__from->__stored));
                __to = __to->__child;
            } else if (__from->__next && !__to->__next) {
                __from = __from->__next;
                __to->__set_next(new _Node(__from->__stored));
                __to = __to->__next;
            } else {
                __from = __from->__back;
                __to = __to->__back;
            }
        }
        return __top;
    }
};

} // namespace __gnu_pbds
