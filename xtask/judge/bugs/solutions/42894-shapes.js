// 지울 수 있는 다섯 가지 모양 (가장 위, 왼쪽 칸 기준)
const SHAPES = [
  { cells: [[0, 0], [1, 0], [1, 1], [1, 2]], gaps: [[0, 1], [0, 2]] },
  { cells: [[0, 0], [1, 0], [2, 0], [2, -1]], gaps: [[0, -1], [1, -1]] },
  { cells: [[0, 0], [1, 0], [2, 0], [2, 1]], gaps: [[0, 1], [1, 1]] },
  { cells: [[0, 0], [1, 0], [1, -1], [1, -2]], gaps: [[0, -1], [0, -2]] },
  { cells: [[0, 0], [1, -1], [1, 0], [1, 1]], gaps: [[0, -1], [0, 1]] },
];

function solution(board) {
  const size = board.length;
  const inRange = (y, x) => y >= 0 && y < size && x >= 0 && x < size;

  const matches = (y, x, shape) =>
    shape.cells.every(([dy, dx]) => inRange(y + dy, x + dx) && board[y + dy][x + dx] === board[y][x]);

  const isOpen = (y, x) => {
    while (y >= 0) {
      if (board[y][x] !== 0) return false;
      y--;
    }
    return true;
  };

  const removeOne = () => {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        if (board[y][x] === 0) continue;

        const shape = SHAPES.find((s) => matches(y, x, s));
        if (!shape) continue;
        if (!shape.gaps.every(([dy, dx]) => isOpen(y + dy, x + dx))) continue;

        for (const [dy, dx] of shape.cells) {
          board[y + dy][x + dx] = 0;
        }
        return true;
      }
    }
    return false;
  };

  let answer = 0;
  while (removeOne()) answer++;
  return answer;
}
