import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
	static class Point {
		int r, c;

		Point(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static int R, C;
	static char[][] map;
	static boolean[][] visited;
	static List<Point> cluster = new ArrayList<>();
	static int[] dr = { -1, 0, 1, 0 };
	static int[] dc = { 0, 1, 0, -1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		R = Integer.parseInt(st.nextToken());
		C = Integer.parseInt(st.nextToken());
		map = new char[R][];
		for (int i = 0; i < R; i++) {
			map[i] = br.readLine().toCharArray();
		}
		int N = Integer.parseInt(br.readLine());
		st = new StringTokenizer(br.readLine());
		for (int i = 0; i < N; i++) {
			int row = R - Integer.parseInt(st.nextToken());
			destroy(row, i % 2 == 0);
			findCluster();
			if (!cluster.isEmpty()) {
				drop();
			}
		}
		StringBuilder sb = new StringBuilder();
		for (int i = 0; i < R; i++) {
			sb.append(map[i]).append("\n");
		}
		System.out.print(sb);
	}

	static void destroy(int row, boolean left) {
		if (left) {
			for (int c = 0; c < C; c++) {
				if (map[row][c] == 'x') {
					map[row][c] = '.';
					return;
				}
			}
		} else {
			for (int c = C - 1; c >= 0; c--) {
				if (map[row][c] == 'x') {
					map[row][c] = '.';
					return;
				}
			}
		}
	}

	// 공중에 떠 있는 클러스터 찾기
	static void findCluster() {
		visited = new boolean[R][C];
		cluster.clear();
		Queue<Point> q = new ArrayDeque<>();
		for (int c = 0; c < C; c++) {
			if (map[R - 1][c] == 'x') {
				visited[R - 1][c] = true;
				q.offer(new Point(R - 1, c));
			}
		}
		while (!q.isEmpty()) {
			Point now = q.poll();
			for (int d = 0; d < 4; d++) {
				int nr = now.r + dr[d];
				int nc = now.c + dc[d];
				if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
				if (visited[nr][nc] || map[nr][nc] != 'x') continue;
				visited[nr][nc] = true;
				q.offer(new Point(nr, nc));
			}
		}
		for (int r = 0; r < R; r++) {
			for (int c = 0; c < C; c++) {
				if (map[r][c] == 'x' && !visited[r][c]) {
					cluster.add(new Point(r, c));
				}
			}
		}
	}

	static void drop() {
		for (Point p : cluster) {
			map[p.r][p.c] = '.';
		}
		int move = 0;
		outer: for (int h = 1; h < R; h++) {
			for (Point p : cluster) {
				if (p.r + h >= R || map[p.r + h][p.c] == 'x') {
					break outer;
				}
			}
			move = h;
		}
		for (Point p : cluster) {
			map[p.r + move][p.c] = 'x';
		}
	}
}
