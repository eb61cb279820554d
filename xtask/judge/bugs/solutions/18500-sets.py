def cluster(a, sy, sx):
	seen = {(sy, sx)}
	stack = [(sy, sx)]
	while stack:
		y, x = stack.pop()
		if y == 0: return None
		for ny, nx in ((y+1, x), (y, x+1), (y, x-1), (y-1, x)):
			if ny < 0 or nx < 0 or ny >= len(a) or nx >= len(a[0]): continue
			if a[ny][nx] == '.' or (ny, nx) in seen: continue
			seen.add((ny, nx))
			stack.append((ny, nx))
	return seen

def drop(a, cells):
	for y, x in cells: a[y][x] = '.'
	k = 0
	while all(y-k > 0 and a[y-k-1][x] == '.' for y, x in cells):
		k += 1
	for y, x in cells: a[y-k][x] = 'x'

def main():
	R, C = map(int, input().split())
	a = [list(input().strip()) for _ in range(R)]
	a.reverse()  # 0번 행이 바닥
	input()
	side = 1
	for h in map(int, input().split()):
		h -= 1
		p = 0 if side == 1 else C-1
		while 0 <= p < C and a[h][p] == '.':
			p += side
		side = -side
		if p < 0 or p == C:
			continue
		a[h][p] = '.'
		for y, x in ((h+1, p), (h, p-1), (h, p+1), (h-1, p)):
			if 0 <= y < R and 0 <= x < C and a[y][x] == 'x':
				cells = cluster(a, y, x)
				if cells:
					drop(a, cells)
					break
	for row in a[::-1]:
		print(*row, sep='')

main()
