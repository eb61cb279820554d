class Solution {
	int N;
	int[][] map;

	int get(int x, int y) {
		if (x < 0 || y < 0 || x >= N || y >= N) return -1;
		return map[x][y];
	}

	boolean sky(int x, int y) {
		for (int i = 0; i <= x; i++)
			if (map[i][y] != 0) return false;
		return true;
	}

	boolean pop(int x, int y) {
		int v = map[x][y];
		if (get(x+1, y) != v) return false;
		// 가로로 긴 모양
		if (get(x+1, y+1) == v && get(x+1, y+2) == v && sky(x, y+1) && sky(x, y+2)) {
			map[x][y] = map[x+1][y] = map[x+1][y+1] = map[x+1][y+2] = 0;
			return true;
		}
		if (get(x+1, y-1) == v && get(x+1, y-2) == v && sky(x, y-1) && sky(x, y-2)) {
			map[x][y] = map[x+1][y] = map[x+1][y-1] = map[x+1][y-2] = 0;
			return true;
		}
		if (get(x+1, y-1) == v && get(x+1, y+1) == v && sky(x, y-1) && sky(x, y+1)) {
			map[x][y] = map[x+1][y] = map[x+1][y-1] = map[x+1][y+1] = 0;
			return true;
		}
		// 세로로 긴 모양
		if (get(x+2, y) == v && get(x+2, y+1) == v && sky(x+1, y+1)) {
			map[x][y] = map[x+1][y] = map[x+2][y] = map[x+2][y+1] = 0;
			return true;
		}
		if (get(x+2, y) == v && get(x+2, y-1) == v && sky(x+1, y-1)) {
			map[x][y] = map[x+1][y] = map[x+2][y] = map[x+2][y-1] = 0;
			return true;
		}
		return false;
	}

	public int solution(int[][] board) {
		N = board.length;
		map = board;
		int ans = 0;
		boolean flag = true;
		while (flag) {
			flag = false;
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					if (map[i][j] > 0 && pop(i, j)) {
						ans++;
						flag = true;
					}
		}
		return ans;
	}
}
