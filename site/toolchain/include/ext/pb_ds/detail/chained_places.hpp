// The storage of cc_hash_table: each place holds a list, newest first, whose values never move.
#pragma once
#include <ext/pb_ds/detail/entry.hpp>
#include <iterator>
#include <utility>
#include <vector>

namespace __gnu_pbds {
namespace detail {

template <class _Key, class _Mapped, class _Range> class __chained_places : _Range {
    typedef typename __entry_of<_Key, _Mapped>::__value _Value;

    struct _Node {
        _Value __stored;
        _Node *__next;
        explicit _Node(const _Value &__v) : __stored(__v), __next() {}
    };

    // Searches hand out cursors that can change a chain, from a table that may be const.
    mutable std::vector<_Node *> __chains;

public:
    struct __cursor {
        typedef std::forward_iterator_tag __category;
        typedef _Value __value;
        typedef _Node *__pointer;
        __pointer __at, *__chain, *__last_chain;

        _Value &__get() const { return __at->__stored; }
        void __advance() {
            __at = __at->__next;
            __skip_empty_chains();
        }
        void __skip_empty_chains() {
            while (!__at && __chain != __last_chain) __at = *++__chain;
        }
    };

    explicit __chained_places(const _Range &__range) : _Range(__range) {}

    __chained_places(const __chained_places &__other)
        : _Range(__other), __chains(__other.__size()) {
        for (std::size_t __i = 0; __i < __size(); __i++)
            for (_Node *__node = __other.__chains[__i]; __node; __node = __node->__next)
                __push(__chains[__i], new _Node(__node->__stored));
    }

    ~__chained_places() { __clear(); }

    void __swap(__chained_places &__other) {
        std::swap<_Range>(*this, __other);
        __chains.swap(__other.__chains);
    }

    std::size_t __size() const { return __chains.size(); }

    __cursor __begin() const {
        __cursor __here = __front_of(&__chains.front());
        __here.__skip_empty_chains();
        return __here;
    }

    template <class _Match> __cursor __find(std::size_t __hash, _Match __matches) const {
        __cursor __here = __front_of(__chain_for(__hash));
        while (__here.__at && !__matches(__here.__get())) __here.__at = __here.__at->__next;
        return __here;
    }

    __cursor __add(std::size_t __hash, const _Value &__value) {
        __push(*__chain_for(__hash), new _Node(__value));
        return __front_of(__chain_for(__hash));
    }

    void __remove(__cursor __here) {
        _Node **__link = __here.__chain;
        while (*__link != __here.__at) __link = &(*__link)->__next;
        delete __pop(*__link);
    }

    void __clear() {
        for (std::size_t __i = 0; __i < __size(); __i++)
            while (__chains[__i]) delete __pop(__chains[__i]);
    }

    template <class _Hasher> void __resize(std::size_t __wanted, _Hasher __hash_of) {
        std::vector<_Node *> __old(__wanted);
        __chains.swap(__old);
        _Range::notify_resized(__wanted);
        for (std::size_t __i = 0; __i < __old.size(); __i++)
            while (__old[__i]) {
                _Node *__node = __pop(__old[__i]);
                __push(*__chain_for(__hash_of(__node->__stored)), __node);
            }
    }

private:
    _Node **__chain_for(std::size_t __hash) const {
        return __chains.data() + _Range::operator()(__hash);
    }

    __cursor __front_of(_Node **__chain) const {
        const __cursor __here = {*__chain, __chain, __chains.data() + __size() - 1};
        return __here;
    }

    static void __push(_Node *&__chain, _Node *__node) {
        __node->__next = __chain;
        __chain = __node;
    }

    static _Node *__pop(_Node *&__chain) {
        _Node *__node = __chain;
        __chain = __node->__next;
        return __node;
    }
};

} // namespace detail
} // namespace __gnu_pbds
