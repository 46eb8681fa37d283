fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

fun main(args: Array<String>) {
    when (args[0]) {
        "add" -> while (true) println((readLine() ?: return).split(" ").map { it.toInt() }.sum())
        "deep" -> println(depth(500000))
        "runaway" -> println(depth(100000000))
        "huge" -> println(LongArray(1 shl 28).size)
        "crash" -> println(listOf<Int>().first())
    }
}
