// How streams read and write numbers. libc++ goes through printf and strtol, which is slow, and
// takes letters for part of a real, so that it fails on "2.5x" where g++ reads 2.5.
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <locale>
#include <string>

namespace gridcount {

using flags = std::ios_base;

inline bool is_digit(char character) { return character >= '0' && character <= '9'; }

class number_reader : public std::num_get<char> {
    using base = std::num_get<char>;
    using input = iter_type;

    template <class Whole>
    input whole(input next, input end, flags &stream, flags::iostate &state, Whole &value) const {
        if ((stream.flags() & flags::basefield) != flags::dec) return base::do_get(next, end, stream, state, value);
        using limits = std::numeric_limits<Whole>;
        bool is_negative = next != end && *next == '-', has_digits = false, is_too_large = false;
        if (is_negative || (next != end && *next == '+')) ++next;
        unsigned long size = 0, most = (unsigned long)limits::max() + (is_negative && limits::is_signed);
        for (char digit; next != end && is_digit(digit = *next); ++next) {
            is_too_large |= size > most / 10 || size * 10 > most - (digit - '0');
            size = size * 10 + (digit - '0');
            has_digits = true;
        }
        value = is_too_large ? most : is_negative ? -size : size;
        if (is_too_large || !has_digits) state = flags::failbit;
        if (next == end) state |= flags::eofbit;
        return next;
    }

    template <class Real>
    input real(input next, input end, flags::iostate &state, Real &value, Real parse(const char *, char **)) const {
        std::string text;
        auto take_one_of = [&](char one, char other) {
            bool is_there = next != end && (*next == one || *next == other);
            if (is_there) text += *next++;
            return is_there;
        };
        auto take_digits = [&] {
            size_t before = text.size();
            while (next != end && is_digit(*next)) text += *next++;
            return text.size() > before;
        };
        take_one_of('+', '-');
        bool has_digits = take_digits();
        if (take_one_of('.', '.')) has_digits |= take_digits();
        if (has_digits && take_one_of('e', 'E')) {
            take_one_of('+', '-');
            has_digits = take_digits();
        }
        value = has_digits ? parse(text.c_str(), nullptr) : 0;
        if (!has_digits || std::isinf(value)) state = flags::failbit;
        if (std::isinf(value)) value = std::copysign(std::numeric_limits<Real>::max(), value);
        if (next == end) state |= flags::eofbit;
        return next;
    }

#define READS(Type, how)                                                                           \
    input do_get(input next, input end, flags &stream, flags::iostate &state, Type &value) const override { return how; }
    READS(long, whole(next, end, stream, state, value))
    READS(long long, whole(next, end, stream, state, value))
    READS(unsigned, whole(next, end, stream, state, value))
    READS(unsigned long, whole(next, end, stream, state, value))
    READS(unsigned long long, whole(next, end, stream, state, value))
    READS(float, real(next, end, state, value, std::strtof))
    READS(double, real(next, end, state, value, std::strtod))
    READS(long double, real(next, end, state, value, std::strtold))
#undef READS

  public:
    using base::base;
};

class number_writer : public std::num_put<char> {
    using base = std::num_put<char>;
    using output = iter_type;

    template <class Whole> output whole(output next, flags &stream, char fill, Whole value) const {
        // Other formats, and a locale that may have separators, are left to libc++.
        if (stream.flags() & (flags::hex | flags::oct | flags::showpos | flags::internal) ||
            stream.getloc() != std::locale::classic())
            return base::do_put(next, stream, fill, value);
        char digits[24];
        const char *start = digits, *end = std::to_chars(digits, std::end(digits), value).ptr;
        return std::__pad_and_output(next, start, stream.flags() & flags::left ? end : start, end, stream, fill);
    }

#define WRITES(Type)                                                                               \
    output do_put(output next, flags &stream, char fill, Type value) const override { return whole(next, stream, fill, value); }
    WRITES(long)
    WRITES(long long)
    WRITES(unsigned long)
    WRITES(unsigned long long)
#undef WRITES

  public:
    using base::base;
};

}
