// What gcc.py puts into a program. Each gives what the plain expression would, and reports a loss.
// `a * b` becomes `a * At(line) * b`, and `a *= b` becomes `a *= At(line) = b`. Both keep the
// operator's precedence, so nobody has to find where its operands end.
#include <limits>
#include <type_traits>

extern "C" void __gridcount_report(const char *kind, unsigned line);

namespace gridcount_watch {
#define GRIDCOUNT_IF(...) typename std::enable_if<(__VA_ARGS__), int>::type = 0
template <class T> constexpr bool is_number = std::is_arithmetic<typename std::decay<T>::type>::value;
template <class T> constexpr bool is_real = std::is_floating_point<T>::value;
template <class T> constexpr bool is_whole = std::is_integral<T>::value;
template <class T> constexpr bool is_object = std::is_class<typename std::decay<T>::type>::value;

// Past 2^digits a real skips whole numbers. A little before, rounding errors reach its units.
template <class T, GRIDCOUNT_IF(is_real<T>)> constexpr T exact(T value, unsigned line) {
    constexpr int digits = std::numeric_limits<T>::digits < 64 ? std::numeric_limits<T>::digits : 64;
    constexpr T most = T(1ULL << (digits - 1)) * 2;
    T size = value < 0 ? -value : value;
    if (size >= most || (size >= most / 1024 && size != T((unsigned long long)size)))
        __gridcount_report("inexact", line);
    return value;
}
template <class T, GRIDCOUNT_IF(!is_real<T>)> constexpr T exact(T value, unsigned) { return value; }

template <class To, class From, GRIDCOUNT_IF(is_whole<To> && is_whole<From>)>
constexpr bool fits(From value) {
    return std::is_same<To, bool>::value || (From(To(value)) == value && (To(value) < 0) == (value < 0));
}
template <class To, class From, GRIDCOUNT_IF(is_whole<To> && is_real<From>)>
constexpr bool fits(From value) {
    typedef std::numeric_limits<To> limits;
    return std::is_same<To, bool>::value || (value > limits::min() - 1.0L && value < limits::max() + 1.0L);
}
template <class To, class From, GRIDCOUNT_IF(!is_whole<To> || !is_number<From>)>
constexpr bool fits(const From &) { return true; }

// A value that is about to be converted.
template <class To, class From, GRIDCOUNT_IF(!is_real<To>)>
constexpr From becoming(From value, unsigned line) {
    if (!fits<To>(value)) __gridcount_report("narrow", line);
    return value;
}
template <class To, class From, GRIDCOUNT_IF(is_real<To>)>
constexpr From becoming(From value, unsigned line) {
    if (is_whole<From> || sizeof(To) < sizeof(From)) exact(To(value), line);
    return value;
}

// `(T)x` becomes `(T)(Cast<T, line>)x`.
template <class To, unsigned line> struct Cast {
    To value;
    template <class From> constexpr Cast(From from) : value((To)becoming<To>(from, line)) {}
    constexpr operator To() const { return value; }
};

// An argument of printf or scanf, whose format expects another type.
template <class To, class From> From formatted(From value, unsigned line) {
    bool is_read = is_whole<To> && is_whole<From> && sizeof(To) <= sizeof(+value) && fits<To>(value);
    if (!is_read) __gridcount_report("format", line);
    return value;
}
template <class To, class From> From *formatted(From *place, unsigned line) {
    typedef typename std::remove_pointer<To>::type Written;
    if (sizeof(Written) != sizeof(From) || is_real<Written> != is_real<From>)
        __gridcount_report("format", line);
    return place;
}

// The operand of ++ or --. The compiler's own check sees to int and to wider signed types.
template <int step, class T, GRIDCOUNT_IF(is_whole<T>)> constexpr T &stepping(T &value, unsigned line) {
    bool may_wrap = std::is_unsigned<T>::value || sizeof(T) < sizeof(int);
    if (may_wrap && value == (step > 0 ? std::numeric_limits<T>::max() : std::numeric_limits<T>::min()))
        __gridcount_report(sizeof(T) < sizeof(int) ? "narrow" : "wrap", line);
    return value;
}
template <int step, class T, GRIDCOUNT_IF(!is_whole<typename std::decay<T>::type>)>
constexpr T &&stepping(T &&value, unsigned) { return static_cast<T &&>(value); }

template <class T> struct Left { T value; unsigned line; };
template <class T> struct Right { T value; unsigned line; };

// Whatever is not a number passes through untouched.
struct At {
    unsigned line;
    constexpr explicit At(unsigned at) : line(at) {}
    template <class T, GRIDCOUNT_IF(is_number<T>)>
    constexpr Right<T> operator=(T value) const { return {value, line}; }
    template <class T, GRIDCOUNT_IF(!is_number<T>)>
    constexpr T &&operator=(T &&value) const { return static_cast<T &&>(value); }
};

#define GRIDCOUNT_LEFT(op)                                                                        \
    template <class A, GRIDCOUNT_IF(is_number<A>)>                                                \
    constexpr Left<A> operator op(A a, At at) { return {a, at.line}; }                            \
    template <class A, GRIDCOUNT_IF(is_object<A>)>                                                \
    constexpr A &&operator op(A &&a, At) { return static_cast<A &&>(a); }                         \
    template <class A, GRIDCOUNT_IF(!is_number<A> && !is_object<A>)>                              \
    constexpr A operator op(A a, At) { return a; }                                                \
    template <class A, class B, GRIDCOUNT_IF(!is_number<B>)>                                      \
    constexpr decltype(auto) operator op(Left<A> a, B &&b) { return a.value op static_cast<B &&>(b); }

// A signed overflow is only a doubt here: the compiler lets that of `(1 << 31) - 1` pass.
#define GRIDCOUNT_ARITHMETIC(op, overflows)                                                       \
    GRIDCOUNT_LEFT(op)                                                                            \
    template <class A, class B, GRIDCOUNT_IF(is_number<B> && (is_real<A> || is_real<B>))>         \
    constexpr auto operator op(Left<A> a, B b) { return exact(a.value op b, a.line); }            \
    template <class A, class B, GRIDCOUNT_IF(is_whole<A> && is_whole<B>)>                         \
    constexpr auto operator op(Left<A> a, B b) {                                                  \
        typedef decltype(a.value op b) Result;                                                    \
        Result result = 0;                                                                        \
        if (overflows(Result(a.value), Result(b), &result))                                       \
            __gridcount_report(std::is_signed<Result>::value ? "signed" : "wrap", a.line);        \
        return result;                                                                            \
    }

template <class T> constexpr bool divide(T a, T b, T *result) { return *result = a / b, false; }

GRIDCOUNT_ARITHMETIC(+, __builtin_add_overflow)
GRIDCOUNT_ARITHMETIC(-, __builtin_sub_overflow)
GRIDCOUNT_ARITHMETIC(*, __builtin_mul_overflow)
GRIDCOUNT_ARITHMETIC(/, divide)

GRIDCOUNT_LEFT(<<)
template <class A, class B, GRIDCOUNT_IF(is_number<B>)> constexpr auto operator<<(Left<A> a, B b) {
    typedef decltype(a.value << b) Result;
    if (b < 0 || b >= 8 * sizeof(Result)) return __gridcount_report("shift", a.line), Result(0);
    Result result = Result(typename std::make_unsigned<Result>::type(a.value) << b);
    if (result >> b != a.value) __gridcount_report("shifted", a.line);
    return result;
}

#define GRIDCOUNT_ASSIGNMENT(op, result)                                                          \
    template <class A, class B, GRIDCOUNT_IF(is_number<A>)>                                       \
    constexpr A &operator op(A &a, Right<B> b) { return a = becoming<A>(result, b.line); }        \
    template <class A, class B, GRIDCOUNT_IF(!is_number<A>)>                                      \
    constexpr decltype(auto) operator op(A &&a, Right<B> b) { return static_cast<A &&>(a) op b.value; }

GRIDCOUNT_ASSIGNMENT(+=, a + At(b.line) + b.value)
GRIDCOUNT_ASSIGNMENT(-=, a - At(b.line) - b.value)
GRIDCOUNT_ASSIGNMENT(*=, a * At(b.line) * b.value)
GRIDCOUNT_ASSIGNMENT(/=, a / At(b.line) / b.value)
GRIDCOUNT_ASSIGNMENT(<<=, a << At(b.line) << b.value)
GRIDCOUNT_ASSIGNMENT(>>=, a >> b.value)
GRIDCOUNT_ASSIGNMENT(%=, a % b.value)
GRIDCOUNT_ASSIGNMENT(&=, a & b.value)
GRIDCOUNT_ASSIGNMENT(|=, a | b.value)
GRIDCOUNT_ASSIGNMENT(^=, a ^ b.value)
}
