// Members of libc++'s __hash_table, included inside the class, that give GCC's order of iteration.
// In both libraries all nodes form one list, and a bucket points to the node before its first.

size_t __bucket_of(__next_pointer __node) const {
    return std::__constrain_hash(__node->__hash(), bucket_count());
}

// Empties the list and the buckets. Gives the nodes that the list had.
__next_pointer __start_over(size_t __count) {
    __bucket_list_deleter &__owner = __bucket_list_.get_deleter();
    __bucket_list_.reset(__count ? __pointer_alloc_traits::allocate(__owner.__alloc(), __count) : nullptr);
    __owner.size() = __count;
    for (size_t __i = 0; __i < __count; ++__i) __bucket_list_[__i] = nullptr;
    __next_pointer __nodes = __p1_.first().__next_;
    __p1_.first().__next_ = nullptr;
    return __nodes;
}

// Each node in turn goes to the front of its bucket, or of the list if its bucket is empty.
void __spread(size_t __least) {
    if (__least == 0 && bucket_count() == 0) return;
    const size_t __needed = __builtin_ceil((size() + 1.0) / max_load_factor());
    const size_t __count = __judge::__buckets_for(__least > __needed ? __least : __needed);
    if (__count == bucket_count()) return;
    const __next_pointer __head = __p1_.first().__ptr();
    for (__next_pointer __node = __start_over(__count), __rest; __node; __node = __rest) {
        __rest = __node->__next_;
        __next_pointer &__before = __bucket_list_[__bucket_of(__node)];
        if (!__before) {
            if (__head->__next_) __bucket_list_[__bucket_of(__head->__next_)] = __node;
            __before = __head;
        }
        __node->__next_ = __before->__next_;
        __before->__next_ = __node;
    }
}

// A copy has the same buckets and the same order.
void __copy_from(const __hash_table &__other) {
    clear();
    __start_over(__other.bucket_count());
    __next_pointer __last = __p1_.first().__ptr();
    for (const_iterator __each = __other.begin(); __each != __other.end(); ++__each, ++size()) {
        __next_pointer __node = __construct_node(_NodeTypes::__get_value(*__each)).release()->__ptr();
        __next_pointer &__before = __bucket_list_[__bucket_of(__node)];
        if (!__before) __before = __last;
        __last = __last->__next_ = __node;
    }
}
