// Read after prelude.h, in a copy of a generator where `f() % n` is `f() % gridcount_mark() % n`.
// That has the same value, and notes n if what was divided is the latest draw.
struct gridcount_mark {};

template <class Number> struct gridcount_dividend {
    Number value;
    gridcount_word draws;

    template <class Divisor> auto operator%(const Divisor& divisor) const -> decltype(value % divisor) {
        if (0 < draws && draws <= gridcount_tape.most_recorded) {
            auto& latest = gridcount_tape.choices[draws - 1];
            gridcount_word modulus = gridcount_word(divisor);
            if (!latest.modulus && latest.value == gridcount_word(value) && modulus - 1 < latest.bound - 1)
                latest.modulus = modulus;
        }
        return value % divisor;
    }
};

template <class Number> gridcount_dividend<Number> operator%(Number value, gridcount_mark) {
    return {value, gridcount_tape.draws};
}
