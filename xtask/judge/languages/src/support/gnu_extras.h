// GCC's library has `__gcd` and `__lg`, which contest code often uses. libc++ has no `__lg`, and a
// `__gcd` of its own that refuses signed numbers.
#include <cstddef>
#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <numeric>

namespace std {
template <class T> constexpr T puzzle_judge_gcd(T a, T b) { return b == 0 ? a : puzzle_judge_gcd<T>(b, a % b); }
template <class T> constexpr T puzzle_judge_lg(T n) { return n > 1 ? 1 + puzzle_judge_lg<T>(n / 2) : n - 1; }
}

#define __gcd puzzle_judge_gcd
#define __lg puzzle_judge_lg
#endif
