import java.io.*;
import java.util.*;

public class Main {

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int size = Integer.parseInt(br.readLine().trim());
        int[][] board = new int[size][size];

        for (int i = 0; i < size; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < size; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        System.out.println(solve(board, 0));
    }

    private static int solve(int[][] board, int depth) {
        if (depth >= 5) {
            return getMax(board);
        }

        int result = 0;
        for (int i = 0; i < 4; i++) {
            result = Math.max(result, solve(slide(board), depth + 1));
            board = rotate(board);
        }
        return result;
    }

    private static int[][] slide(int[][] board) {
        int size = board.length;
        int[][] next = new int[size][size];
        Deque<Integer> tiles = new ArrayDeque<>();

        for (int row = 0; row < size; row++) {
            for (int value : board[row]) {
                if (value > 0) {
                    tiles.addLast(value);
                }
            }

            int col = 0;
            while (!tiles.isEmpty()) {
                int tile = tiles.pollFirst();
                if (!tiles.isEmpty() && tiles.peekFirst() == tile) {
                    tile += tiles.pollFirst();
                }
                next[row][col++] = tile;
            }
        }
        return next;
    }

    private static int[][] rotate(int[][] board) {
        int size = board.length;
        int[][] rotated = new int[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                rotated[j][size - 1 - i] = board[i][j];
            }
        }
        return rotated;
    }

    private static int getMax(int[][] board) {
        int max = 0;
        for (int[] line : board) {
            for (int value : line) {
                max = Math.max(max, value);
            }
        }
        return max;
    }
}
