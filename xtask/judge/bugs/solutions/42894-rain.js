var BLACK = -1;
var n;

function rain(board) {
	for (var c = 0; c < n; c++) {
		var r = 0;
		while (r < n && board[r][c] <= 0) {
			board[r][c] = BLACK;
			r++;
		}
	}
}

function check(board, r, c, h, w) {
	var black = 0, same = 0, num = 0;
	for (var i = r; i < r + h; i++) {
		for (var j = c; j < c + w; j++) {
			var v = board[i][j];
			if (v == BLACK) black++;
			else if (v > 0) {
				if (num == 0) num = v;
				if (v == num) same++;
			}
		}
	}
	return black == 2 && same == 4;
}

function erase(board, r, c, h, w) {
	for (var i = 0; i < h; i++)
		for (var j = 0; j < w; j++)
			board[r + i][c + j] = 0;
}

function solution(board) {
	var answer = 0;
	var before;
	n = board.length;
	do {
		before = answer;
		rain(board);
		for (var i = 0; i < n; i++) {
			for (var j = 0; j < n; j++) {
				if (i + 1 < n && j + 2 < n && check(board, i, j, 2, 3)) {
					erase(board, i, j, 2, 3);
					answer++;
				}
				if (i + 2 < n && j + 1 < n && check(board, i, j, 3, 2)) {
					erase(board, i, j, 3, 2);
					answer++;
				}
			}
		}
	} while (before != answer);
	return answer;
}
