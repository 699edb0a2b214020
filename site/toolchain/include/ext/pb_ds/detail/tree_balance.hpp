// Reshapes a weight-balanced tree, knowing nothing of keys. No subtree outweighs its sibling more
// than three times, so every operation takes O(log n) steps.
#pragma once
#include <ext/pb_ds/detail/tree_node.hpp>

namespace __gnu_pbds {
namespace detail {

// The owner's __update(node) is called, children first, wherever a subtree has changed.
template <class _Owner> class __tree_balance {
    typedef __tree_links *_Link;
    _Owner &__owner;

public:
    explicit __tree_balance(_Owner &__tree) : __owner(__tree) {}

    void __attach(_Link __parent, int __way, _Link __leaf) {
        __parent->__adopt(__way, __leaf);
        __repair(__leaf);
    }

    // Values never move between nodes, so that iterators to the others stay valid.
    void __detach(_Link __node) {
        _Link __low = __node->__child[__left], __high = __node->__child[__right];
        if (!__low || !__high) {
            __node->__replace_with(__low ? __low : __high);
            return __repair(__node->__parent);
        }
        _Link __heir = __high->__furthest(__left);
        _Link __lowest_change = __heir == __high ? __heir : __heir->__parent;
        __heir->__replace_with(__heir->__child[__right]);
        __heir->__adopt(__left, __low);
        __heir->__adopt(__right, __node->__child[__right]);
        __node->__replace_with(__heir);
        __repair(__lowest_change);
    }

    // Gives the root of one tree made of two, either perhaps empty, and a node between them.
    _Link __join(_Link __low, _Link __middle, _Link __high) {
        const int __way = __weight(__low) > __weight(__high) ? __right : __left;
        _Link __heavy = __way == __right ? __low : __high;
        _Link __light = __way == __right ? __high : __low;
        __tree_links __head;
        __head.__adopt(__left, __heavy);
        _Link __parent = &__head;
        while (__outweighs(__heavy, __light)) {
            __parent = __heavy;
            __heavy = __heavy->__child[__way];
        }
        __middle->__adopt(!__way, __heavy);
        __middle->__adopt(__way, __light);
        __attach(__parent, __parent == &__head ? int(__left) : __way, __middle);
        return __head.__child[__left];
    }

    // Leaves under their heads the nodes before `__first`, and the rest. The second starts empty.
    void __split(_Link __first, _Link __low_head, _Link __high_head) {
        _Link __low = __first->__child[__left], __high = 0;
        int __from = __left;
        for (_Link __at = __first; __at != __low_head;) {
            // Joining overwrites the links that lead on upwards.
            _Link __parent = __at->__parent;
            const int __side = __at->__side();
            if (__from == __left) __high = __join(__high, __at, __at->__child[__right]);
            else __low = __join(__at->__child[__left], __at, __low);
            __at = __parent;
            __from = __side;
        }
        __low_head->__adopt(__left, __low);
        __high_head->__adopt(__left, __high);
    }

private:
    static std::size_t __weight(_Link __node) { return __node ? __node->__size + 1 : 1; }
    static bool __outweighs(_Link __a, _Link __b) { return __weight(__a) > 3 * __weight(__b); }

    void __refresh(_Link __node) {
        __node->__size = __weight(__node->__child[__left]) + __weight(__node->__child[__right]) - 1;
        __owner.__update(__node);
    }

    // Rotates a node above its parent. Its own size is left for the caller to refresh.
    void __lift(_Link __node) {
        _Link __parent = __node->__parent;
        const int __way = __node->__side();
        __parent->__replace_with(__node);
        __parent->__adopt(__way, __node->__child[!__way]);
        __node->__adopt(!__way, __parent);
        __refresh(__parent);
    }

    // Gives the node that now stands in this one's place.
    _Link __lighten(_Link __node, int __way) {
        _Link __top = __node->__child[__way], __inner = __top->__child[!__way];
        if (__weight(__inner) >= 2 * __weight(__top->__child[__way])) __lift(__top = __inner);
        __lift(__top);
        return __top;
    }

    void __repair(_Link __at) {
        for (; __at->__parent; __at = __at->__parent) {
            _Link __low = __at->__child[__left], __high = __at->__child[__right];
            if (__outweighs(__low, __high)) __at = __lighten(__at, __left);
            else if (__outweighs(__high, __low)) __at = __lighten(__at, __right);
            __refresh(__at);
        }
    }
};

} // namespace detail
} // namespace __gnu_pbds
