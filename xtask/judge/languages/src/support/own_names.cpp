// With `using namespace std`, a global such as `visit` or `count` clashes with the library's, if
// some header has declared that. libc++'s headers declare far more than those that Baekjoon used.
// Inside a namespace, the solution's own names hide the library's instead.
#include <cstddef>
#ifndef _LIBCPP_VERSION
#error only libc++ needs this
#else
#include <bits/stdc++.h>

template <class Result, class... Arguments>
void puzzle_judge_run(Result (*function)(Arguments...)) {
    function(Arguments()...);
}

namespace your {
#include PUZZLE_JUDGE_MAIN
}

signed main() { puzzle_judge_run(your::main); }
#endif
