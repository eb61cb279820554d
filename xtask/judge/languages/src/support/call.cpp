// Calls solution(board), and writes the result where prints cannot spoil it. Nearly all of this
// comes before the solution, whose macros could otherwise change it.
#include <cstdio>
#include <vector>

namespace puzzle_judge {
std::vector<std::vector<int>> read_board() {
    std::vector<std::vector<int>> rows;
    std::FILE *file = std::fopen("input.txt", "r");
    std::fgetc(file);
    for (int next, cell; (next = std::fgetc(file)) != EOF;) {
        if (next == '[') rows.emplace_back();
        if (std::fscanf(file, "%d", &cell) == 1) rows.back().push_back(cell);
    }
    std::fclose(file);
    return rows;
}

void write_result(long long result) {
    std::FILE *file = std::fopen("judge-result", "w");
    std::fprintf(file, "%lld\n", result);
    std::fclose(file);
}
}  // namespace puzzle_judge

#define main puzzle_judge_unused_main
#include "solution.cpp"
#undef main

signed main() {
    auto puzzle_judge_board = puzzle_judge::read_board();
    puzzle_judge::write_result(solution(puzzle_judge_board));
}
