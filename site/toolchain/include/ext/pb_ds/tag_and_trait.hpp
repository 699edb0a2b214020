// The names that choose among GCC's policy-based data structures. The headers in this folder give
// the interface and the visible behaviour of those structures, on an implementation of our own.
#pragma once
#include <cstddef>

// Programs that use pb_ds often open this namespace too, out of habit.
namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type {};
typedef null_type null_mapped_type;

template <class, class, class, class> struct null_node_update {
    typedef null_type metadata_type;
    template <class _Node, class _End> void operator()(_Node, _End) const {}
};

struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};

struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct rc_binomial_heap_tag {};
struct thin_heap_tag {};

} // namespace __gnu_pbds
