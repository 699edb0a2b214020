// A bitset's >> and <<. They are kept apart so that the streams need not name bitset.
#ifndef _JUDGE_BITSET_STREAMS_H
#define _JUDGE_BITSET_STREAMS_H

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Char, class _Traits, size_t _Size>
basic_istream<_Char, _Traits> &operator>>(basic_istream<_Char, _Traits> &__in, bitset<_Size> &__bits) {
    typename basic_istream<_Char, _Traits>::sentry __ready(__in);
    if (!__ready) return __in;
    string __digits;
    while (__digits.size() < _Size) {
        typename _Traits::int_type __next = __in.peek();
        if (__next != '0' && __next != '1') break;
        __digits += char(__in.get());
    }
    if (__digits.empty() && _Size > 0) __in.setstate(__in.failbit);
    else __bits = bitset<_Size>(__digits);
    return __in;
}

template <class _Char, class _Traits, size_t _Size>
basic_ostream<_Char, _Traits> &operator<<(basic_ostream<_Char, _Traits> &__out,
                                          const bitset<_Size> &__bits) {
    return __out << __bits.template to_string<_Char, _Traits>();
}

_LIBCPP_END_NAMESPACE_STD

#endif
