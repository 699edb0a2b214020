// Read after prelude.h. The names of <random> come to mean classes that are derived from the
// library's own, so every type, range and constructor is the real one. Only the draws are ours.
#if __cplusplus >= 201103L && (defined(GRIDCOUNT_ENGINES) || defined(GRIDCOUNT_RANDOM_SHUFFLE))
#include <utility>

// Choices of 0 leave the order as it is.
template <class Iterator>
void gridcount_shuffle(Iterator first, Iterator last, gridcount_word* place) {
    using std::swap;
    for (; last - first > 1; ++first)
        if (gridcount_word step = gridcount_choose(place, last - first)) swap(*first, *(first + step));
}

#ifdef GRIDCOUNT_RANDOM_SHUFFLE
#include <algorithm>

namespace std {

template <class Iterator> void gridcount_random_shuffle(Iterator first, Iterator last) {
    gridcount_shuffle(first, last, gridcount_place_of_rand());
}

template <class Iterator, class Below>
void gridcount_random_shuffle(Iterator first, Iterator last, Below&& below) {
    random_shuffle(first, last, below);
}

}  // namespace std

#define random_shuffle gridcount_random_shuffle
#endif

#ifdef GRIDCOUNT_ENGINES
#include <random>

// Two engines that were seeded alike, or of which one is a copy, are at one place and draw alike.
template <class Real> gridcount_word gridcount_place_of(Real copy) {
    gridcount_word first = copy();
    return gridcount_seeded(gridcount_mixed(first) + copy());
}

// Nothing seeds a device, and no two give the same.
inline gridcount_word gridcount_place_of_a_device() {
    static gridcount_word devices;
    return gridcount_seeded(gridcount_mixed(++devices));
}

template <class Real> struct gridcount_engine : Real {
    using Real::Real;
    gridcount_word place = gridcount_place_of<Real>(*this);

    template <class... Seed> void seed(Seed&&... given) {
        Real::seed(std::forward<Seed>(given)...);
        place = gridcount_place_of<Real>(*this);
    }
    typename Real::result_type operator()() {
        gridcount_word bound = gridcount_word((Real::max)() - (Real::min)()) + 1;
        return (Real::min)() + typename Real::result_type(gridcount_choose(&place, bound));
    }
    void discard(unsigned long long draws) { place += draws * GRIDCOUNT_STEP; }
    bool operator==(const gridcount_engine& other) const { return place == other.place; }
    bool operator!=(const gridcount_engine& other) const { return place != other.place; }
};

namespace std {

struct gridcount_random_device : random_device {
    using random_device::random_device;
    gridcount_word place = gridcount_place_of_a_device();

    result_type operator()() { return result_type(gridcount_choose(&place, gridcount_word((max)()) + 1)); }
};

// The library would scale a whole draw to the range. As one choice, a smaller one is a smaller number.
template <class Int = int> struct gridcount_uniform_int : uniform_int_distribution<Int> {
    typedef uniform_int_distribution<Int> Real;
    typedef typename Real::param_type param_type;

    gridcount_uniform_int() {}
    explicit gridcount_uniform_int(Int low, Int high = (numeric_limits<Int>::max)()) : Real(low, high) {}
    explicit gridcount_uniform_int(const param_type& range) : Real(range) {}

    template <class Engine> Int operator()(Engine& engine) { return draw(engine, this->param(), &engine); }
    template <class Engine> Int operator()(Engine& engine, const param_type& range) { return draw(engine, range, &engine); }

private:
    template <class Engine> Int draw(Engine& engine, const param_type& range, void*) { return Real::operator()(engine, range); }
    template <class Engine> Int draw(Engine& device, const param_type& range, gridcount_random_device*) { return chosen(device, range); }
    template <class Engine, class Kind> Int draw(Engine& engine, const param_type& range, gridcount_engine<Kind>*) { return chosen(engine, range); }

    template <class Engine> Int chosen(Engine& engine, const param_type& range) {
        if (sizeof(Int) > sizeof(gridcount_word)) return Real::operator()(engine, range);
        if (range.b() < range.a()) {
            fputs("uniform_int_distribution: the lower end is above the upper end\n", stderr);
            abort();
        }
        gridcount_word low = gridcount_word(range.a());
        return Int(low + gridcount_choose(&engine.place, gridcount_word(range.b()) - low + 1));
    }
};

// These two are better matches than the library's.
template <class Iterator, class Real> void shuffle(Iterator first, Iterator last, gridcount_engine<Real>& engine) {
    gridcount_shuffle(first, last, &engine.place);
}

template <class Iterator, class Real> void shuffle(Iterator first, Iterator last, gridcount_engine<Real>&& engine) {
    gridcount_shuffle(first, last, &engine.place);
}

typedef gridcount_engine<mt19937> gridcount_mt19937;
typedef gridcount_engine<mt19937_64> gridcount_mt19937_64;
typedef gridcount_engine<default_random_engine> gridcount_default_random_engine;
typedef gridcount_engine<minstd_rand> gridcount_minstd_rand;
typedef gridcount_engine<minstd_rand0> gridcount_minstd_rand0;
typedef gridcount_engine<ranlux24> gridcount_ranlux24;
typedef gridcount_engine<ranlux48> gridcount_ranlux48;
typedef gridcount_engine<knuth_b> gridcount_knuth_b;

}  // namespace std

#define mt19937 gridcount_mt19937
#define mt19937_64 gridcount_mt19937_64
#define default_random_engine gridcount_default_random_engine
#define minstd_rand gridcount_minstd_rand
#define minstd_rand0 gridcount_minstd_rand0
#define ranlux24 gridcount_ranlux24
#define ranlux48 gridcount_ranlux48
#define knuth_b gridcount_knuth_b
#define random_device gridcount_random_device
#define uniform_int_distribution gridcount_uniform_int
#endif
#endif
