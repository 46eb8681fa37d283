using System;
using System.Linq;
using System.Numerics;

class Actor {
    static int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;

    static void Main(string[] args) {
        if (args[0] == "crash") Console.WriteLine(args.First(arg => arg == ""));
        if (args[0] == "add") {
            for (string line; (line = Console.ReadLine()) != null; ) {
                Console.WriteLine(line.Split().Select(BigInteger.Parse).Aggregate(BigInteger.Add));
            }
        }
        if (args[0] == "deep") Console.WriteLine(Depth(500000));
        if (args[0] == "runaway") Console.WriteLine(Depth(100000000));
        if (args[0] == "huge") Console.WriteLine(Enumerable.Repeat(1L, 1 << 27).ToArray().Length);
    }
}
