#include <string>
#include <vector>

using namespace std;

int N;
int A[51][51];
int height[51];

// 각 열에서 처음 만나는 블록의 행
void calcHeight()
{
	for (int c = 0; c < N; c++)
	{
		int r = 0;
		while (r < N && A[r][c] == 0) r++;
		height[c] = r;
	}
}

bool tryErase(int r, int c, int h, int w)
{
	if (r + h > N || c + w > N) return false;

	int num = A[r + h - 1][c];
	if (num == 0) return false;

	int block = 0, black = 0;
	for (int i = r; i < r + h; i++)
	{
		for (int j = c; j < c + w; j++)
		{
			if (A[i][j] == num) block++;
			else if (i < height[j]) black++;
		}
	}
	if (block != 4 || black != 2) return false;

	for (int i = 0; i < h; i++)
		for (int j = 0; j < w; j++)
			A[r + i][c + j] = 0;
	calcHeight();
	return true;
}

int solution(vector<vector<int>> board)
{
	int answer = 0;
	N = board.size();
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			A[i][j] = board[i][j];
	calcHeight();

	while (1)
	{
		int erased = 0;
		for (int r = 0; r < N; r++)
		{
			for (int c = 0; c < N; c++)
			{
				if (tryErase(r, c, 2, 3)) erased++;
				if (tryErase(r, c, 3, 2)) erased++;
			}
		}
		if (!erased) break;
		answer += erased;
	}
	return answer;
}
