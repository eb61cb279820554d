import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[][] a = new int[n + 2][m + 2];
        for (int i = n; i >= 1; i--) {
            String s = sc.next();
            for (int j = 1; j <= m; j++)
                if (s.charAt(j - 1) == 'x') a[i][j] = 1;
        }
        int k = sc.nextInt();
        boolean left = true;
        while (k-- > 0) {
            int h = sc.nextInt();
            int pos = left ? 1 : m;
            int step = left ? 1 : -1;
            while (pos >= 1 && pos <= m && a[h][pos] == 0) pos += step;
            a[h][pos] = 0;
            left = !left;

            int[][] group = new int[n + 2][m + 2];
            int id = 0;
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    if (a[i][j] == 1 && group[i][j] == 0) {
                        id++;
                        dfs(a, group, i, j, id);
                        if (i > 1) fall(a, group, id, n, m);
                    }
                }
            }
        }
        for (int i = n; i >= 1; i--) {
            char[] line = new char[m];
            for (int j = 1; j <= m; j++) line[j - 1] = a[i][j] == 1 ? 'x' : '.';
            System.out.println(line);
        }
    }

    static void dfs(int[][] a, int[][] group, int y, int x, int id) {
        if (a[y][x] == 0 || group[y][x] != 0) return;
        group[y][x] = id;
        dfs(a, group, y + 1, x, id);
        dfs(a, group, y - 1, x, id);
        dfs(a, group, y, x + 1, id);
        dfs(a, group, y, x - 1, id);
    }

    static void fall(int[][] a, int[][] group, int id, int n, int m) {
        int min = Integer.MAX_VALUE;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (group[y][x] != id) continue;
                int t = y - 1;
                while (t >= 1 && a[t][x] == 0) t--;
                if (group[t][x] == id) continue;
                min = Math.min(min, y - t - 1);
            }
        }
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (group[y][x] == id) {
                    a[y][x] = 0;
                    group[y][x] = 0;
                    a[y - min][x] = 1;
                    group[y - min][x] = id;
                }
            }
        }
    }
}
