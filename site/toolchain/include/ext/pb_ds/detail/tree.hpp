// The ordered set or map. Programs make it a multiset by comparing with less_equal, so which way
// round each comparison is asked matters, and gives what GCC's gives: equal keys are all inserted,
// find() finds none of them, and lower_bound() and upper_bound() trade places.
#pragma once
#include <cstring>
#include <ext/pb_ds/detail/entry.hpp>
#include <ext/pb_ds/detail/tree_balance.hpp>
#include <ext/pb_ds/exception.hpp>
#include <functional>
#include <memory>
#include <new>

namespace __gnu_pbds {
namespace detail {

template <class _Entry, class _Compare, template <class, class, class, class> class _Update,
          class _Alloc>
struct __tree_types {
    // The policy takes node iterators, whose type depends on its metadata. So it is first asked
    // for that type with iterators that have none.
    typedef __node_iterator<_Entry, const typename _Entry::__value, null_type> __bare;
    typedef typename _Update<__bare, __bare, _Compare, _Alloc>::metadata_type __metadata;

    typedef __node_iterator<_Entry, const typename _Entry::__value, __metadata> __const_node;
    typedef __node_iterator<_Entry, typename _Entry::__exposed, __metadata> __node;
    typedef _Update<__const_node, __node, _Compare, _Alloc> __policy;
};

} // namespace detail

// One kind of tree serves every tag.
template <class _Key, class _Mapped, class _Compare = std::less<_Key>, class _Tag = rb_tree_tag,
          template <class, class, class, class> class _Update = null_node_update,
          class _Alloc = std::allocator<char> >
class tree : public detail::__tree_types<detail::__entry_of<_Key, _Mapped>, _Compare, _Update,
                                         _Alloc>::__policy {
    typedef detail::__entry_of<_Key, _Mapped> _Entry;
    typedef detail::__tree_types<_Entry, _Compare, _Update, _Alloc> _Types;
    typedef detail::__annotated_node<typename _Entry::__value, typename _Types::__metadata> _Node;
    typedef detail::__tree_cursor<typename _Entry::__value, detail::__left> _Backwards;
    typedef detail::__tree_balance<tree> _Balance;
    typedef detail::__tree_links *_Link;
    friend class detail::__tree_balance<tree>;

    // Programs often leave `const` off a comparison's operator().
    mutable _Compare __before;
    _Link __head;

public:
    typedef _Key key_type;
    typedef _Mapped mapped_type;
    typedef typename _Entry::__value value_type;
    typedef value_type &reference;
    typedef const value_type &const_reference;
    typedef std::size_t size_type;
    typedef std::ptrdiff_t difference_type;
    typedef _Compare cmp_fn;
    typedef typename _Types::__policy node_update;
    typedef typename _Types::__node node_iterator;
    typedef typename _Types::__const_node node_const_iterator;
    typedef typename node_iterator::value_type iterator, point_iterator;
    typedef typename node_const_iterator::value_type const_iterator, point_const_iterator;
    typedef detail::__iterator<_Backwards, typename _Entry::__exposed> reverse_iterator;
    typedef detail::__iterator<_Backwards, const value_type> const_reverse_iterator;

    tree() : __before(), __head(__new_head()) {}
    tree(const _Compare &__compare) : __before(__compare), __head(__new_head()) {}
    template <class _Input>
    tree(_Input __first, _Input __last, const _Compare &__compare = _Compare())
        : __before(__compare), __head(__new_head()) {
        copy_from_range(__first, __last);
    }
    tree(const tree &__other)
        : node_update(__other), __before(__other.__before), __head(__new_head()) {
        __head->__adopt(detail::__left, __clone(__other.__root()));
    }
    tree &operator=(const tree &__other) {
        tree(__other).swap(*this);
        return *this;
    }
    ~tree() {
        clear();
        ::operator delete(__head);
    }

    void swap(tree &__other) {
        std::swap(__before, __other.__before);
        std::swap(__head, __other.__head);
    }

    bool empty() const { return !__root(); }
    size_type size() const { return empty() ? 0 : __root()->__size; }
    size_type max_size() const { return unsigned(-1); }
    _Compare &get_cmp_fn() { return __before; }
    const _Compare &get_cmp_fn() const { return __before; }

    iterator begin() { return __first(); }
    iterator end() { return __head; }
    const_iterator begin() const { return __first(); }
    const_iterator end() const { return __head; }
    reverse_iterator rbegin() { return __last(); }
    reverse_iterator rend() { return __head; }
    const_reverse_iterator rbegin() const { return __last(); }
    const_reverse_iterator rend() const { return __head; }
    node_iterator node_begin() { return node_iterator(__root()); }
    node_iterator node_end() { return node_iterator(); }
    node_const_iterator node_begin() const { return node_const_iterator(__root()); }
    node_const_iterator node_end() const { return node_const_iterator(); }

    iterator find(const _Key &__key) { return __find(__key); }
    iterator lower_bound(const _Key &__key) { return __search(__key).__bound; }
    iterator upper_bound(const _Key &__key) { return __above(__key); }
    const_iterator find(const _Key &__key) const { return __find(__key); }
    const_iterator lower_bound(const _Key &__key) const { return __search(__key).__bound; }
    const_iterator upper_bound(const _Key &__key) const { return __above(__key); }

    std::pair<iterator, bool> insert(const value_type &__value) {
        const _Key &__key = _Entry::__key_of(__value);
        const _Place __place = __search(__key);
        const bool __is_new = !__holds(__place.__bound, __key);
        return std::make_pair(__is_new ? __add(__place, __value) : __place.__bound, __is_new);
    }

    _Mapped &operator[](const _Key &__key) {
        const _Place __place = __search(__key);
        if (__holds(__place.__bound, __key)) return _Entry::__mapped_of(*iterator(__place.__bound));
        return _Entry::__mapped_of(*__add(__place, _Entry::__with_key(__key)));
    }

    template <class _Input> void copy_from_range(_Input __first, _Input __last) {
        for (; __first != __last; ++__first) insert(*__first);
    }

    bool erase(const _Key &__key) { return __remove(__find(__key)); }
    iterator erase(iterator __it) { return __erase_at(__it); }
    reverse_iterator erase(reverse_iterator __it) { return __erase_at(__it); }

    template <class _Predicate> size_type erase_if(_Predicate __unwanted) {
        const size_type __had = size();
        for (iterator __it = begin(); __it != end();)
            __it = __unwanted(*__it) ? erase(__it) : ++__it;
        return __had - size();
    }

    void clear() {
        __destroy(__root());
        __head->__adopt(detail::__left, 0);
    }

    // Takes all of the other's keys, which must lie wholly to one side of these.
    void join(tree &__other) {
        if (__other.empty()) return;
        if (empty()) return __trade_nodes(__other);
        if (!__precedes(__other)) {
            if (!__other.__precedes(*this)) throw join_error();
            __trade_nodes(__other);
        }
        _Link __middle = __other.__first();
        _Balance __balance(*this);
        __balance.__detach(__middle);
        __head->__adopt(detail::__left, __balance.__join(__root(), __middle, __other.__root()));
        __other.__head->__adopt(detail::__left, 0);
    }

    // Replaces the other's keys with those of this tree that are greater than the key.
    void split(const _Key &__key, tree &__other) {
        __other.clear();
        _Balance(*this).__split(__above(__key), __head, __other.__head);
    }

private:
    // A key's lower bound, and the gap where a search for it falls out of the tree.
    struct _Place {
        _Link __bound, __parent;
        int __way;
    };

    // As large as a node and zeroed, since programs do print *end(), and mostly see 0 under GCC.
    static _Link __new_head() {
        return ::new (std::memset(::operator new(sizeof(_Node)), 0, sizeof(_Node)))
            detail::__tree_links;
    }

    static const _Key &__key_at(_Link __node) { return _Entry::__key_of(*iterator(__node)); }
    _Link __root() const { return __head->__child[detail::__left]; }
    _Link __first() const { return __head->__neighbour(detail::__right); }
    _Link __last() const { return __head->__neighbour(detail::__left); }

    _Place __search(const _Key &__key) const {
        _Place __place = {__head, __head, detail::__left};
        for (_Link __at = __root(); __at; __at = __at->__child[__place.__way]) {
            __place.__parent = __at;
            __place.__way = __before(__key_at(__at), __key) ? detail::__right : detail::__left;
            if (__place.__way == detail::__left) __place.__bound = __at;
        }
        return __place;
    }

    _Link __above(const _Key &__key) const {
        _Link __bound = __head;
        for (_Link __at = __root(); __at;) {
            const bool __greater = __before(__key, __key_at(__at));
            if (__greater) __bound = __at;
            __at = __at->__child[__greater ? detail::__left : detail::__right];
        }
        return __bound;
    }

    bool __holds(_Link __bound, const _Key &__key) const {
        return __bound != __head && !__before(__key, __key_at(__bound));
    }

    _Link __find(const _Key &__key) const {
        _Link __bound = __search(__key).__bound;
        return __holds(__bound, __key) ? __bound : __head;
    }

    bool __precedes(const tree &__other) const {
        return __before(__key_at(__last()), __key_at(__other.__first()));
    }

    void __trade_nodes(tree &__other) {
        _Link __mine = __root();
        __head->__adopt(detail::__left, __other.__root());
        __other.__head->__adopt(detail::__left, __mine);
    }

    iterator __add(const _Place &__place, const value_type &__value) {
        _Link __node = new _Node(__value);
        _Balance(*this).__attach(__place.__parent, __place.__way, __node);
        return __node;
    }

    bool __remove(_Link __node) {
        if (__node == __head) return false;
        _Balance(*this).__detach(__node);
        delete static_cast<_Node *>(__node);
        return true;
    }

    // Erasing end() does nothing, as under GCC.
    template <class _Iterator> _Iterator __erase_at(_Iterator __it) {
        if (__it.__at != __head) __remove((__it++).__at);
        return __it;
    }

    static _Link __clone(_Link __node) {
        if (!__node) return 0;
        _Link __copy = new _Node(*static_cast<_Node *>(__node));
        __copy->__adopt(detail::__left, __clone(__node->__child[detail::__left]));
        __copy->__adopt(detail::__right, __clone(__node->__child[detail::__right]));
        return __copy;
    }

    static void __destroy(_Link __node) {
        if (!__node) return;
        __destroy(__node->__child[detail::__left]);
        __destroy(__node->__child[detail::__right]);
        delete static_cast<_Node *>(__node);
    }

    void __update(_Link __node) { node_update::operator()(node_iterator(__node), node_end()); }
};

} // namespace __gnu_pbds
