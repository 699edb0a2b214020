// GCC's extra members of bitset, included inside the class. With no bit to find, they give size().
size_t _Find_first() const { return __find_from(0); }

size_t _Find_next(size_t __previous) const { return __find_from(__previous + 1); }

size_t __find_from(size_t __start) const {
    if (__start >= _Size) return _Size;
    return __unseen::find(base::__make_iter(__start), base::__make_iter(_Size), true) -
           base::__make_iter(0);
}
