#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

int N, ans;
int board[20][20];

void moveBoard(int d) {
	queue<int> q;
	for (int i = 0; i < N; i++) {
		if (d == 0) { // 좌
			for (int j = 0; j < N; j++) {
				if (board[i][j]) q.push(board[i][j]);
				board[i][j] = 0;
			}
			int k = 0;
			while (!q.empty()) {
				int x = q.front(); q.pop();
				if (board[i][k] == 0) board[i][k] = x;
				else if (board[i][k] == x) board[i][k++] *= 2;
				else board[i][++k] = x;
			}
		}
		else if (d == 1) { // 우
			for (int j = N - 1; j >= 0; j--) {
				if (board[i][j]) q.push(board[i][j]);
				board[i][j] = 0;
			}
			int k = N - 1;
			while (!q.empty()) {
				int x = q.front(); q.pop();
				if (board[i][k] == 0) board[i][k] = x;
				else if (board[i][k] == x) board[i][k--] *= 2;
				else board[i][--k] = x;
			}
		}
		else if (d == 2) { // 상
			for (int j = 0; j < N; j++) {
				if (board[j][i]) q.push(board[j][i]);
				board[j][i] = 0;
			}
			int k = 0;
			while (!q.empty()) {
				int x = q.front(); q.pop();
				if (board[k][i] == 0) board[k][i] = x;
				else if (board[k][i] == x) board[k++][i] *= 2;
				else board[++k][i] = x;
			}
		}
		else { // 하
			for (int j = N - 1; j >= 0; j--) {
				if (board[j][i]) q.push(board[j][i]);
				board[j][i] = 0;
			}
			int k = N - 1;
			while (!q.empty()) {
				int x = q.front(); q.pop();
				if (board[k][i] == 0) board[k][i] = x;
				else if (board[k][i] == x) board[k--][i] *= 2;
				else board[--k][i] = x;
			}
		}
	}
}

void dfs(int cnt) {
	if (cnt == 5) {
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++)
				if (ans < board[i][j]) ans = board[i][j];
		return;
	}
	int save[20][20];
	memcpy(save, board, sizeof(board));
	for (int d = 0; d < 4; d++) {
		moveBoard(d);
		dfs(cnt + 1);
		memcpy(board, save, sizeof(board));
	}
}

int main() {
	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> board[i][j];
	dfs(0);
	cout << ans << endl;
	return 0;
}
