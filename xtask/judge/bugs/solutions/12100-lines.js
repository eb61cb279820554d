const [[N], ...start] = require('fs')
  .readFileSync('/dev/stdin', 'utf8')
  .trim()
  .split('\n')
  .map(line => line.trim().split(' ').map(Number));

function merge(line) {
  const result = [];
  let prev = 0;
  for (const value of line) {
    if (value === 0) continue;
    if (value === prev) {
      result[result.length - 1] += value;
      prev = 0;
    } else {
      result.push(value);
      prev = value;
    }
  }
  while (result.length < N) result.push(0);
  return result;
}

function move(board, dir) {
  const next = board.map(row => [...row]);
  for (let i = 0; i < N; i++) {
    const vertical = dir === 'U' || dir === 'D';
    const backward = dir === 'R' || dir === 'D';
    let line = vertical ? board.map(row => row[i]) : board[i].slice();
    if (backward) line.reverse();
    line = merge(line);
    if (backward) line.reverse();
    for (let j = 0; j < N; j++) {
      if (vertical) next[j][i] = line[j];
      else next[i][j] = line[j];
    }
  }
  return next;
}

function search(board, left) {
  if (left === 0) return Math.max(...board.map(row => Math.max(...row)));
  let best = 0;
  for (const dir of ['U', 'D', 'L', 'R']) {
    best = Math.max(best, search(move(board, dir), left - 1));
  }
  return best;
}

console.log(search(start, 5));
