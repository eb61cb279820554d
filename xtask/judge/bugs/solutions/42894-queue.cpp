#include <bits/stdc++.h>
using namespace std;

struct Block {
    int id;
    vector<pair<int, int>> cells, blanks;
};

Block makeBlock(int id, const vector<pair<int, int>>& cells) {
    Block b;
    b.id = id;
    b.cells = cells;
    int y1 = 50, y2 = 0, x1 = 50, x2 = 0;
    for (auto [y, x] : cells) {
        y1 = min(y1, y); y2 = max(y2, y);
        x1 = min(x1, x); x2 = max(x2, x);
    }
    for (int y = y1; y <= y2; y++)
        for (int x = x1; x <= x2; x++)
            if (find(cells.begin(), cells.end(), make_pair(y, x)) == cells.end())
                b.blanks.push_back({y, x});
    return b;
}

bool blocked(const vector<vector<int>>& board, const Block& b) {
    for (auto [y, x] : b.blanks)
        for (int k = y; k >= 0; k--)
            if (board[k][x]) return true;
    return false;
}

void wipe(vector<vector<int>>& board, const Block& b) {
    for (auto [y, x] : b.cells) board[y][x] = 0;
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    map<int, vector<pair<int, int>>> pos;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j]) pos[board[i][j]].push_back({i, j});

    queue<Block> q;
    for (auto& p : pos) q.push(makeBlock(p.first, p.second));

    int answer = 0, fail = 0;
    while (fail < (int)q.size()) {
        Block b = q.front();
        q.pop();
        if (blocked(board, b)) {
            q.push(b);
            fail++;
        } else {
            wipe(board, b);
            answer++;
            fail = 0;
        }
    }
    return answer;
}
