#include <cstdio>
#include <cstring>

int R, C, N;
char map[101][102];
int visited[101][101];
int cx[10001], cy[10001], cnt;
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
bool ground;

void dfs(int x, int y)
{
	visited[x][y] = 1;
	cx[cnt] = x;
	cy[cnt] = y;
	cnt++;
	if (x == R - 1) ground = true;
	for (int i = 0; i < 4; i++)
	{
		int nx = x + dx[i];
		int ny = y + dy[i];
		if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
		if (map[nx][ny] == 'x' && !visited[nx][ny]) dfs(nx, ny);
	}
}

bool canDown()
{
	for (int i = 0; i < cnt; i++)
	{
		if (cx[i] + 1 == R) return false;
		if (map[cx[i] + 1][cy[i]] == 'x') return false;
	}
	return true;
}

void solve()
{
	memset(visited, 0, sizeof(visited));
	for (int i = 0; i < R; i++)
	{
		for (int j = 0; j < C; j++)
		{
			if (map[i][j] != 'x' || visited[i][j]) continue;
			cnt = 0;
			ground = false;
			dfs(i, j);
			if (ground) continue;

			// 지우고, 한 칸씩 내리고, 다시 그린다
			for (int k = 0; k < cnt; k++) map[cx[k]][cy[k]] = '.';
			while (canDown())
				for (int k = 0; k < cnt; k++) cx[k]++;
			for (int k = 0; k < cnt; k++) map[cx[k]][cy[k]] = 'x';
			return;
		}
	}
}

int main()
{
	scanf("%d %d", &R, &C);
	for (int i = 0; i < R; i++) scanf("%s", map[i]);
	scanf("%d", &N);
	for (int t = 0; t < N; t++)
	{
		int h;
		scanf("%d", &h);
		h = R - h;
		for (int j = 0; j < C; j++)
		{
			int col = t % 2 ? C - 1 - j : j;
			if (map[h][col] == 'x')
			{
				map[h][col] = '.';
				break;
			}
		}
		solve();
	}
	for (int i = 0; i < R; i++) printf("%s\n", map[i]);
	return 0;
}
