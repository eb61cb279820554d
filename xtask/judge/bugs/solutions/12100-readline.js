const readline = require("readline");
const rl = readline.createInterface({
    input: process.stdin,
    output: process.stdout,
});

const dy = [-1, 1, 0, 0];
const dx = [0, 0, -1, 1];
let n = 0;
let origin = [];
let order = [];
let answer = 0;

function push(map, merged, y, x, d) {
    while (true) {
        let ny = y + dy[d];
        let nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) break;

        if (map[ny][nx] === 0) {
            map[ny][nx] = map[y][x];
            map[y][x] = 0;
            y = ny;
            x = nx;
        } else {
            if (map[ny][nx] === map[y][x] && !merged[ny * n + nx]) {
                map[ny][nx] *= 2;
                map[y][x] = 0;
                merged[ny * n + nx] = true;
            }
            break;
        }
    }
}

function play() {
    let map = origin.map((v) => v.slice());
    let merged = new Array(n * n);
    for (let d of order) {
        merged.fill(false);
        for (let i = 0; i < n; i++) {
            for (let j = 0; j < n; j++) {
                // 벽에 가까운 블록부터 민다
                let y = d === 1 ? n - 1 - i : i;
                let x = d === 3 ? n - 1 - j : j;
                if (map[y][x] !== 0) push(map, merged, y, x, d);
            }
        }
    }
    for (let row of map) {
        for (let v of row) {
            if (v > answer) answer = v;
        }
    }
}

function permutation() {
    if (order.length === 5) {
        play();
        return;
    }
    for (let d = 0; d < 4; d++) {
        order.push(d);
        permutation();
        order.pop();
    }
}

rl.on("line", (line) => {
    if (n === 0) n = Number(line);
    else if (origin.length < n) origin.push(line.trim().split(" ").map(Number));
}).on("close", () => {
    permutation();
    console.log(answer);
});
