// What the two hash tables share: everything but the places where the values lie.
#pragma once
#include <ext/pb_ds/detail/entry.hpp>
#include <ext/pb_ds/detail/iterator.hpp>

namespace __gnu_pbds {
namespace detail {

template <class _Key, class _Mapped, class _Hash, class _Equal, class _Resize, class _Places>
class __hash_table : public _Resize {
    typedef __entry_of<_Key, _Mapped> _Entry;
    typedef typename _Places::__cursor _Cursor;

    // Programs often leave `const` off their operator().
    mutable _Hash __hash;
    mutable _Equal __equal;
    _Places __places;
    std::size_t __entries;

public:
    typedef _Key key_type;
    typedef _Mapped mapped_type;
    typedef typename _Entry::__value value_type;
    typedef value_type &reference;
    typedef const value_type &const_reference;
    typedef std::size_t size_type;
    typedef std::ptrdiff_t difference_type;
    typedef _Hash hash_fn;
    typedef _Equal eq_fn;
    typedef _Resize resize_policy;
    typedef __iterator<_Cursor, typename _Entry::__exposed> iterator, point_iterator;
    typedef __iterator<_Cursor, const value_type> const_iterator, point_const_iterator;

    __hash_table(const __hash_table &__other)
        : _Resize(__other), __hash(__other.__hash), __equal(__other.__equal),
          __places(__other.__places), __entries(__other.__entries) {}

    __hash_table &operator=(const __hash_table &__other) {
        __hash_table(__other).swap(*this);
        return *this;
    }

    void swap(__hash_table &__other) {
        std::swap<_Resize>(*this, __other);
        std::swap(__hash, __other.__hash);
        std::swap(__equal, __other.__equal);
        std::swap(__entries, __other.__entries);
        __places.__swap(__other.__places);
    }

    bool empty() const { return !__entries; }
    size_type size() const { return __entries; }
    size_type max_size() const { return size_type(-1) / sizeof(value_type); }
    _Hash &get_hash_fn() const { return __hash; }
    _Equal &get_eq_fn() const { return __equal; }
    _Resize &get_resize_policy() { return *this; }

    iterator begin() { return iterator(__places.__begin()); }
    iterator end() { return iterator(); }
    const_iterator begin() const { return const_iterator(__places.__begin()); }
    const_iterator end() const { return const_iterator(); }

    iterator find(const _Key &__key) { return iterator(__find(__hash(__key), __key)); }
    const_iterator find(const _Key &__key) const {
        return const_iterator(__find(__hash(__key), __key));
    }

    std::pair<iterator, bool> insert(const value_type &__value) {
        const std::size_t __code = __hash(_Entry::__key_of(__value));
        const _Cursor __found = __find(__code, _Entry::__key_of(__value));
        return std::make_pair(iterator(__found.__at ? __found : __add(__code, __value)),
                              !__found.__at);
    }

    _Mapped &operator[](const _Key &__key) {
        const std::size_t __code = __hash(__key);
        _Cursor __found = __find(__code, __key);
        if (!__found.__at) __found = __add(__code, _Entry::__with_key(__key));
        return _Entry::__mapped_of(__found.__get());
    }

    template <class _Input> void copy_from_range(_Input __first, _Input __last) {
        for (; __first != __last; ++__first) insert(*__first);
    }

    bool erase(const _Key &__key) {
        const _Cursor __found = __find(__hash(__key), __key);
        if (!__found.__at) return false;
        __remove(__found);
        __resize_if_due();
        return true;
    }

    template <class _Predicate> size_type erase_if(_Predicate __unwanted) {
        const size_type __had = __entries;
        for (iterator __next = begin(); __next != end();) {
            const iterator __here = __next++;
            if (__unwanted(*__here)) __remove(__here);
        }
        __resize_if_due();
        return __had - __entries;
    }

    void clear() {
        __places.__clear();
        if (__entries) this->notify_erased(__entries = 0);
        __resize_if_due();
        this->notify_cleared();
    }

protected:
    __hash_table(const _Hash &__h, const _Equal &__e, const _Resize &__resize,
                 const _Places &__none)
        : _Resize(__resize), __hash(__h), __equal(__e), __places(__none), __entries() {
        __rehash(this->get_nearest_larger_size(1));
    }

private:
    struct _HasKey {
        _Equal &__equal;
        const _Key &__key;
        bool operator()(const value_type &__v) { return __equal(_Entry::__key_of(__v), __key); }
    };

    struct _HashOfValue {
        _Hash &__hash;
        std::size_t operator()(const value_type &__v) { return __hash(_Entry::__key_of(__v)); }
    };

    _Cursor __find(std::size_t __code, const _Key &__key) const {
        const _HasKey __matches = {__equal, __key};
        return __places.__find(__code, __matches);
    }

    _Cursor __add(std::size_t __code, const value_type &__value) {
        __resize_if_due();
        const _Cursor __added = __places.__add(__code, __value);
        this->notify_inserted(++__entries);
        return __added;
    }

    void __remove(_Cursor __here) {
        __places.__remove(__here);
        this->notify_erased(--__entries);
    }

    void __resize_if_due() {
        if (this->is_resize_needed()) __rehash(this->get_new_size(__places.__size(), __entries));
    }

    void __rehash(std::size_t __wanted) {
        if (__wanted == __places.__size()) return;
        const _HashOfValue __hash_of = {__hash};
        __places.__resize(__wanted, __hash_of);
        this->notify_resized(__wanted);
    }
};

} // namespace detail
} // namespace __gnu_pbds
