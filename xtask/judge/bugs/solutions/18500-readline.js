var readline = require('readline');
var rl = readline.createInterface({ input: process.stdin, output: process.stdout });
var lines = [];
var n, m, board, check;

rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    n = parseInt(lines[0].split(' ')[0]);
    m = parseInt(lines[0].split(' ')[1]);
    board = [];
    for (var i = 1; i <= n; i++) board.push(lines[i].split(''));
    var k = parseInt(lines[n + 1]);
    var hs = lines[n + 2].split(' ');
    for (var i = 0; i < k; i++) {
        shoot(n - parseInt(hs[i]), i % 2);
        mark();
        down();
    }
    var out = '';
    for (var i = 0; i < n; i++) out += board[i].join('') + '\n';
    console.log(out);
    process.exit();
});

function shoot(y, fromRight) {
    for (var i = 0; i < m; i++) {
        var x = fromRight ? m - 1 - i : i;
        if (board[y][x] == 'x') {
            board[y][x] = '.';
            return;
        }
    }
}

function mark() {
    check = [];
    for (var i = 0; i < n; i++) check.push(new Array(m).fill(0));
    var stack = [];
    for (var j = 0; j < m; j++) stack.push([n - 1, j]);
    while (stack.length > 0) {
        var cur = stack.pop();
        var y = cur[0], x = cur[1];
        if (board[y][x] != 'x' || check[y][x]) continue;
        check[y][x] = 1;
        if (y > 0) stack.push([y - 1, x]);
        if (y < n - 1) stack.push([y + 1, x]);
        if (x > 0) stack.push([y, x - 1]);
        if (x < m - 1) stack.push([y, x + 1]);
    }
}

// 열마다 떨어질 수 있는 거리의 최솟값
function down() {
    var gap = 1000;
    var floor = n;
    for (var x = 0; x < m; x++) {
        floor = n;
        for (var y = n - 1; y >= 0; y--) {
            if (check[y][x]) floor = y;
            else if (board[y][x] == 'x') gap = Math.min(gap, floor - y - 1);
        }
    }
    if (gap == 1000) return;
    for (var y = n - 1; y >= 0; y--) {
        for (var x = 0; x < m; x++) {
            if (board[y][x] == 'x' && !check[y][x]) {
                board[y][x] = '.';
                board[y + gap][x] = 'x';
            }
        }
    }
}
