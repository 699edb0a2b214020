// For libc++, which has no such header: in the page, and on macOS. It has what GCC's has, but for
// threads and <filesystem>.
#pragma once
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <clocale>
#include <cmath>
#include <csetjmp>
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
#include <complex>
#include <deque>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201103L
#include <cfenv>
#include <cinttypes>
#include <array>
#include <atomic>
#include <chrono>
#include <codecvt>
#include <forward_list>
#include <initializer_list>
#include <random>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <system_error>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <unordered_map>
#include <unordered_set>
#endif
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

#ifdef __wasm__
// glibc's <signal.h> brings it, and with it names such as link and pipe.
#include <unistd.h>
#else
// The page's libc++ is edited to have these. Apple's has a __gcd that refuses signed numbers.
#define __gcd __signed_gcd
namespace std {
template <class _Tp> inline _Tp __gcd(_Tp __a, _Tp __b) { return __b ? __gcd(__b, _Tp(__a % __b)) : __a; }
template <class _Tp> inline _Tp __lg(_Tp __n) { return 63 - __builtin_clzll(__n); }
}
#endif
