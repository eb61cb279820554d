import java.util.Scanner;

public class Main {
	static int n, max;
	static int[][] map;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		map = new int[n][n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				map[i][j] = sc.nextInt();
		game(0);
		System.out.println(max);
	}

	static void game(int count) {
		if (count == 5) {
			for (int i = 0; i < n; i++)
				for (int j = 0; j < n; j++)
					max = Math.max(max, map[i][j]);
			return;
		}
		int[][] backup = new int[n][];
		for (int i = 0; i < n; i++)
			backup[i] = map[i].clone();

		for (int dir = 0; dir < 4; dir++) {
			move(dir);
			game(count + 1);
			for (int i = 0; i < n; i++)
				map[i] = backup[i].clone();
		}
	}

	static void move(int dir) {
		switch (dir) {
		case 0: // 위
			for (int c = 0; c < n; c++) {
				int idx = 0, last = 0;
				for (int r = 0; r < n; r++) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (v == last) {
						map[idx - 1][c] = v * 2;
						last = 0;
					} else {
						map[idx++][c] = v;
						last = v;
					}
				}
			}
			break;
		case 1: // 아래
			for (int c = 0; c < n; c++) {
				int idx = n - 1, last = 0;
				for (int r = n - 1; r >= 0; r--) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (v == last) {
						map[idx + 1][c] = v * 2;
						last = 0;
					} else {
						map[idx--][c] = v;
						last = v;
					}
				}
			}
			break;
		case 2: // 왼쪽
			for (int r = 0; r < n; r++) {
				int idx = 0, last = 0;
				for (int c = 0; c < n; c++) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (v == last) {
						map[r][idx - 1] = v * 2;
						last = 0;
					} else {
						map[r][idx++] = v;
						last = v;
					}
				}
			}
			break;
		case 3: // 오른쪽
			for (int r = 0; r < n; r++) {
				int idx = n - 1, last = 0;
				for (int c = n - 1; c >= 0; c--) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (v == last) {
						map[r][idx + 1] = v * 2;
						last = 0;
					} else {
						map[r][idx--] = v;
						last = v;
					}
				}
			}
			break;
		}
	}
}
