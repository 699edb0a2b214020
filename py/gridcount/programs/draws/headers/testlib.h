// The calls that generators make of testlib, read after our header for checkers. It shares no code
// with testlib, and gives other numbers from the same ranges. It draws through <random>.
#ifndef GRIDCOUNT_TESTLIB_GENERATOR_H
#define GRIDCOUNT_TESTLIB_GENERATOR_H
#include <iterator>
#include <numeric>
#include <random>
#include <type_traits>

namespace testlib_ {

static std::mt19937_64 engine;
// Without the seed, which comes last.
static std::vector<std::string> arguments;

[[noreturn]] inline void refuse(const std::string& why) { finish(_fail, why); }

template <class Int> Int between(Int low, Int high) {
    if (high < low) refuse("rnd: the range from " + vtos(low) + " to " + vtos(high) + " is empty");
    return std::uniform_int_distribution<Int>(low, high)(engine);
}

inline double between(double low, double high) {
    if (high < low) refuse("rnd: the range from " + vtos(low) + " to " + vtos(high) + " is empty");
    return low + (high - low) * std::ldexp(double(between(0LL, (1LL << 53) - 1)), -53);
}

template <class Int> Int below(Int bound) {
    if (bound <= 0) refuse("rnd: n must be positive, and is " + vtos(bound));
    return between<Int>(0, bound - 1);
}

inline double below(double bound) { return between(0.0, bound); }

// The greatest of 1 + weight draws, or the least of 1 - weight, made as one draw.
inline double weighted(int weight) {
    double share = between(0.0, 1.0), root = 1.0 / (std::abs(weight) + 1);
    return weight < 0 ? 1 - std::pow(1 - share, root) : std::pow(share, root);
}

template <class Int> Int leaning(Int low, Int high, int weight) {
    if (std::abs(weight) > 24 && low < high)
        return std::min<Int>(high, low + Int(weighted(weight) * (double(high - low) + 1)));
    Int best = between(low, high);
    for (int more = std::abs(weight); more && low < high; more--)
        best = weight < 0 ? std::min(best, between(low, high)) : std::max(best, between(low, high));
    return best;
}

inline double leaning(double low, double high, int weight) { return low + (high - low) * weighted(weight); }

// Writes a text that fits a pattern such as [a-z]{1,9}|(no)?. As in testlib, a blank counts only
// in brackets or after a backslash.
class Pattern {
public:
    explicit Pattern(const std::string& pattern) : pattern(pattern) {}

    std::string text() const { return anyOf(0, pattern.size()); }

private:
    typedef std::size_t Place;
    std::string pattern;

    [[noreturn]] void misread() const { refuse("rnd: cannot read the pattern \"" + pattern + "\""); }

    // Where the character, the set or the group that starts here ends.
    Place endOfItem(Place at) const {
        char first = pattern[at++];
        if (first != '(' && first != '[') return at + (first == '\\' && at < pattern.size());
        while (at < pattern.size() && pattern[at] != (first == '(' ? ')' : ']'))
            at = first == '(' ? endOfItem(at) : at + 1 + (pattern[at] == '\\');
        if (at >= pattern.size()) misread();
        return at + 1;
    }

    std::string anyOf(Place start, Place end) const {
        std::vector<Place> starts(1, start);
        for (Place at = start; at < end; at = endOfItem(at))
            if (pattern[at] == '|') starts.push_back(at + 1);
        starts.push_back(end + 1);
        Place chosen = starts.size() > 2 ? below(starts.size() - 1) : 0;
        return allOf(starts[chosen], starts[chosen + 1] - 1);
    }

    std::string allOf(Place at, Place end) const {
        std::string text;
        while (at < end) {
            Place start = at, stop = at = endOfItem(at);
            if (pattern[start] == ' ') continue;
            std::string letters = pattern[start] == '[' ? set(start + 1, stop - 1) : pattern.substr(stop - 1, 1);
            for (int count = repeats(at, end); count > 0; count--) {
                if (pattern[start] == '(') text += anyOf(start + 1, stop - 1);
                else text += letters[letters.size() > 1 ? below(letters.size()) : 0];
            }
        }
        return text;
    }

    // Passes over a count, if one is here.
    int repeats(Place& at, Place end) const {
        char mark = at < end ? pattern[at] : '\0';
        if (mark == '*' || mark == '+') refuse("rnd: * and + have no greatest length: write {0,9}");
        if (mark == '?') return at++, between(0, 1);
        if (mark != '{') return 1;
        int least = 0, most = 0, read = std::sscanf(pattern.c_str() + at, "{%d ,%d", &least, &most);
        Place close = pattern.find('}', at);
        if (read < 1 || close >= end) misread();
        at = close + 1;
        return read == 1 ? least : between(least, most);
    }

    std::string set(Place at, Place end) const {
        bool isNegated = pattern[at] == '^', has[256] = {};
        for (at += isNegated; at < end;) {
            int low = letter(at), high = at + 1 < end && pattern[at] == '-' ? letter(++at) : low;
            if (high < low) misread();
            std::fill(has + low, has + high + 1, true);
        }
        std::string letters;
        for (int code = 0; code < 255; code++)
            if (has[code] != isNegated) letters += char(code);
        if (letters.empty()) misread();
        return letters;
    }

    int letter(Place& at) const {
        at += pattern[at] == '\\';
        return static_cast<unsigned char>(pattern[at++]);
    }
};

}  // namespace testlib_

class random_t {
public:
    void setSeed(long long seed) { testlib_::engine.seed(seed); }

#define GRIDCOUNT_DRAWS_OF(Number, lastBelow)                                                      \
    Number next(Number bound) { return testlib_::below(bound); }                                   \
    Number next(Number low, Number high) { return testlib_::between(low, high); }                  \
    Number wnext(Number low, Number high, int weight) { return testlib_::leaning(low, high, weight); } \
    Number wnext(Number bound, int weight) { return bound > 0 ? wnext((Number)0, lastBelow, weight) : next(bound); }
    GRIDCOUNT_DRAWS_OF(int, bound - 1)
    GRIDCOUNT_DRAWS_OF(unsigned, bound - 1)
    GRIDCOUNT_DRAWS_OF(long, bound - 1)
    GRIDCOUNT_DRAWS_OF(unsigned long, bound - 1)
    GRIDCOUNT_DRAWS_OF(long long, bound - 1)
    GRIDCOUNT_DRAWS_OF(unsigned long long, bound - 1)
    GRIDCOUNT_DRAWS_OF(double, bound)
#undef GRIDCOUNT_DRAWS_OF

    double next() { return next(1.0); }
    double wnext(int weight) { return testlib_::weighted(weight); }
    std::string next(const std::string& pattern) { return testlib_::Pattern(pattern).text(); }
    template <class... Values> std::string next(const char* pattern, Values... values) {
        return next(testlib_::formatted(pattern, values...));
    }

    template <class Iterator> typename std::iterator_traits<Iterator>::value_type wany(Iterator first, Iterator last, int weight) {
        return *std::next(first, wnext(int(std::distance(first, last)), weight));
    }
    template <class Iterator> typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
        return wany(first, last, 0);
    }
    template <class Items> typename Items::value_type wany(const Items& items, int weight) {
        return wany(items.begin(), items.end(), weight);
    }
    template <class Items> typename Items::value_type any(const Items& items) { return wany(items, 0); }

    template <class Size, class Item> std::vector<Item> perm(Size size, Item first) {
        if (size < 0) testlib_::refuse("rnd.perm: the size is negative");
        std::vector<Item> items(size);
        std::iota(items.begin(), items.end(), first);
        std::shuffle(items.begin(), items.end(), testlib_::engine);
        return items;
    }
    template <class Size> std::vector<Size> perm(Size size) { return perm(size, Size(0)); }

    // The start of a shuffle of the whole range, of which only the moved items are held.
    template <class Int> std::vector<Int> distinct(int size, Int low, Int high) {
        if (size < 0 || (size > 0 && (high < low || double(high) - double(low) + 1 < size)))
            testlib_::refuse("rnd.distinct: the range has no " + vtos(size) + " different numbers");
        std::map<Int, Int> moved;
        std::vector<Int> items;
        for (int count = 0; count < size; count++) {
            Int here = Int(low + count), other = Int(next(here, high));
            items.push_back(moved.emplace(other, other).first->second);
            moved[other] = moved.emplace(here, here).first->second;
        }
        return items;
    }
    template <class Int> std::vector<Int> distinct(int size, Int bound) { return distinct(size, Int(0), Int(bound - 1)); }

    template <class Int> std::vector<Int> partition(int size, Int sum, Int least) {
        if (size < 0 || (size == 0 && sum != 0) || least * size > sum)
            testlib_::refuse("rnd.partition: " + vtos(sum) + " has no " + vtos(size) + " such parts");
        std::vector<Int> parts(size, sum - least * size);
        for (int at = 0; at + 1 < size; at++) parts[at] = next(Int(0), parts[at]);
        std::sort(parts.begin(), parts.end());
        std::adjacent_difference(parts.begin(), parts.end(), parts.begin());
        for (Int& part : parts) part += least;
        return parts;
    }
    template <class Int> std::vector<Int> partition(int size, Int sum) { return partition(size, sum, Int(1)); }
};

static random_t rnd;

template <class Iterator> void shuffle(Iterator first, Iterator last) { std::shuffle(first, last, testlib_::engine); }

inline void registerGen(int argc, char* argv[], int = 1) {
    testlib_::arguments.assign(argv, argv + std::max(argc - 1, 1));
    rnd.setSeed(std::atoll(argv[argc - 1]));
}

// Arguments: by place, or by name as in -n 5, -n=5, --n=5 and -n5. A name alone is "true".

namespace testlib_ {

inline bool isName(const std::string& word) {
    std::size_t start = word.find_first_not_of('-');
    return (start == 1 || start == 2) && std::isalpha(static_cast<unsigned char>(word[start]));
}

inline std::map<std::string, std::string> namedArguments() {
    std::map<std::string, std::string> named;
    for (std::size_t at = 1; at < arguments.size(); at++) {
        if (!isName(arguments[at])) continue;
        std::string word = arguments[at].substr(arguments[at].find_first_not_of('-'));
        std::size_t equals = word.find('=');
        if (equals != std::string::npos) named[word.substr(0, equals)] = word.substr(equals + 1);
        else if (word.size() > 1 && isDigit(word[1])) named[word.substr(0, 1)] = word.substr(1);
        else named[word] = at + 1 < arguments.size() && !isName(arguments[at + 1]) ? arguments[at + 1] : "true";
    }
    return named;
}

inline bool hasArgument(int place) { return place >= 0 && place < int(arguments.size()); }
inline bool hasArgument(const std::string& name) { return namedArguments().count(name) > 0; }
inline std::string argument(int place) { return arguments[place]; }
inline std::string argument(const std::string& name) { return namedArguments()[name]; }

inline bool parse(const std::string& word, bool& value) {
    value = word == "true" || word == "1";
    return value || word == "false" || word == "0";
}

// A whole number may be written as 2e5.
template <class Number> bool parse(const std::string& word, Number& value) {
    long long whole;
    double real;
    if (parseInteger(word, whole)) return value = Number(whole), !std::is_integral<Number>::value || vtos(+value) == word;
    if (!parseReal(word, real)) return false;
    if (real < std::numeric_limits<Number>::lowest() || real > double(std::numeric_limits<Number>::max())) return false;
    return value = Number(real), !std::is_integral<Number>::value || double(value) == real;
}

// What opt gives where no type is named.
struct Argument {
    std::string word;

    template <class Value, class = typename std::enable_if<std::is_arithmetic<Value>::value>::type>
    operator Value() const {
        Value value;
        if (!parse(word, value)) refuse("opt: the argument \"" + word + "\" is not of the type that is asked for");
        return value;
    }
    operator std::string() const { return word; }
};

}  // namespace testlib_

inline bool has_opt(const std::string& name) { return testlib_::hasArgument(name); }
inline void suppressEnsureNoUnusedOpts() {}

#define GRIDCOUNT_OPT_BY(Key)                                                                       \
    template <class Value = testlib_::Argument> Value opt(Key key) {                                \
        if (!testlib_::hasArgument(key)) testlib_::refuse("opt: the argument " + vtos(key) + " was not given"); \
        return testlib_::Argument{testlib_::argument(key)};                                         \
    }                                                                                               \
    template <class Value> Value opt(Key key, const Value& usual) {                                 \
        return testlib_::hasArgument(key) ? opt<Value>(key) : usual;                                \
    }
GRIDCOUNT_OPT_BY(int)
GRIDCOUNT_OPT_BY(const std::string&)
#undef GRIDCOUNT_OPT_BY

// Lines.

namespace testlib_ {

template <class Value> auto put(const Value& value, int) -> decltype(void(std::cout << value)) { std::cout << value; }

template <class Iterator> void putEach(Iterator first, Iterator last) {
    for (const char* blank = ""; first != last; ++first, blank = " ") std::cout << blank << *first;
}

template <class Items> void put(const Items& items, long) { putEach(std::begin(items), std::end(items)); }

template <class Value> using IfIterator = typename std::enable_if<
    !std::is_convertible<Value, const char*>::value, typename std::iterator_traits<Value>::iterator_category>::type;

inline void putAll(int) {}

template <class Value, class... Rest> void putAll(long, const Value& value, const Rest&... rest);

template <class Iterator, class = IfIterator<Iterator>> void putAll(int, Iterator first, Iterator last) { putEach(first, last); }

template <class Value, class... Rest> void putAll(long, const Value& value, const Rest&... rest) {
    put(value, 0);
    if (sizeof...(rest)) std::cout << ' ';
    putAll(0, rest...);
}

}  // namespace testlib_

// Values or whole containers; or a range, between two iterators.
template <class... Values> void println(const Values&... values) {
    testlib_::putAll(0, values...);
    std::cout << '\n';
}

// What is printed from here on goes to the file of that number.
inline void startTest(int number) {
    std::cout.flush();
    if (!std::freopen((vtos(number) + ".in").c_str(), "w", stdout)) testlib_::refuse("Cannot write test " + vtos(number));
}

#endif
