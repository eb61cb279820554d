import java.io.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;

/**
 * Runs each program that is named on standard input as if in a JVM of its own, and says if it failed.
 * A request is the number of an edit and then the arguments for java, with tabs between them.
 */
class PuzzleJudgeServer {
    public static void main(String[] unused) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        replies.println("ready");
        for (String request; (request = requests.readLine()) != null; ) {
            int status = 0;
            try (InputStream in = new FileInputStream("input.txt");
                    PrintStream out = new PrintStream(new FileOutputStream("judge-stdout"))) {
                System.setIn(in);
                System.setOut(out);
                run(Arrays.asList(request.split("\t")));
            } catch (Throwable thrown) {
                status = 1;
            }
            replies.println(status);
        }
    }

    static void run(List<String> words) throws Exception {
        System.setProperty("PUZZLE_JUDGE_EDIT", words.get(0));
        boolean isJar = words.contains("-jar");
        int path = words.indexOf(isJar ? "-jar" : "-cp") + 1;
        String name = isJar ? mainClass(words.get(path)) : words.get(path + 1);
        String[] arguments = words.subList(isJar ? path + 1 : path + 2, words.size()).toArray(new String[0]);
        // With a loader of its own, a program's static fields start afresh.
        URL[] classes = {new File(words.get(path)).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent())) {
            java.lang.reflect.Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
            Thread[] threads = new Thread[64];
            for (int i = Thread.enumerate(threads); i-- > 0; ) {
                if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
            }
        }
    }

    static String mainClass(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }
}
