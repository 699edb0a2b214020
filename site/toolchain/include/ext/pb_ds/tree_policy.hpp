// The node update that lets a tree find a key by its rank, and the rank of a key.
#pragma once
#include <ext/pb_ds/tag_and_trait.hpp>

namespace __gnu_pbds {

template <class _ConstNode, class _Node, class _Compare, class _Alloc>
class tree_order_statistics_node_update {
    typedef typename _Node::value_type __iterator;
    typedef typename _ConstNode::value_type __const_iterator;
    typedef typename _ConstNode::__entry __entry;

public:
    typedef std::size_t metadata_type;

    // Gives end() if there are too few keys.
    __iterator find_by_order(std::size_t __rank) { return *__select(node_begin(), __rank); }
    __const_iterator find_by_order(std::size_t __rank) const {
        return *__select(node_begin(), __rank);
    }

    // As in GCC, a key that goes both before and after this one, by less_equal, is not counted.
    std::size_t order_of_key(const typename __entry::__key &__key) const {
        _Compare &__before = const_cast<_Compare &>(get_cmp_fn());
        std::size_t __rank = 0;
        for (_ConstNode __at = node_begin(); __at != _ConstNode();) {
            if (__before(__key, __entry::__key_of(**__at))) {
                __at = __at.get_l_child();
                continue;
            }
            __rank += __count(__at.get_l_child());
            if (!__before(__entry::__key_of(**__at), __key)) break;
            __rank++;
            __at = __at.get_r_child();
        }
        return __rank;
    }

protected:
    virtual ~tree_order_statistics_node_update() {}

    void operator()(_Node __at, _ConstNode) const {
        __at.get_metadata() = __count(__at.get_l_child()) + 1 + __count(__at.get_r_child());
    }

private:
    virtual _ConstNode node_begin() const = 0;
    virtual __const_iterator end() const = 0;
    virtual const _Compare &get_cmp_fn() const = 0;

    static std::size_t __count(_ConstNode __at) {
        return __at == _ConstNode() ? 0 : __at.get_metadata();
    }

    _Node __select(_ConstNode __at, std::size_t __rank) const {
        if (__rank >= __count(__at)) return _Node(end().__at);
        for (;;) {
            std::size_t __left = __count(__at.get_l_child());
            if (__rank == __left) return _Node(__at.__at);
            if (__rank < __left) {
                __at = __at.get_l_child();
            } else {
                __rank -= __left + 1;
                __at = __at.get_r_child();
            }
        }
    }
};

} // namespace __gnu_pbds
