
/**
 * Appended to a solution that has a call of `at` before each statement. It writes to judge-seen what
 * the solution does, as watch.py does. It imports nothing, since it comes after the solution's imports.
 */
class PuzzleJudgeWatch {
    private static final int MOST_EVENTS = 150000;
    private static final int RECENT_TABLES = 16;
    private static final long SAMPLE_MILLISECONDS = 4;

    private static class Table {
        Object[] rows;
        int number;
        long hash;
    }

    private static final java.util.Map<Object, Table> tables = new java.util.IdentityHashMap<>();
    private static final java.util.ArrayDeque<Table> recent = new java.util.ArrayDeque<>();
    private static final java.util.BitSet linesSinceChange = new java.util.BitSet();
    private static final java.io.PrintWriter out;
    private static final int side;
    private static volatile int previousLine;
    private static int events;

    static {
        try {
            side = Integer.parseInt(new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("judge-watch"))));
            out = new java.io.PrintWriter("judge-seen", "UTF-8");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        Thread own = new Thread() {
            public void run() {
                if (side == 0) sample();
                else finish();
            }
        };
        if (side == 0) {
            own.setDaemon(true);
            own.start();
        } else {
            Runtime.getRuntime().addShutdownHook(own);
        }
    }

    /** The line is the first of the arrays, since Java would take a lone array for the whole list. */
    static void at(Object... arrays) {
        int line = (Integer) arrays[0];
        if (side > 0) {
            for (Object array : arrays) remember(array);
            for (Table table : recent) lookAt(table);
            if (!linesSinceChange.get(line)) {
                linesSinceChange.set(line);
                emit("L ".concat(String.valueOf(line)));
            }
        }
        previousLine = line;
    }

    /** Puts a table among those that are looked at. Of an array of tables, the first few are. */
    private static void remember(Object array) {
        if (!(array instanceof Object[]) || ((Object[]) array).length == 0) return;
        Object[] rows = (Object[]) array;
        if (rows[0] instanceof Object[] && !(rows[0] instanceof String[])) {
            for (int i = 0; i < Math.min(rows.length, RECENT_TABLES - 4); i++) remember(rows[i]);
        } else if (rows[0] != null && rows[0].getClass().isArray()) {
            Table table = tables.get(rows);
            if (table == null) {
                table = new Table();
                table.rows = rows;
                table.number = tables.size();
                tables.put(rows, table);
            }
            recent.remove(table);
            recent.addLast(table);
            if (recent.size() > RECENT_TABLES) recent.removeFirst();
        }
    }

    private static void lookAt(Table table) {
        int height = Math.min(side, table.rows.length);
        long hash = 1;
        for (int row = 0; row < height; row++) {
            if (table.rows[row] == null) return;
            for (int col = 0; col < width(table.rows[row]); col++) hash = hash * 1000003 + code(table.rows[row], col);
        }
        if (hash == table.hash) return;
        table.hash = hash;
        StringBuilder line = new StringBuilder("T ").append(table.number).append(' ').append(previousLine);
        line.append(' ').append(height).append(' ').append(width(table.rows[0]));
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width(table.rows[row]); col++) {
                String word = String.valueOf(java.lang.reflect.Array.get(table.rows[row], col)).trim();
                line.append(' ').append(word.isEmpty() || word.equals("null") ? "0" : word);
            }
        }
        linesSinceChange.clear();
        emit(line.toString());
    }

    private static int width(Object row) {
        return Math.min(side, java.lang.reflect.Array.getLength(row));
    }

    private static long code(Object row, int col) {
        if (row instanceof int[]) return ((int[]) row)[col];
        return java.util.Objects.hashCode(java.lang.reflect.Array.get(row, col));
    }

    private static void emit(String line) {
        out.println(line);
        if (++events == MOST_EVENTS) {
            out.flush();
            Runtime.getRuntime().halt(0);
        }
    }

    private static void finish() {
        at(0);
        out.println("END");
        out.flush();
    }

    private static void sample() {
        while (true) {
            java.util.concurrent.locks.LockSupport.parkNanos(SAMPLE_MILLISECONDS * 1000000);
            out.println("L ".concat(String.valueOf(previousLine)));
            out.flush();
        }
    }
}
