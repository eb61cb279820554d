// usage: launch ASSEMBLY MIB
// Runs a solution in a thread with a large stack: its Main, or if it has none, solution(board).
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;

static class PuzzleJudgeLaunch {
    static void Main(string[] arguments) {
        Assembly solution = Assembly.LoadFrom(arguments[0]);
        Thread thread = new Thread(() => {
            try {
                if (solution.EntryPoint != null) RunMain(solution.EntryPoint);
                else CallFunction(solution);
            } catch (TargetInvocationException thrown) {
                Console.Error.WriteLine(thrown.InnerException);
                Environment.Exit(1);
            }
        }, int.Parse(arguments[1]) << 20);
        thread.Start();
        thread.Join();
    }

    static void RunMain(MethodInfo main) {
        object status = main.Invoke(null, main.GetParameters().Select(_ => (object)new string[0]).ToArray());
        if (status is int) Environment.ExitCode = (int)status;
    }

    // Writes the result where prints cannot spoil it.
    static void CallFunction(Assembly solution) {
        string json = File.ReadAllText("input.txt").Trim().Trim('[', ']');
        int[][] rows = json.Split(new[] { "],[" }, StringSplitOptions.None)
            .Select(row => row.Split(',').Select(int.Parse).ToArray()).ToArray();
        int[,] rectangle = new int[rows.Length, rows[0].Length];
        Buffer.BlockCopy(rows.SelectMany(row => row).ToArray(), 0, rectangle, 0, rectangle.Length * sizeof(int));

        BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
        foreach (Type type in solution.GetTypes().OrderBy(type => type.Name != "Solution")) {
            foreach (object board in new object[] { rectangle, rows }) {
                MethodInfo method = type.GetMethod("solution", any, null, new[] { board.GetType() }, null);
                if (method == null) continue;
                object owner = method.IsStatic ? null : Activator.CreateInstance(type, true);
                File.WriteAllText("judge-result", method.Invoke(owner, new[] { board }) + "\n");
                return;
            }
        }
        File.WriteAllText("judge-no-function", "solution(int[,] board)");
        Environment.Exit(1);
    }
}
