import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Calls solution(board) of the first class named that has one, and writes the result to a file. */
class PuzzleJudgeCall {
    public static void main(String[] classes) throws Throwable {
        String json = new String(Files.readAllBytes(Paths.get("input.txt")), "US-ASCII").trim();
        String[] rows = json.substring(2, json.length() - 2).split("\\],\\[");
        int[][] board = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",");
            board[row] = new int[cells.length];
            for (int col = 0; col < cells.length; col++) board[row][col] = Integer.parseInt(cells[col]);
        }
        for (String name : classes) {
            Class<?> type = Class.forName(name, false, PuzzleJudgeCall.class.getClassLoader());
            Method method;
            try {
                method = type.getDeclaredMethod("solution", int[][].class);
            } catch (NoSuchMethodException absent) {
                continue;
            }
            method.setAccessible(true);
            try {
                Object owner = Modifier.isStatic(method.getModifiers()) ? null : instance(type);
                Object result = method.invoke(owner, (Object) board);
                Files.write(Paths.get("judge-result"), String.valueOf(result).concat("\n").getBytes("UTF-8"));
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
            return;
        }
        Files.write(Paths.get("judge-no-function"), "solution(int[][] board)".getBytes("UTF-8"));
        System.exit(1);
    }

    /** The constructor of an inner class takes an instance of the class around it. */
    static Object instance(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }
}
