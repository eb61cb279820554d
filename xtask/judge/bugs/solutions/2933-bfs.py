import sys
from collections import deque
input = sys.stdin.readline

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def throw(row, left):
    if left:
        for j in range(c):
            if cave[row][j] == 'x':
                cave[row][j] = '.'
                break
    else:
        for j in range(c - 1, -1, -1):
            if cave[row][j] == 'x':
                cave[row][j] = '.'
                break


# 바닥에 붙어 있는 미네랄 표시
def bfs():
    visited = [[False] * c for _ in range(r)]
    q = deque()
    for j in range(c):
        if cave[r - 1][j] == 'x':
            visited[r - 1][j] = True
            q.append((r - 1, j))
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < r and 0 <= ny < c:
                if cave[nx][ny] == 'x' and not visited[nx][ny]:
                    visited[nx][ny] = True
                    q.append((nx, ny))
    return visited


def fall(visited):
    floating = []
    for i in range(r):
        for j in range(c):
            if cave[i][j] == 'x' and not visited[i][j]:
                floating.append((i, j))
                cave[i][j] = '.'
    if not floating:
        return

    dist = r
    for x, y in floating:
        cnt = 0
        for i in range(x + 1, r):
            if cave[i][y] == 'x':
                break
            cnt += 1
        dist = min(dist, cnt)

    for x, y in floating:
        cave[x + dist][y] = 'x'


r, c = map(int, input().split())
cave = [list(input().rstrip()) for _ in range(r)]
n = int(input())
heights = list(map(int, input().split()))

for t in range(n):
    throw(r - heights[t], t % 2 == 0)
    fall(bfs())

for line in cave:
    print(''.join(line))
