import java.util.*;

class Solution {
    static class Block {
        int id;
        int minRow = 100, maxRow = -1;
        int minCol = 100, maxCol = -1;

        Block(int id) {
            this.id = id;
        }

        void add(int row, int col) {
            minRow = Math.min(minRow, row);
            maxRow = Math.max(maxRow, row);
            minCol = Math.min(minCol, col);
            maxCol = Math.max(maxCol, col);
        }
    }

    public int solution(int[][] board) {
        Block[] blocks = new Block[201];
        List<Block> remain = new ArrayList<>();

        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[i].length; j++) {
                int id = board[i][j];
                if (id == 0) {
                    continue;
                }
                if (blocks[id] == null) {
                    blocks[id] = new Block(id);
                    remain.add(blocks[id]);
                }
                blocks[id].add(i, j);
            }
        }

        int answer = 0;
        int index = 0;
        while (index < remain.size()) {
            Block block = remain.get(index);
            if (isRemovable(board, block)) {
                remove(board, block);
                remain.remove(index);
                answer++;
                index = 0; // 처음부터 다시 확인
            } else {
                index++;
            }
        }
        return answer;
    }

    private boolean isRemovable(int[][] board, Block block) {
        for (int row = block.minRow; row <= block.maxRow; row++) {
            for (int col = block.minCol; col <= block.maxCol; col++) {
                if (board[row][col] == block.id) {
                    continue;
                }
                for (int up = row; up >= 0; up--) {
                    if (board[up][col] != 0) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private void remove(int[][] board, Block block) {
        for (int i = block.minRow; i <= block.maxRow; i++) {
            Arrays.fill(board[i], block.minCol, block.maxCol + 1, 0);
        }
    }
}
