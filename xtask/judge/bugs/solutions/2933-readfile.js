const fs = require("fs");
const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const input = fs.readFileSync(filePath).toString().trim().split("\n");

const [R, C] = input[0].split(" ").map(Number);
const map = input.slice(1, R + 1).map((line) => line.trim().split(""));
const sticks = input[R + 2].trim().split(" ").map(Number);
const dirs = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const bfs = (sr, sc, visited) => {
  const queue = [[sr, sc]];
  let head = 0;
  let grounded = false;
  visited[sr][sc] = true;

  while (head < queue.length) {
    const [r, c] = queue[head++];
    if (r === R - 1) grounded = true;

    for (const [dr, dc] of dirs) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
      if (visited[nr][nc] || map[nr][nc] === ".") continue;
      visited[nr][nc] = true;
      queue.push([nr, nc]);
    }
  }
  return grounded ? null : queue;
};

const findFloating = () => {
  const visited = Array.from({ length: R }, () => Array(C).fill(false));
  for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
      if (map[i][j] === "x" && !visited[i][j]) {
        const cluster = bfs(i, j, visited);
        if (cluster) return cluster;
      }
    }
  }
  return null;
};

const gravity = (cluster) => {
  cluster.forEach(([r, c]) => (map[r][c] = "."));
  let down = 0;
  while (cluster.every(([r, c]) => r + down + 1 < R && map[r + down + 1][c] === ".")) {
    down++;
  }
  cluster.forEach(([r, c]) => (map[r + down][c] = "x"));
};

sticks.forEach((height, turn) => {
  const row = map[R - height];
  const col = turn % 2 === 0 ? row.indexOf("x") : row.lastIndexOf("x");
  if (col === -1) return;
  row[col] = ".";

  const cluster = findFloating();
  if (cluster) gravity(cluster);
});

console.log(map.map((row) => row.join("")).join("\n"));
