import java.io.File
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier
import java.util.jar.JarFile

/** Calls solution(board) in the jar named, and writes the result where prints cannot spoil it. */
object PuzzleJudgeCall {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val rows = File("input.txt").readText().trim().trim('[', ']').split("],[")
        val board = rows.map { row -> row.split(",").map { it.toInt() }.toIntArray() }.toTypedArray()
        val files = JarFile(arguments[0]).entries().toList().map { it.name }
        val own = files.filter { it.endsWith(".class") && !it.startsWith("kotlin/") && !it.startsWith("META-INF/") }
        val types = own.map { Class.forName(it.removeSuffix(".class").replace('/', '.'), false, javaClass.classLoader) }
        val method = types.sortedBy { it.simpleName != "Solution" }
            .flatMap { it.declaredMethods.toList() }
            .find { it.name == "solution" && it.parameterTypes.toList() == listOf(board.javaClass) }
        if (method == null) {
            java.io.File("judge-no-function").writeText("solution(board: Array<IntArray>)")
            kotlin.system.exitProcess(1)
        }
        method.isAccessible = true
        try {
            val owner = if (Modifier.isStatic(method.modifiers)) null else instance(method.declaringClass)
            File("judge-result").writeText("${method.invoke(owner, board)}\n")
        } catch (thrown: InvocationTargetException) {
            throw thrown.targetException
        }
    }

    /** The constructor of an inner class takes an instance of the class around it. */
    private fun instance(type: Class<*>): Any {
        val isInner = type.isMemberClass && !Modifier.isStatic(type.modifiers)
        val constructor = if (isInner) type.getDeclaredConstructor(type.enclosingClass) else type.getDeclaredConstructor()
        constructor.isAccessible = true
        return if (isInner) constructor.newInstance(instance(type.enclosingClass)) else constructor.newInstance()
    }
}
