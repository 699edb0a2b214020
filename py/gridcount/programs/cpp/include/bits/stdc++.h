// For libc++, which has no such header: in the page, and on macOS. It lists what contests use.
#pragma once
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <clocale>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <sys/types.h>
#include <algorithm>
#include <bitset>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <utility>
#include <vector>
#if __cplusplus >= 201103L
#include <cinttypes>
#include <array>
#include <chrono>
#include <initializer_list>
#include <random>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#endif

// The page adds these on demand, to compile sooner, and has the two functions in its prelude.
#ifndef __wasi__
#include <complex>
#include <locale>
#include <valarray>
#if __cplusplus >= 201103L
#include <forward_list>
#include <regex>
#endif
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// libc++ has a __gcd of its own, which refuses signed numbers.
#define __gcd __signed_gcd
namespace std {
template <class _Tp> inline _Tp __gcd(_Tp __a, _Tp __b) { return __b ? __gcd(__b, _Tp(__a % __b)) : __a; }
template <class _Tp> inline _Tp __lg(_Tp __n) { return 63 - __builtin_clzll(__n); }
}
#endif
