from collections import defaultdict

def holes(cells):
    ys = [y for y, x in cells]
    xs = [x for y, x in cells]
    res = []
    for y in range(min(ys), max(ys)+1):
        for x in range(min(xs), max(xs)+1):
            if (y, x) not in cells:
                res.append((y, x))
    return res

def tops(board):
    N = len(board)
    top = [N]*N
    for x in range(N):
        for y in range(N):
            if board[y][x]:
                top[x] = y
                break
    return top

def solution(board):
    N = len(board)
    blocks = defaultdict(list)
    for y in range(N):
        for x in range(N):
            if board[y][x] > 0:
                blocks[board[y][x]].append((y, x))
    need = {k: holes(v) for k, v in blocks.items()}
    removed = []
    changed = True
    while changed:
        changed = False
        top = tops(board)
        for k in blocks:
            if k in removed: continue
            if all(y < top[x] for y, x in need[k]):
                for y, x in blocks[k]:
                    board[y][x] = 0
                removed.append(k)
                changed = True
    return len(removed)
