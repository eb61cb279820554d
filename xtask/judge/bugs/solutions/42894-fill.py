def can_fill(board, row, col):
    # 위에서 검은 블록을 떨어뜨릴 수 있는지
    for i in range(row):
        if board[i][col] != 0:
            return False
    return True


def find(board, row, col, h, w):
    n = len(board)
    if row + h > n or col + w > n:
        return False

    empty = 0
    color = -1
    for r in range(row, row + h):
        for c in range(col, col + w):
            if board[r][c] == 0:
                if not can_fill(board, r, c):
                    return False
                empty += 1
                if empty > 2:
                    return False
            elif color == -1:
                color = board[r][c]
            elif color != board[r][c]:
                return False

    for r in range(row, row + h):
        for c in range(col, col + w):
            board[r][c] = 0
    return True


def solution(board):
    answer = 0
    n = len(board)

    while True:
        count = 0
        for i in range(n):
            for j in range(n):
                if find(board, i, j, 2, 3):
                    count += 1
                elif find(board, i, j, 3, 2):
                    count += 1
        if count == 0:
            break
        answer += count

    return answer
